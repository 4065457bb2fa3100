/** Figures drawn to Graphics2D, and so to the screen and to files. */
@NullMarked
package org.ripplescope.render;

import org.jspecify.annotations.NullMarked;
