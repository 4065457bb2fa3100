package org.ripplescope.study.timeline;

import org.ripplescope.report.Report;
import org.ripplescope.report.TableBuilder;

/** One side of what marks each stage. */
interface StagePart {
  /** Adds its columns to the table of the stages. */
  void summarise(TableBuilder<Integer> stages);

  /** Its own tables and figures. */
  Report report();
}
