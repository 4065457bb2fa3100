package org.ripplescope.analysis.recommend.baselines;

import java.util.List;
import java.util.Set;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.signals.BloggerSignals;
import org.ripplescope.analysis.recommend.signals.SignalSum;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Matrix factorisation by {@link Als}. A user's factors are solved exactly when they are asked for.
 */
public final class Mf extends RecommendMethod {
  public static final Option<Integer> FACTORS =
      Option.whole("recommend.option.factors", 32, 1, 256);
  private static final Option<Double> PENALTY =
      Option.real("recommend.option.mf.penalty", 30, 0.01, 1e6);
  private static final Option<Double> CONFIDENCE =
      Option.real("recommend.option.confidence", 10, 1, 1000);
  private static final Option<Integer> SWEEPS =
      Option.whole("recommend.option.sweeps", 15, 1, 1000).asAdvanced();

  public Mf() {
    super("mf", List.of(FACTORS, PENALTY, CONFIDENCE, SWEEPS), Set.of(Ingredient.ADOPTIONS));
  }

  public static Als settings(Options options) {
    return new Als(
        options.get(FACTORS), options.get(PENALTY), options.get(CONFIDENCE), options.get(SWEEPS));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double adoptions = 20 * sizes.interactions();
    double perFactor = 4 * sizes.users() + 9 * sizes.posts();
    return adoptions + perFactor * options.get(FACTORS);
  }

  @Override
  protected ModelState learn(Lesson lesson, Progress progress) {
    progress.stage(Message.of("recommend.stage.factorising"));
    Als als = settings(lesson.options());
    return ModelState.empty(1)
        .with("posts", als.fit(lesson.feed(), lesson.seed(), progress).pack())
        .with("penalty", als.penalty())
        .with("confidence", als.confidence());
  }

  @Override
  protected Parts build(Feed feed, ModelState learned, Progress progress) {
    DenseMatrix posts = DenseMatrix.unpack(feed.posts().size(), learned.floats("posts"));
    Als als = new Als(posts.columns(), learned.number("penalty"), learned.number("confidence"), 0);
    DenseMatrix gram = als.gram(posts);
    return new Parts(
        new FactorScores(
            feed, posts, posts, u -> als.foldIn(posts, gram, feed.history().row(u).indices())),
        SignalSum.ofBloggers(feed, BloggerSignals.sharedPosts(feed)));
  }
}
