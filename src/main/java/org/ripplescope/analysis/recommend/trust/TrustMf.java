package org.ripplescope.analysis.recommend.trust;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.baselines.Mf;
import org.ripplescope.analysis.recommend.baselines.TopicMatch;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.signals.BloggerSignals;
import org.ripplescope.analysis.recommend.signals.SignalSum;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Adam;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Microblog recommendation by trust and social relationship (Li, Ma, Shi, Zhong and Cai 2017). The
 * {@link TrustObjective} is minimised by a fixed number of full Adam steps, from S = F.
 */
public final class TrustMf extends RecommendMethod {
  /** As printed, a post that no tie sends scores zero; repaired, it is ranked by preference. */
  public enum Variant {
    REPAIRED,
    PRINTED
  }

  /** The trust that the repaired model gives every post. */
  public static final double FLOOR = 0.001;

  private static final double RATE = 0.02;
  private static final double TOPICS_SHARE = 0.4;

  /** The customary weight of a topic in a mix. */
  private static final float TOPIC_PRIOR = 0.1f;

  private static final Option<Variant> VARIANT =
      Option.choice("recommend.option.variant", Variant.REPAIRED);
  private static final Option<Double> SIMILARITY =
      Option.real("recommend.option.similarity", 100, 0, 1e6);
  private static final Option<Double> INTIMACY =
      Option.real("recommend.option.intimacy", 100, 0, 1e6);
  private static final Option<Double> FAMILIARITY =
      Option.real("recommend.option.familiarity", 1000, 0, 1e6);
  private static final Option<Double> CONTENT =
      Option.real("recommend.option.content-share", 0.5, 0, 1).asAdvanced();
  private static final Option<Double> PENALTY =
      Option.real("recommend.option.trust.penalty", 0.5, 0, 1e6).asAdvanced();
  private static final Option<Integer> STEPS =
      Option.whole("recommend.option.steps", 100, 1, 10_000).asAdvanced();

  public TrustMf() {
    super(
        "trust-mf",
        List.of(
            VARIANT,
            Mf.FACTORS,
            TopicMatch.TOPICS,
            SIMILARITY,
            INTIMACY,
            FAMILIARITY,
            CONTENT,
            PENALTY,
            STEPS),
        Set.of(Ingredient.ADOPTIONS, Ingredient.TIES, Ingredient.TEXT, Ingredient.AUTHORS));
  }

  @Override
  public boolean suits(Sizes sizes) {
    return sizes.follows() > 0 || sizes.parentless() < sizes.interactions();
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double mixesPerTopic = 8 * sizes.users() + 12 * sizes.posts();
    double valuesAndAdamPerFactor = 11 * sizes.users() + 28 * sizes.posts();
    double tiesAndSent = sizes.follows() + 2 * sizes.interactions() + sizes.posts();
    return Integer.BYTES * TrustObjective.KEPT * tiesAndSent
        + mixesPerTopic * options.get(TopicMatch.TOPICS)
        + valuesAndAdamPerFactor * options.get(Mf.FACTORS);
  }

  @Override
  protected ModelState learn(Lesson lesson, Progress progress) {
    Feed feed = lesson.feed();
    Options options = lesson.options();
    if (!feed.has(Ingredient.TIES)) {
      throw InputException.of("recommend.no-ties", id());
    }
    DenseMatrix mixes =
        feed.facts()
            .content()
            .topicMixes(
                options.get(TopicMatch.TOPICS),
                topics -> topics.withPrior(TOPIC_PRIOR),
                lesson.seed(),
                progress.slice(0, TOPICS_SHARE));
    progress.stage(Message.of("recommend.stage.factorising"));
    double adoptions = feed.history().entries();
    int factors = options.get(Mf.FACTORS);
    TrustObjective objective =
        new TrustObjective(
            feed,
            mixes,
            factors,
            new TrustObjective.Settings(
                options.get(SIMILARITY) * adoptions / Math.pow(feed.users(), 2),
                options.get(INTIMACY) * adoptions / Math.pow(mixes.rows(), 2),
                options.get(FAMILIARITY),
                options.get(PENALTY),
                options.get(CONTENT)));
    double bound = 1 / Math.sqrt(factors);
    TrustParameters at =
        new TrustParameters(
            objective.familiarity(),
            DenseMatrix.random(feed.users(), factors, bound, Streams.of(lesson.seed(), 0)),
            DenseMatrix.random(mixes.rows(), factors, bound, Streams.of(lesson.seed(), 1)));
    double[] losses = descend(objective, at, options.get(STEPS), progress.slice(TOPICS_SHARE, 1));
    return ModelState.empty(1)
        .with("trust", at.trust())
        .with("users", at.users().pack())
        .with("posts", at.posts().pack())
        .with("interests", objective.interests().pack())
        .with("losses", losses)
        .with("floor", options.get(VARIANT) == Variant.REPAIRED ? FLOOR : 0);
  }

  private static double[] descend(
      TrustObjective objective, TrustParameters at, int steps, Progress progress) {
    List<Adam> optimisers = at.arrays().stream().map(array -> new Adam(array.length)).toList();
    double[] losses = new double[steps];
    TrustParameters slope = at.zeros();
    for (int step = 0; step < steps; step++) {
      progress.update((double) step / steps);
      slope.arrays().forEach(array -> Arrays.fill(array, 0));
      losses[step] = objective.evaluate(at, slope, progress);
      for (int i = 0; i < optimisers.size(); i++) {
        optimisers.get(i).step(at.arrays().get(i), slope.arrays().get(i), RATE);
      }
      for (int tie = 0; tie < at.trust().length; tie++) {
        at.trust()[tie] = Math.max(0, at.trust()[tie]);
      }
    }
    return losses;
  }

  @Override
  protected Parts build(Feed feed, ModelState learned, Progress progress) {
    SparseMatrix ties = feed.facts().ties();
    SparseMatrix trust =
        new SparseMatrix(ties.columns(), ties.starts(), ties.indices(), learned.floats("trust"));
    return new Parts(
        new TrustScores(
            feed,
            trust,
            DenseMatrix.unpack(feed.users(), learned.floats("users")),
            DenseMatrix.unpack(feed.posts().size(), learned.floats("posts")),
            learned.number("floor")),
        SignalSum.ofBloggers(feed, BloggerSignals.commonTies(feed)),
        Optional.of(DenseMatrix.unpack(feed.users(), learned.floats("interests")))
            .filter(_ -> feed.has(Ingredient.TEXT)),
        Report.of(lossFigure(learned.doubles("losses"))));
  }

  private static Figure lossFigure(double[] losses) {
    Message label = Message.of("recommend.loss.value");
    Doubles steps = Doubles.generate(losses.length, step -> step);
    return Figure.of(
        "loss",
        "recommend.loss",
        new Chart(
            Axis.linear("recommend.loss.step"),
            Axis.log(label),
            List.of(Chart.Series.of(label, Chart.Mark.LINE, steps, Doubles.of(losses)))));
  }
}
