package org.ripplescope.analysis.cascades.influence;

/** The events {@code from} to {@code to} of a cascade, and the first member they see. */
public record EventWindow(int cascade, int seenFrom, int from, int to) {}
