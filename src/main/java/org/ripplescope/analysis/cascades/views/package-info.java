/** Tables and figures that the cascade models share. */
@NullMarked
package org.ripplescope.analysis.cascades.views;

import org.jspecify.annotations.NullMarked;
