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
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.HiddenAnchors;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Reliability;
import org.ripplescope.analysis.alignment.views.AlignmentAnswer;
import org.ripplescope.analysis.alignment.views.AlignmentReport;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The scores of a model on test pairs, and the curves against k. */
final class AlignmentAccuracy {
  static final String TABLE = "by-k";
  private static final int[] KS = {1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100};

  private AlignmentAccuracy() {}

  /**
   * Scores a model.
   *
   * @param baseline the ranking of shared neighbours, for the test pairs at least
   * @param complete every true pair, where accounts outside them are known to have no counterpart
   */
  static Assessment of(
      AlignmentModel model,
      CandidateRanking baseline,
      Pairs test,
      Optional<Pairs> complete,
      List<Message> notes) {
    TestRanks ranks = new TestRanks(model.ranking(), test);
    Map<AlignmentMetric, Double> scores = new EnumMap<>(AlignmentMetric.class);
    // Among k candidates or fewer, the best k cannot miss.
    int candidates = Math.min(model.idsA().size(), model.idsB().size()) - model.anchors().size();
    for (AlignmentMetric measure : AlignmentMetric.values()) {
      int k = measure.length;
      if (k > 0 && k < candidates) {
        scores.put(measure, measure.task.equals("map") ? ranks.map(k) : ranks.precision(k));
      }
    }
    scores.put(
        AlignmentMetric.MRR, candidates > 1 ? ranks.map(CandidateRanking.DEPTH) : Double.NaN);

    Pairs matches = model.matches();
    Pairs truth = complete.orElse(test);
    int[] judged = complete.isPresent() ? model.open() : test.accountsOfA();
    IntPredicate right = a -> matches.ofA(a) == truth.ofA(a);
    share(Arrays.stream(judged).filter(truth::hasA), right)
        .ifPresent(v -> scores.put(AlignmentMetric.RECALL, v));
    share(Arrays.stream(judged).filter(matches::hasA), right)
        .ifPresent(v -> scores.put(AlignmentMetric.PRECISION, v));
    Table table = table(ranks, IntStream.of(KS).filter(k -> k < candidates).toArray());
    List<Item> items = new ArrayList<>(List.of(table));
    items.addAll(curves(Map.of(Message.of("alignment.test.series"), List.of(table))));
    if (complete.isPresent()) {
      Reliability reliability = Reliability.of(judged, model.confidences()::get, truth);
      scores.put(AlignmentMetric.CALIBRATION_ERROR, reliability.error());
      share(Arrays.stream(judged).filter(a -> !truth.hasA(a)), matches::hasA)
          .ifPresent(v -> scores.put(AlignmentMetric.FALSE_ACCEPTS, v));
      items.add(
          AlignmentReport.reliability(
              "test-reliability", Message.of("alignment.test.reliability"), reliability));
    }
    Answer answer = answer(ranks, new TestRanks(baseline, test), candidates);
    return Assessment.of(scores, new Report(answer, List.of(), notes, items));
  }

  private static Answer answer(TestRanks own, TestRanks trivial, int candidates) {
    List<Headline> headlines =
        IntStream.of(1, 10)
            .filter(k -> 2 * k <= candidates)
            .mapToObj(k -> AlignmentAnswer.headline("test-" + k, own.hits(k), trivial.hits(k)))
            .toList();
    List<Message> doubts = new ArrayList<>();
    if (headlines.stream().limit(1).anyMatch(h -> h.verdict() != Headline.Verdict.BETTER)) {
      doubts.add(Message.of("alignment.doubt.test-baseline"));
    }
    int pairs = own.hits(1).length;
    if (pairs < HiddenAnchors.ENOUGH) {
      doubts.add(Message.of("alignment.doubt.test-few", pairs));
    }
    return new Answer(doubts, Message.NONE, headlines);
  }

  private static OptionalDouble share(IntStream accounts, IntPredicate holds) {
    return accounts.map(a -> holds.test(a) ? 1 : 0).average();
  }

  private static Table table(TestRanks ranks, int[] ks) {
    return Table.over("alignment.test", ks)
        .count("k", k -> k)
        .share("precision", ranks::precision)
        .help("alignment.test.precision.help")
        .share("map", ranks::map)
        .help("alignment.test.map.help")
        .build(TABLE, "alignment.test.by-k");
  }

  /** Precision and MAP against k: a line for each label, the mean of its tables. */
  static List<Item> curves(Map<Message, List<Table>> lines) {
    return points(lines) == 0 ? List.of() : List.of(curve("precision", lines), curve("map", lines));
  }

  /** The values of k that every table has. */
  private static int points(Map<Message, List<Table>> lines) {
    return lines.values().stream().flatMap(List::stream).mapToInt(Table::rows).min().orElse(0);
  }

  private static Figure curve(String column, Map<Message, List<Table>> lines) {
    Message label = Message.of("alignment.test." + column);
    Doubles ks = Doubles.generate(points(lines), i -> KS[i]);
    List<Chart.Series> series = new ArrayList<>();
    lines.forEach(
        (name, tables) ->
            series.add(
                Chart.Series.of(
                    name, Chart.Mark.LINE, ks, Means.byRow(tables, column, ks.size()))));
    return new Figure(
        column + "-by-k",
        Message.of("alignment.test.curve", label),
        Message.of("alignment.test." + column + ".help"),
        new Chart(
            Axis.linear(Message.text("k")), Axis.linear(label).between(0, Double.NaN), series));
  }
}
