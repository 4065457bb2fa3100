package org.ripplescope.study.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** How activity divides among groups, or among sentiments, in each step and in each stage. */
final class GroupShares implements StagePart {
  private static final double NORMAL_QUANTILE = 1.96;

  private final Timeline timeline;
  private final Groups groups;
  private final String subject;
  private final double[][] byStep;
  private final double[][] byStage;
  private final double[] totals;
  private final int[] present;

  private record Cell(int period, int group) {}

  /**
   * @param subject in the names of the items, and in the keys of their messages
   */
  GroupShares(Timeline timeline, Groups groups, String subject) {
    this.timeline = timeline;
    this.groups = groups;
    this.subject = subject;
    Activity activity = timeline.activity;
    byStep = activity.tally(groups.of(), groups.size(), timeline.stepOf, timeline.steps.size());
    byStage = activity.tally(groups.of(), groups.size(), timeline.stageOf, timeline.stages.size());
    totals = Activity.total(byStage);
    present =
        IntStream.range(0, groups.size())
            .filter(group -> Arrays.stream(byStage[group]).sum() > 0)
            .toArray();
  }

  /** With Wilson's interval. */
  static Interval share(double part, double whole) {
    return whole > 0
        ? Means.wilson(part / whole, whole, NORMAL_QUANTILE)
        : Interval.unbounded(Double.NaN);
  }

  /** Adds each sentiment's share to a table of the stages. */
  @Override
  public void summarise(TableBuilder<Integer> stages) {
    if (groups.column().isEmpty() && present.length > 0) {
      for (Sentiment sentiment : Sentiment.values()) {
        stages.share(
            Names.of(sentiment), stage -> byStage[sentiment.ordinal()][stage] / totals[stage]);
      }
    }
  }

  @Override
  public Report report() {
    if (present.length == 0) {
      return Report.EMPTY;
    }
    String key = "timeline." + subject;
    Steps steps = timeline.steps;
    TableBuilder<Cell> overTime =
        Table.over(Timeline.HELP, cells(steps.size()))
            .time("time", steps.clock, cell -> steps.starts[cell.period]);
    TableBuilder<Cell> overStages = timeline.byStage(cells(totals.length), Cell::period);
    Report report =
        Report.of(
            Figure.of(
                subject + "-over-time",
                key + ".over-time",
                timeline.columns(key + ".axis", groups.labels(), byStep)),
            Figure.of(subject + "-by-stage", key + ".by-stage", bars()),
            groups
                .name(overStages, Cell::group)
                .count("count", cell -> byStage[cell.group][cell.period])
                .estimate(
                    "share",
                    Column.Role.SHARE,
                    cell -> share(byStage[cell.group][cell.period], totals[cell.period]))
                .help("timeline.column.group-share")
                .build("stage-" + subject, key + ".stages"),
            groups
                .name(overTime, Cell::group)
                .count("count", cell -> byStep[cell.group][cell.period])
                .build("volume-by-" + subject, key + ".volume", steps.grid.label()));
    return groups.byLexicon() > 0
        ? report.withNote(Message.of("timeline.note.lexicon", groups.byLexicon()))
        : report;
  }

  private List<Cell> cells(int periods) {
    return IntStream.range(0, periods)
        .boxed()
        .flatMap(period -> Arrays.stream(present).mapToObj(group -> new Cell(period, group)))
        .toList();
  }

  private Bars bars() {
    List<Bars.Series> series =
        Arrays.stream(present)
            .mapToObj(
                group ->
                    Bars.Series.of(
                        groups.labels().get(group),
                        Doubles.generate(
                            totals.length, stage -> byStage[group][stage] / totals[stage])))
            .toList();
    return Bars.of(
            Texts.worded(timeline.stages.stream().map(Stage::name).toList()),
            Axis.linear("timeline.axis.share").between(0, 1),
            series)
        .stack();
  }
}
