/** Finding fonts, and measuring and drawing text. */
@NullMarked
package org.ripplescope.render.font;

import org.jspecify.annotations.NullMarked;
