/** Plots with axes. */
@NullMarked
package org.ripplescope.render.chart;

import org.jspecify.annotations.NullMarked;
