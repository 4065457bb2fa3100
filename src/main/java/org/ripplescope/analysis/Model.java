package org.ripplescope.analysis;

import org.ripplescope.report.Report;
import org.ripplescope.task.Progress;

/** What a method has learned. Immutable, and safe to query from several threads. */
public interface Model {
  /** The tables and figures of a freshly fitted model, given what it was fitted on. */
  Report report(Inputs inputs, Progress progress);

  /** All that queries need, for storing. */
  ModelState state();
}
