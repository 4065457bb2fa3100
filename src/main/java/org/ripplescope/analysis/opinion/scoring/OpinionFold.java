package org.ripplescope.analysis.opinion.scoring;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.Standings;
import org.ripplescope.analysis.opinion.Tally;
import org.ripplescope.analysis.opinion.tensor.Factors;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** One set of held-out comments, one gold topic, or both. */
final class OpinionFold implements Fold<OpinionModel> {
  private static final int DEPTH = 20;
  private static final Map<Measure, Integer> PRECISIONS =
      Map.of(Measure.P_5, 5, Measure.P_10, 10, Measure.P_20, DEPTH);

  private final Supplier<Inputs> visible;
  private final @Nullable HeldOut heldOut;
  private final @Nullable Gold gold;

  /** The topic that this fold asks about; absent where the options give one. */
  private final @Nullable Verdict asked;

  OpinionFold(
      Supplier<Inputs> visible,
      @Nullable HeldOut heldOut,
      @Nullable Gold gold,
      @Nullable Verdict asked) {
    this.visible = visible;
    this.heldOut = heldOut;
    this.gold = gold;
    this.asked = asked;
  }

  @Override
  public Inputs training() {
    return asked == null ? visible.get() : Gold.asking(visible.get(), asked);
  }

  /** Topics share no test rows, so their scores need no correction. */
  @Override
  public double testToTrainingRatio() {
    return heldOut == null || asked != null ? 0 : heldOut.ratio();
  }

  @Override
  public Assessment assess(OpinionModel model, Options options, long seed, Progress progress) {
    Inputs training = visible.get();
    Users users = training.dataset().users();
    Comments comments = Comments.of(training, options, progress);
    Tally seen = comments.received(comments.rows());
    Standings standings = model.standings();
    Map<Measure, Double> scores = new EnumMap<>(Measure.class);
    // Where every comment has one polarity, any method is right about everybody.
    Tally pooled = seen.pooled();
    if (IntStream.range(0, Tally.POLARITIES).allMatch(k -> pooled.share(0, k) < 1)) {
      scores.put(
          Measure.PEARSON_IN_SAMPLE,
          Agreement.pearson(seen, standings.polarity(), user -> seen.total(user) > 0));
      if (heldOut != null) {
        scores.put(Measure.PEARSON_HELD_OUT, heldOut.pearson(model, seen, progress));
      }
    }
    standings
        .factors()
        .map(Factors::residual)
        .ifPresent(
            residual -> {
              scores.put(Measure.FIT, residual.fit());
              scores.put(Measure.RMSE, residual.rmse());
            });
    int[] order = standings.order();
    Report report = Report.of(RankChanges.listed(users, order));
    if (gold != null) {
      Verdict verdict = asked == null || Gold.hasTopic(options) ? gold.on(options) : asked;
      List<String> ranked = Arrays.stream(order).limit(DEPTH).mapToObj(users.id()::get).toList();
      SequencedMap<String, Double> gains = verdict.gains();
      scores.put(Measure.NDCG_20, Agreement.ndcg(ranked, gains, DEPTH));
      PRECISIONS.forEach(
          (measure, k) ->
              scores.put(measure, Agreement.precision(ranked, List.copyOf(gains.keySet()), k)));
      report = report.and(GoldTables.of(verdict, users, seen));
      if (asked != null && gold.verdicts().size() > 1) {
        report =
            report.withNote(
                Message.of("opinion.gold.one-of", verdict.topic(), gold.verdicts().size()));
      }
    }
    return Assessment.of(scores, report.and(Report.ofFacts(facts(scores))));
  }

  private static List<Report.Fact> facts(Map<Measure, Double> scores) {
    return scores.entrySet().stream()
        .filter(score -> score.getKey() != Measure.FIT && !score.getValue().isNaN())
        .map(
            score ->
                new Report.Fact(
                    score.getKey().metric().label(),
                    Column.Numbers.quantity(score.getValue()),
                    score.getKey().metric().help()))
        .toList();
  }
}
