/** Makes a figure of any table, from the columns, groups and summary that the user chooses. */
@NullMarked
package org.ripplescope.chart;

import org.jspecify.annotations.NullMarked;
