package org.ripplescope.analysis.opinion.scoring;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** A scored run's headlines and table, each score beside its trivial baseline's. */
final class ScoreReport {
  private ScoreReport() {}

  /** NDCG is a ratio of two sums over users, so users are its cases. */
  static Answer ranking(
      List<String> ranked, List<String> counted, SequencedMap<String, Double> gains, int depth) {
    List<String> ideal = gains.keySet().stream().limit(depth).toList();
    List<String> users =
        Stream.of(ideal, ranked, counted).flatMap(List::stream).distinct().toList();
    Function<List<String>, double[]> parts =
        order ->
            users.stream()
                .mapToDouble(
                    user ->
                        order.contains(user)
                            ? Agreement.discounted(
                                gains.getOrDefault(user, 0.0), order.indexOf(user))
                            : 0)
                .toArray();
    double[] own = parts.apply(ranked);
    double[] best = parts.apply(ideal);
    return answer(
        Measure.NDCG_20,
        Means.share(own, best),
        Message.of("opinion.baseline.count"),
        Agreement.ndcg(counted, gains, depth),
        Means.difference(own, parts.apply(counted), best),
        Message.of("opinion.cases.gold", ideal.size()),
        "opinion.doubt.ranking");
  }

  /** From each scored user's correlation under the method and under everybody's shares. */
  static Answer polarity(double[] own, double[] pooled) {
    if (own.length == 0) {
      return Answer.doubt(Message.of("opinion.doubt.unscored"));
    }
    return answer(
        Measure.PEARSON_HELD_OUT,
        Means.of(own).within(-1, 1),
        Message.of("opinion.baseline.pooled"),
        Arrays.stream(pooled).average().orElseThrow(),
        Means.difference(own, pooled),
        Message.of("opinion.cases.users", own.length),
        "opinion.doubt.polarity");
  }

  static Table table(Map<Measure, Double> scores, Map<Measure, Double> counted) {
    List<Measure> shown =
        scores.keySet().stream().filter(m -> !scores.getOrDefault(m, Double.NaN).isNaN()).toList();
    Function<Map<Measure, Double>, Doubles> column =
        values ->
            Doubles.generate(shown.size(), i -> values.getOrDefault(shown.get(i), Double.NaN));
    return new Table(
        "scores",
        Message.of("opinion.scores"),
        Message.of(
            "opinion.scores.caption",
            Message.of("opinion.method." + OpinionMethod.COMMENTS_RECEIVED.id())),
        List.of(
            Column.words(
                "metric",
                Message.of("opinion.column.metric"),
                Texts.worded(shown.stream().map(measure -> measure.metric().label()).toList())),
            Column.reals("value", Message.of("opinion.column.value"), column.apply(scores)),
            Column.reals(
                "baseline", Message.of("opinion.column.baseline"), column.apply(counted))));
  }

  private static Answer answer(
      Measure measure,
      Interval estimate,
      Message baselineName,
      double baseline,
      Interval gain,
      Message cases,
      String doubt) {
    Headline.Verdict verdict = Headline.Verdict.of(gain);
    Headline headline =
        new Headline(
            measure.metric().label(),
            measure.metric().help(),
            Headline.Unit.NUMBER,
            estimate,
            baselineName,
            baseline,
            verdict,
            cases);
    return new Answer(
        verdict == Headline.Verdict.BETTER ? List.of() : List.of(Message.of(doubt)),
        Message.NONE,
        List.of(headline));
  }
}
