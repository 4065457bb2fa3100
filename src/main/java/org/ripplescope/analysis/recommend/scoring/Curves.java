package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.ListRows;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The measures against the length of the list, as in the paper's Figure 2. */
final class Curves {
  private static final String NAME = "by-length";
  private static final int STEP = 5;
  private static final int POINTS = RankingScores.LONGEST / STEP;
  private static final Doubles LENGTHS = Doubles.generate(POINTS, i -> STEP * (i + 1));

  /** One task's values, for each measure and each length that leaves a candidate out. */
  private record Line(
      Message method, Task task, int points, Function<RecommendMetric, Doubles> values) {
    static Line of(Message method, Task task, RankingScores marks) {
      int points =
          (int)
              LENGTHS.stream().filter(n -> marks.canFail(RecommendMetric.RECALL, (int) n)).count();
      return new Line(
          method, task, points, m -> Doubles.generate(points, i -> marks.value(m, STEP * (i + 1))));
    }

    static Line mean(Message method, Task task, List<Table> trials) {
      int points = trials.stream().mapToInt(Table::rows).min().orElseThrow();
      return new Line(method, task, points, m -> Means.byRow(trials, Names.of(m), points));
    }

    Doubles lengths() {
      return Doubles.generate(points, LENGTHS::get);
    }
  }

  private Curves() {}

  static Table table(Map<Task, RankingScores> marks) {
    List<Line> lines = new ArrayList<>();
    marks.forEach((task, marked) -> lines.add(Line.of(Message.NONE, task, marked)));
    return table(lines, false);
  }

  /** One model's recall of posts beside that of the baseline, if a list of posts can miss. */
  static Report recall(@Nullable RankingScores model, @Nullable Baseline baseline) {
    if (model == null || baseline == null || !model.canFail(RecommendMetric.RECALL, STEP)) {
      return Report.EMPTY;
    }
    List<Line> lines =
        List.of(
            Line.of(Message.of("recommend.curves.model"), Task.POSTS, model),
            Line.of(
                Message.of("recommend.curves.baseline", baseline.name()),
                Task.POSTS,
                baseline.marks()));
    return Report.of(figure(Task.POSTS, RecommendMetric.RECALL, lines));
  }

  /** Each candidate's mean over its trials, as figures and as one table. */
  static Report overlaid(SequencedMap<Candidate, List<Assessment>> trials) {
    List<Line> all = new ArrayList<>();
    List<Item> items = new ArrayList<>();
    for (Task task : Task.values()) {
      List<Line> lines = new ArrayList<>();
      Assessment.gather(trials, "recommend", trial -> stored(trial, task))
          .forEach((method, tables) -> lines.add(Line.mean(method, task, tables)));
      if (task.detailed() && !lines.isEmpty()) {
        task.measures().forEach(measure -> items.add(figure(task, measure, lines)));
      }
      all.addAll(lines);
    }
    items.add(table(all, true));
    return Report.of(items);
  }

  private static Optional<Table> stored(Assessment assessment, Task task) {
    return assessment
        .report()
        .table(NAME)
        .map(
            table ->
                table.select(
                    IntStream.range(0, table.rows())
                        .filter(row -> table.column("task").text(row).equals(Names.of(task)))
                        .toArray()))
        .filter(table -> table.rows() > 0);
  }

  private static Table table(List<Line> lines, boolean byMethod) {
    ListRows rows = ListRows.of(lines.size(), line -> lines.get(line).points);
    TableBuilder<Integer> table =
        Table.over("recommend.column", rows.size())
            .phrase("method", Role.TEXT, row -> lines.get(rows.list(row)).method)
            .onlyIf(byMethod)
            .text("task", Role.KEYWORD, row -> Names.of(lines.get(rows.list(row)).task))
            .count("n", row -> LENGTHS.get(rows.place(row)))
            .help("recommend.curves.length");
    for (RecommendMetric measure : RecommendMetric.values()) {
      double[] values =
          lines.stream().flatMapToDouble(line -> line.values.apply(measure).stream()).toArray();
      table.numbers(Names.of(measure), Role.SHARE, Doubles.of(values)).help(help(measure));
    }
    return table.build(NAME, "recommend.curves");
  }

  private static Message help(RecommendMetric measure) {
    return Message.of("recommend.measure." + Names.of(measure) + ".help");
  }

  private static Figure figure(Task task, RecommendMetric measure, List<Line> lines) {
    List<Chart.Series> series =
        lines.stream()
            .map(
                line ->
                    Chart.Series.of(
                        line.method,
                        Chart.Mark.ERROR_BARS,
                        line.lengths(),
                        line.values.apply(measure)))
            .toList();
    return new Figure(
        Names.of(task) + "-" + Names.of(measure) + "-" + NAME,
        Message.of("recommend.curves.figure", task.metric(measure).taskLabel(), measure.label()),
        help(measure),
        new Chart(Axis.linear("recommend.curves.length"), Axis.linear(measure.label()), series));
  }
}
