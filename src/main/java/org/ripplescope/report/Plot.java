package org.ripplescope.report;

/** What a figure draws. */
public sealed interface Plot permits Chart, Bars, Heatmap, Contours, Network, Panels {}
