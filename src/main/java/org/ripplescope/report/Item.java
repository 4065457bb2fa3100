package org.ripplescope.report;

import org.ripplescope.task.Message;

/** A table or a figure of a report. */
public sealed interface Item permits Table, Figure {
  /** Lower-case words joined by dashes; the same in every language, and safe as a file name. */
  String name();

  Message title();

  /** How to read the item. */
  Message caption();
}
