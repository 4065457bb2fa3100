/** The dialog that makes a chart of a table. */
@NullMarked
package org.ripplescope.ui.chart;

import org.jspecify.annotations.NullMarked;
