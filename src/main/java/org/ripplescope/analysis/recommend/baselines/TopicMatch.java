package org.ripplescope.analysis.recommend.baselines;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.feed.PostContent;
import org.ripplescope.analysis.recommend.signals.BloggerSignals;
import org.ripplescope.analysis.recommend.signals.SignalSum;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Progress;

/** The cosine of a post's LDA topic mix with the mean mix of the user's history. */
public final class TopicMatch extends RecommendMethod {
  public static final Option<Integer> TOPICS = Option.whole("recommend.option.topics", 50, 2, 500);

  public TopicMatch() {
    super("lda", List.of(TOPICS), Set.of(Ingredient.ADOPTIONS, Ingredient.TEXT));
  }

  @Override
  public boolean suits(Sizes sizes) {
    return sizes.words() + sizes.tokens() > 0;
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double mixesPerTopic = 10 * sizes.users() + 12 * sizes.posts() + 8 * sizes.vocabulary();
    return BloggerSignals.sharedWordsMemory(sizes) + mixesPerTopic * options.get(TOPICS);
  }

  @Override
  protected ModelState learn(Lesson lesson, Progress progress) {
    requireText(lesson.feed());
    PostContent content = lesson.feed().facts().content();
    DenseMatrix mixes =
        content.topicMixes(
            lesson.options().get(TOPICS), UnaryOperator.identity(), lesson.seed(), progress);
    return ModelState.empty(1).with("mixes", mixes.pack());
  }

  @Override
  protected Parts build(Feed feed, ModelState learned, Progress progress) {
    DenseMatrix mixes = DenseMatrix.unpack(feed.posts().size(), learned.floats("mixes"));
    IntFunction<Consumer<float[]>> shorten =
        user -> {
          float[] sum = FactorScores.sum(mixes, feed.history().row(user));
          float length = (float) Vectors.length(sum);
          return vector -> Vectors.scale(length == 0 ? 0 : 1 / length, vector, 0, vector.length);
        };
    return new Parts(
        new FactorScores(feed, mixes.unitRows(), mixes, shorten),
        SignalSum.ofBloggers(feed, BloggerSignals.sharedWords(feed, progress)),
        Optional.of(feed.interests(mixes)),
        Report.EMPTY);
  }
}
