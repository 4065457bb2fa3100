package org.ripplescope.study.timeline;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.study.timeline.Outbreaks.Outbreak;
import org.ripplescope.task.Message;

/** A dataset's activity, cut into steps and into stages. The parts of its report share this. */
public final class Timeline {
  public static final String FIGURE = "timeline";

  /** The area of the messages that explain columns. */
  static final String HELP = "timeline.column";

  /** Lesser outbreaks are listed as peaks, and get no stage. */
  private static final int MOST_OUTBREAKS = 4;

  final Activity activity;
  final Steps steps;

  /** The steps on which outbreaks are found, whichever the user has chosen to see. */
  final Steps fitting;

  final List<Outbreak> peaks;
  final List<Outbreak> outbreaks;
  final List<Stage> stages;

  /** By row of the activity, and not to be changed. */
  final int[] stepOf;

  final int[] stageOf;

  /** The acts of each type in each step. */
  final double[][] volume;

  /** A null grid is fitted, and so are stages whose setting is empty. */
  Timeline(Activity activity, @Nullable Grid grid, String setting) {
    this.activity = activity;
    fitting = Steps.fitting(activity);
    steps = grid == null ? fitting : Steps.of(activity, grid);
    stepOf = activity.periods(steps.starts);
    volume = activity.tally(stepOf, steps.size());
    double[][] fitted =
        grid == null ? volume : activity.tally(activity.periods(fitting.starts), fitting.size());
    peaks =
        Outbreaks.of(
            fitting.main(Activity.total(fitted)),
            activity.clock().dated() ? Clock.DAY / fitting.grid.length() : 0);
    outbreaks =
        peaks.stream()
            .sorted(Comparator.comparingDouble(Outbreak::height).reversed())
            .limit(MOST_OUTBREAKS)
            .sorted(Comparator.comparingInt(Outbreak::peak))
            .toList();
    stages =
        setting.isEmpty()
            ? Stage.around(outbreaks, fitting, activity)
            : Stage.parse(setting, fitting, activity);
    stageOf = activity.periods(stages.stream().mapToDouble(Stage::start).toArray());
  }

  /**
   * The figure of a dataset's volume and stages, for which no text is read; empty if it has no
   * times.
   */
  public static Optional<Figure> figure(Dataset data) {
    return of(data).map(Volume::figure);
  }

  /** With fitting steps and the stages that it finds; empty for a dataset without times. */
  public static Optional<Timeline> of(Dataset data) {
    Activity activity = new Activity(data);
    return activity.knownTimes.length == 0
        ? Optional.empty()
        : Optional.of(new Timeline(activity, null, ""));
  }

  /** When each step starts. */
  public Doubles starts() {
    return Doubles.of(steps.starts);
  }

  /** The step of a row, among the posts and after them the interactions; missing without a time. */
  public int step(int row) {
    return stepOf[row];
  }

  double stageEnd(int stage) {
    return stage + 1 < stages.size()
        ? stages.get(stage + 1).start()
        : fitting.end(fitting.size() - 1);
  }

  /** Starts a table with the number and the name of each row's stage. */
  <R> TableBuilder<R> byStage(List<R> rows, ToIntFunction<R> stage) {
    return Table.over(HELP, rows)
        .count("stage", row -> stage.applyAsInt(row) + 1)
        .phrase("stage_name", Column.Role.LABEL, row -> stages.get(stage.applyAsInt(row)).name());
  }

  /** Series over the main period, with the stages behind them. */
  Chart chart(Axis up, List<Chart.Series> series) {
    List<Annotation> shades =
        IntStream.range(0, stages.size() > 1 ? stages.size() : 0)
            .mapToObj(
                s -> Annotation.range(stages.get(s).name(), stages.get(s).start(), stageEnd(s)))
            .toList();
    return new Chart(steps.axis(), up, series, shades);
  }

  /** Counts that stack, with room above them for the names of the stages. */
  public Chart columns(String axisKey, List<Message> labels, double[][] counts) {
    double most = Arrays.stream(steps.main(Activity.total(counts))).max().orElse(0);
    return chart(
        Axis.linear(axisKey, steps.grid.label()).between(0, Math.max(1, 1.15 * most)),
        IntStream.range(0, counts.length)
            .filter(s -> Arrays.stream(counts[s]).anyMatch(count -> count != 0))
            .mapToObj(s -> steps.columns(labels.get(s), counts[s]))
            .toList());
  }
}
