package org.ripplescope.ui.model;

/** Where the window is while it is not maximised, and whether it is. */
public record WindowPlace(double x, double y, double width, double height, boolean maximised) {}
