/** The list of all studies. */
@NullMarked
package org.ripplescope.study.registry;

import org.jspecify.annotations.NullMarked;
