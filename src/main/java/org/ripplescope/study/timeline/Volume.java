package org.ripplescope.study.timeline;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.study.timeline.Outbreaks.Outbreak;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** How much happens in each step: the main table and figure, and the peaks. */
final class Volume {
  private Volume() {}

  static Table table(Timeline timeline) {
    Steps steps = timeline.steps;
    TableBuilder<Integer> table =
        Table.over(Timeline.HELP, steps.size())
            .time("time", steps.clock, step -> steps.starts[step]);
    return counts(table, timeline.volume).build("volume", "timeline.volume", steps.grid.label());
  }

  /** Adds the posts, the interactions, and each type of interaction that there is. */
  static TableBuilder<Integer> counts(TableBuilder<Integer> table, double[][] tally) {
    double[] interactions = Activity.total(Arrays.copyOfRange(tally, 1, tally.length));
    table
        .count("posts", row -> tally[Activity.Type.POSTS.ordinal()][row])
        .count("interactions", row -> interactions[row]);
    for (Activity.Type type :
        List.of(Activity.Type.REPOSTS, Activity.Type.COMMENTS, Activity.Type.LIKES)) {
      double[] acts = tally[type.ordinal()];
      table
          .count(Names.of(type), row -> acts[row])
          .onlyIf(Arrays.stream(acts).anyMatch(count -> count != 0));
    }
    return table;
  }

  static Figure figure(Timeline timeline) {
    Steps steps = timeline.steps;
    double[] total = Activity.total(timeline.volume);
    double outside =
        Arrays.stream(total, 0, steps.from).sum()
            + Arrays.stream(total, steps.to, steps.size()).sum();
    return new Figure(
        Timeline.FIGURE,
        Message.of("timeline.figure"),
        outside == 0
            ? Message.of("timeline.figure.caption", steps.grid.label())
            : Message.of("timeline.figure.caption.cut", steps.grid.label(), outside),
        timeline.columns(
            "timeline.axis.count",
            Arrays.stream(Activity.Type.values()).map(Activity.Type::label).toList(),
            timeline.volume));
  }

  static Report peaks(Timeline timeline) {
    if (timeline.peaks.isEmpty()) {
      return Report.EMPTY;
    }
    Steps steps = timeline.fitting;
    List<Outbreak> peaks =
        timeline.peaks.stream()
            .sorted(Comparator.comparingDouble(Outbreak::height).reversed())
            .toList();
    return Report.of(
        Table.over(Timeline.HELP, peaks)
            .time("time", steps.clock, peak -> steps.starts[steps.from + peak.peak()])
            .count("height", Outbreak::height)
            .count("floor", peak -> Math.rint(peak.floor()))
            .time("start", steps.clock, peak -> steps.starts[steps.from + peak.from()])
            .time("end", steps.clock, peak -> steps.end(steps.from + peak.to() - 1))
            .build("peaks", "timeline.peaks", steps.grid.label()));
  }
}
