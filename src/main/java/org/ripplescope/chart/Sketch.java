package org.ripplescope.chart;

import java.util.function.Function;
import org.ripplescope.report.Plot;
import org.ripplescope.task.Message;

/**
 * A chart whose categories, bins and scales have been settled on all its rows, so that its panels
 * are alike.
 *
 * @param plot draws the rows of one panel
 */
record Sketch(Message title, Function<int[], Plot> plot) {}
