/** The settings of a figure, and its colours and strokes. */
@NullMarked
package org.ripplescope.render.style;

import org.jspecify.annotations.NullMarked;
