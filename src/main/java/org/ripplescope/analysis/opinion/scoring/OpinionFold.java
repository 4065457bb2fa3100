package org.ripplescope.analysis.opinion.scoring;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.Reception;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.analysis.opinion.UserScores;
import org.ripplescope.analysis.opinion.tensor.CpFactors;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * One set of held-out comments, one gold topic, or both. *
 *
 * @param asked the topic that this fold asks about; absent where the options give one
 */
record OpinionFold(
    Supplier<Inputs> visible,
    @Nullable HeldOut heldOut,
    @Nullable Gold gold,
    @Nullable TopicTruth asked)
    implements Fold<OpinionModel> {
  private static final int DEPTH = 20;

  /** A user's held-out shares are scored from this many comments on. */
  private static final int LEAST = 3;

  private static final Map<OpinionMetric, Integer> PRECISIONS =
      Map.of(OpinionMetric.P_5, 5, OpinionMetric.P_10, 10, OpinionMetric.P_20, DEPTH);

  @Override
  public Inputs training() {
    return asked == null
        ? visible.get()
        : Topic.asking(visible.get(), asked.topic(), asked.query());
  }

  /** Topics share no test rows, so their scores need no correction. */
  @Override
  public double testToTrainingRatio() {
    return heldOut == null || asked != null ? 0 : heldOut.ratio();
  }

  @Override
  public Assessment assess(OpinionModel model, Options options, long seed, Progress progress) {
    TopicResult result = model.fitted(visible, progress);
    Users users = result.data().users();
    Reception all = result.discussion().received();
    UserScores standings = model.standings();
    Map<OpinionMetric, Double> scores = new EnumMap<>(OpinionMetric.class);
    Map<OpinionMetric, Double> counted = new EnumMap<>(OpinionMetric.class);
    Answer answer = Answer.NONE;
    int[] order = standings.order();
    Report report = Report.of(RankChanges.listed(users, order));
    if (gold != null) {
      TopicTruth verdict = asked == null || Topic.given(options) ? gold.on(options) : asked;
      List<String> ranked = ids(users, order);
      double[] counts = Arrays.stream(all.counts()).map(n -> n > 0 ? n : Double.NaN).toArray();
      List<String> mostAnswered = ids(users, Sorted.top(counts, DEPTH + 1));
      SequencedMap<String, Double> gains = verdict.gains();
      scoreRanking(scores, ranked, gains);
      scoreRanking(counted, mostAnswered, gains);
      answer = ScoreReport.ranking(ranked, mostAnswered, gains, DEPTH);
      report = report.and(GoldTables.of(verdict, users, all));
      if (asked != null && gold.verdicts().size() > 1) {
        report =
            report.withNote(
                Message.of("opinion.gold.one-of", verdict.topic(), gold.verdicts().size()));
      }
    }
    // Where every comment has one polarity or none, any method is right about everybody.
    PolarityCounts seen = all.tally();
    PolarityCounts pooled = seen.pooled();
    if (IntStream.range(0, PolarityCounts.POLARITIES).allMatch(k -> pooled.share(0, k) < 1)) {
      IntPredicate answered = user -> seen.total(user) > 0;
      scores.put(
          OpinionMetric.PEARSON_IN_SAMPLE,
          StatUtils.mean(Agreement.pearson(seen, standings.polarity(), answered)));
      counted.put(
          OpinionMetric.PEARSON_IN_SAMPLE, StatUtils.mean(Agreement.pearson(seen, seen, answered)));
      if (heldOut != null) {
        PolarityCounts truth = heldOut.truth(model, progress);
        PolarityCounts onTopic = result.topic().reception().tally();
        IntPredicate scored = user -> truth.total(user) >= LEAST && onTopic.total(user) > 0;
        double[] own = Agreement.pearson(truth, result.shares(), scored);
        scores.put(OpinionMetric.PEARSON_HELD_OUT, StatUtils.mean(own));
        counted.put(
            OpinionMetric.PEARSON_HELD_OUT,
            StatUtils.mean(Agreement.pearson(truth, onTopic, scored)));
        if (gold == null) {
          PolarityCounts everybody = onTopic.pooled().select(new int[users.size()]);
          answer = ScoreReport.polarity(own, Agreement.pearson(truth, everybody, scored));
        }
      }
    }
    standings
        .factors()
        .map(CpFactors::residual)
        .ifPresent(
            residual -> {
              scores.put(OpinionMetric.FIT, residual.fit());
              scores.put(OpinionMetric.RMSE, residual.rmse());
            });
    return Assessment.of(
        scores, Report.of(answer).and(report).and(ScoreReport.table(scores, counted)));
  }

  private static void scoreRanking(
      Map<OpinionMetric, Double> scores, List<String> ranked, SequencedMap<String, Double> gains) {
    scores.put(OpinionMetric.NDCG_20, Agreement.ndcg(ranked, gains, DEPTH));
    PRECISIONS.forEach(
        (measure, k) ->
            scores.put(measure, Agreement.precision(ranked, List.copyOf(gains.keySet()), k)));
  }

  private static List<String> ids(Users users, int[] order) {
    return Arrays.stream(order).limit(DEPTH + 1).mapToObj(users.id()::get).toList();
  }
}
