package org.ripplescope.report;

import org.ripplescope.task.Message;

/** A described figure. One renderer draws it for the screen and for every file format. */
public record Figure(String name, Message title, Message caption, Plot plot) implements Item {}
