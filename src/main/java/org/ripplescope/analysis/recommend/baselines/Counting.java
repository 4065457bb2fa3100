package org.ripplescope.analysis.recommend.baselines;

import java.util.List;
import java.util.Set;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.signals.BloggerSignals;
import org.ripplescope.analysis.recommend.signals.PostSignals;
import org.ripplescope.analysis.recommend.signals.Signal;
import org.ripplescope.analysis.recommend.signals.SignalSum;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/** The baselines that learn nothing: each ranks by one signal of the data. */
public final class Counting {
  public static final String POPULARITY = "popularity";

  public static final Option<Boolean> NEW_FIRST = Option.flag("recommend.option.new-first", false);
  private static final Option<Integer> NEIGHBOURS =
      Option.whole("recommend.option.neighbours", 50, 1, 10_000);

  private Counting() {}

  public static RecommendMethod popularity() {
    Set<Ingredient> reads = Set.of(Ingredient.ADOPTIONS, Ingredient.AUTHORS, Ingredient.TIME);
    return new RecommendMethod(POPULARITY, List.of(NEW_FIRST), reads) {
      @Override
      protected double ownMemory(Sizes sizes, Options options) {
        return 0;
      }

      @Override
      protected ModelState learn(Lesson lesson, Progress progress) {
        ModelState state = ModelState.empty(1);
        return lesson.options().get(NEW_FIRST) ? state.with(NEW_FIRST.name(), 1) : state;
      }

      @Override
      protected Parts build(Feed feed, ModelState learned, Progress progress) {
        boolean newFirst = learned.doubles().containsKey(NEW_FIRST.name());
        return new Parts(popularPosts(feed, newFirst), popularBloggers(feed));
      }
    };
  }

  /** The most adopted posts and the most followed users. */
  public static RecommendMethod.Parts popular(Feed feed) {
    return new RecommendMethod.Parts(popularPosts(feed, false), popularBloggers(feed));
  }

  /** The most adopted posts, before or after those that appeared since the latest adoption. */
  public static Recommender popularPosts(Feed feed, boolean newFirst) {
    return SignalSum.of(
        feed, feed.posts(), PostSignals.popularity(feed, newFirst).toArray(Signal[]::new));
  }

  public static Recommender popularBloggers(Feed feed) {
    return SignalSum.ofBloggers(feed, BloggerSignals.followers(feed));
  }

  public static RecommendMethod contentBased() {
    return new RecommendMethod("cbf", List.of(), Set.of(Ingredient.ADOPTIONS, Ingredient.TEXT)) {
      @Override
      public boolean suits(Sizes sizes) {
        return sizes.words() + sizes.tokens() > 0;
      }

      @Override
      protected double ownMemory(Sizes sizes, Options options) {
        return BloggerSignals.sharedWordsMemory(sizes);
      }

      @Override
      protected Parts build(Feed feed, ModelState learned, Progress progress) {
        requireText(feed);
        return new Parts(
            SignalSum.of(feed, feed.posts(), PostSignals.wordOverlap(feed, false)),
            SignalSum.ofBloggers(feed, BloggerSignals.sharedWords(feed, progress)));
      }
    };
  }

  public static RecommendMethod itemBased() {
    return new RecommendMethod("icf", List.of(), Set.of(Ingredient.ADOPTIONS)) {
      @Override
      protected double ownMemory(Sizes sizes, Options options) {
        int scaledCopies = 2;
        return scaledCopies * Feed.BYTES_IN_CELL * sizes.interactions();
      }

      @Override
      protected Parts build(Feed feed, ModelState learned, Progress progress) {
        return collaborative(feed, PostSignals.itemCosines(feed));
      }
    };
  }

  public static RecommendMethod userBased() {
    return new RecommendMethod("ucf", List.of(NEIGHBOURS), Set.of(Ingredient.ADOPTIONS)) {
      @Override
      protected double ownMemory(Sizes sizes, Options options) {
        return Feed.BYTES_IN_CELL * sizes.interactions();
      }

      @Override
      protected ModelState learn(Lesson lesson, Progress progress) {
        return ModelState.empty(1).with("neighbours", lesson.options().get(NEIGHBOURS));
      }

      @Override
      protected Parts build(Feed feed, ModelState learned, Progress progress) {
        return collaborative(
            feed, PostSignals.nearestUsers(feed, (int) learned.number("neighbours")));
      }
    };
  }

  /** Posts by a signal, and bloggers by the posts that they share with the user. */
  static RecommendMethod.Parts collaborative(Feed feed, Signal signal) {
    return new RecommendMethod.Parts(
        SignalSum.of(feed, feed.posts(), signal),
        SignalSum.ofBloggers(feed, BloggerSignals.sharedPosts(feed)));
  }
}
