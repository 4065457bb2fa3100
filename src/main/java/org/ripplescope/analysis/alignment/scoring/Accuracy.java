package org.ripplescope.analysis.alignment.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Ranking;
import org.ripplescope.analysis.alignment.Reliability;
import org.ripplescope.analysis.alignment.views.RunReport;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The scores of a model on test pairs, and the curves against k. */
final class Accuracy {
  static final String TABLE = "by-k";
  private static final int[] KS = {1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100};

  private Accuracy() {}

  /**
   * Scores a model.
   *
   * @param complete every true pair, where accounts outside them are known to have no counterpart
   */
  static Assessment of(
      AlignmentModel model, Pairs test, Optional<Pairs> complete, List<Message> notes) {
    Scores ranks = new Scores(model.ranking(), test);
    Map<Measure, Double> scores = new EnumMap<>(Measure.class);
    scores.put(Measure.P_AT_1, ranks.precision(1));
    scores.put(Measure.P_AT_5, ranks.precision(5));
    scores.put(Measure.P_AT_10, ranks.precision(10));
    scores.put(Measure.P_AT_30, ranks.precision(30));
    scores.put(Measure.MAP_AT_5, ranks.map(5));
    scores.put(Measure.MAP_AT_10, ranks.map(10));
    scores.put(Measure.MAP_AT_30, ranks.map(30));
    scores.put(Measure.MRR, ranks.map(Ranking.DEPTH));

    Pairs matches = model.matches();
    Pairs truth = complete.orElse(test);
    int[] judged = complete.isPresent() ? model.open() : test.accountsOfA();
    IntPredicate right = a -> matches.ofA(a) == truth.ofA(a);
    share(Arrays.stream(judged).filter(truth::hasA), right)
        .ifPresent(v -> scores.put(Measure.RECALL, v));
    share(Arrays.stream(judged).filter(matches::hasA), right)
        .ifPresent(v -> scores.put(Measure.PRECISION, v));
    Table table = table(ranks);
    List<Item> items = new ArrayList<>(List.of(table));
    items.addAll(curves(Map.of(Message.of("alignment.test.series"), List.of(table))));
    if (complete.isPresent()) {
      Reliability reliability = Reliability.of(judged, model.confidences()::get, truth);
      scores.put(Measure.CALIBRATION_ERROR, reliability.error());
      share(Arrays.stream(judged).filter(a -> !truth.hasA(a)), matches::hasA)
          .ifPresent(v -> scores.put(Measure.FALSE_ACCEPTS, v));
      items.add(
          RunReport.reliability(
              "test-reliability", Message.of("alignment.test.reliability"), reliability));
    }
    Report.Fact fact =
        new Report.Fact(
            Message.of("alignment.test.accuracy"),
            Message.of("alignment.share", ranks.precision(1)),
            Message.of("alignment.test.accuracy.help", test.size(), ranks.precision(10)));
    return Assessment.of(scores, new Report(List.of(fact), notes, items));
  }

  private static OptionalDouble share(IntStream accounts, IntPredicate holds) {
    return accounts.map(a -> holds.test(a) ? 1 : 0).average();
  }

  private static Table table(Scores ranks) {
    return new Table(
        TABLE,
        Message.of("alignment.test.by-k"),
        Message.of("alignment.test.by-k.caption"),
        List.of(
            Column.wholes("k", Message.of("alignment.test.k"), Ints.of(KS)),
            Column.reals(
                "precision",
                Message.of("alignment.test.precision.help"),
                Doubles.generate(KS.length, i -> ranks.precision(KS[i]))),
            Column.reals(
                "map",
                Message.of("alignment.test.map.help"),
                Doubles.generate(KS.length, i -> ranks.map(KS[i])))));
  }

  /** Precision and MAP against k: a line for each label, the mean of its tables. */
  static List<Item> curves(Map<Message, List<Table>> lines) {
    return List.of(
        curve(
            "precision",
            Message.of("alignment.test.precision"),
            Message.of("alignment.test.precision.help"),
            lines),
        curve(
            "map", Message.of("alignment.test.map"), Message.of("alignment.test.map.help"), lines));
  }

  private static Figure curve(
      String column, Message label, Message caption, Map<Message, List<Table>> lines) {
    List<Chart.Series> series = new ArrayList<>();
    lines.forEach(
        (name, tables) ->
            series.add(
                Chart.Series.of(
                    name,
                    Chart.Mark.LINE,
                    Doubles.generate(KS.length, i -> KS[i]),
                    Doubles.generate(
                        KS.length,
                        i ->
                            tables.stream().mapToDouble(table -> table.numbers(column).get(i)).sum()
                                / tables.size()))));
    return new Figure(
        column + "-by-k",
        Message.of("alignment.test.curve", label),
        caption,
        new Chart(
            Axis.linear(Message.text("k")), Axis.linear(label).between(0, Double.NaN), series));
  }
}
