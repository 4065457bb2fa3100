/** The sandbox: a network to draw, seed and watch. */
@NullMarked
package org.ripplescope.ui.sandbox;

import org.jspecify.annotations.NullMarked;
