package org.ripplescope.study.overview;

import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.study.Study;
import org.ripplescope.study.timeline.Timeline;
import org.ripplescope.task.Progress;

/** How large and how active is this dataset? */
public final class Overview implements Study {
  @Override
  public String id() {
    return "overview";
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    return of(inputs.dataset());
  }

  /** It takes no options, so every dataset shows it without a run. */
  public static Report of(Dataset data) {
    return Report.of(Statistics.of(data))
        .and(Report.of(Timeline.figure(data).stream().toList()))
        .and(Contents.of(data))
        .and(Report.of(Distributions.of(data)))
        .and(Emoticons.of(data));
  }
}
