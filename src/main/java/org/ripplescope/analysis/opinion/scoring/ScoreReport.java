package org.ripplescope.analysis.opinion.scoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.evaluation.Accuracy;
import org.ripplescope.evaluation.Means;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** A scored run's headlines and table, each score beside its trivial baseline's. */
final class ScoreReport {
  private ScoreReport() {}

  /**
   * One topic has no spread over topics, so its users are the cases, by the jackknife.
   *
   * @param ranked one more than {@code depth}, to fill the place of a user who is left out
   * @param counted the same for the trivial baseline
   */
  static Answer ranking(
      List<String> ranked, List<String> counted, SequencedMap<String, Double> gains, int depth) {
    List<String> users =
        Stream.of(gains.keySet().stream().limit(depth).toList(), ranked, counted)
            .flatMap(List::stream)
            .distinct()
            .toList();
    double own = Agreement.ndcg(ranked, gains, depth);
    double baseline = Agreement.ndcg(counted, gains, depth);
    double[] ownWithout = withoutEach(users, ranked, gains, depth);
    double[] baselineWithout = withoutEach(users, counted, gains, depth);
    int scale = users.size() - 1;
    Interval score = Interval.around(own, scale * Means.of(ownWithout).margin()).within(0, 1);
    double margin = scale * Means.difference(ownWithout, baselineWithout).margin();
    Headline.Verdict verdict = Headline.Verdict.of(Interval.around(own - baseline, margin));
    return answer(
        OpinionMetric.NDCG_20,
        new Accuracy(score, baseline, verdict, users.size(), users.size()),
        "count",
        "gold");
  }

  private static double[] withoutEach(
      List<String> users, List<String> ranked, SequencedMap<String, Double> gains, int depth) {
    return users.stream()
        .mapToDouble(
            user -> {
              SequencedMap<String, Double> rest = new LinkedHashMap<>(gains);
              rest.remove(user);
              return Agreement.ndcg(
                  ranked.stream().filter(other -> !other.equals(user)).toList(), rest, depth);
            })
        .toArray();
  }

  /** From each scored user's correlation under the method and under everybody's shares. */
  static Answer polarity(double[] own, double[] pooled) {
    if (own.length == 0) {
      return Answer.doubt(Message.of("opinion.doubt.unscored"));
    }
    Headline.Verdict verdict = Headline.Verdict.of(Means.difference(own, pooled));
    Accuracy found =
        new Accuracy(
            Means.of(own).within(-1, 1), Means.of(pooled).value(), verdict, own.length, own.length);
    return answer(OpinionMetric.PEARSON_HELD_OUT, found, "pooled", "users");
  }

  static Table table(Map<OpinionMetric, Double> scores, Map<OpinionMetric, Double> counted) {
    List<OpinionMetric> shown =
        scores.keySet().stream().filter(m -> !scores.getOrDefault(m, Double.NaN).isNaN()).toList();
    return Table.over("opinion.column", shown)
        .phrase("metric", Role.KEYWORD, measure -> measure.metric().label())
        .measure("value", measure -> scores.getOrDefault(measure, Double.NaN))
        .measure("baseline", measure -> counted.getOrDefault(measure, Double.NaN))
        .build(
            "scores",
            "opinion.scores",
            Message.of("opinion.method." + OpinionMethod.COMMENTS_RECEIVED.id()));
  }

  private static Answer answer(
      OpinionMetric measure, Accuracy found, String baseline, String cases) {
    Metric metric = measure.metric();
    Headline headline =
        found.headline(
            metric.label(),
            metric.help(),
            Headline.Unit.NUMBER,
            Message.of("opinion.baseline." + baseline),
            Message.of("opinion.cases." + cases, found.cases()));
    return new Answer(
        found.verdict() == Headline.Verdict.BETTER
            ? List.of()
            : List.of(Message.of("opinion.doubt." + metric.task())),
        Message.NONE,
        List.of(headline));
  }
}
