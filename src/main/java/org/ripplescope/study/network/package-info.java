/** The network itself: its central users, its shape, its communities and its picture. */
@NullMarked
package org.ripplescope.study.network;

import org.jspecify.annotations.NullMarked;
