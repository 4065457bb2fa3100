package org.ripplescope.analysis.recommend.blend;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.baselines.Counting;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.signals.BloggerSignals;
import org.ripplescope.analysis.recommend.signals.PostSignals;
import org.ripplescope.analysis.recommend.signals.SignalSet;
import org.ripplescope.analysis.recommend.signals.Solving;
import org.ripplescope.data.Texts;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * A weighted sum of readable signals. The weights are learned on a hidden part of the training
 * rows, and the signals are then rebuilt on all of them. Where a plain count does better on that
 * part, the lists are the count's.
 */
public final class Blend extends RecommendMethod {
  /** Where the weights come from. */
  public enum Weighting {
    LEARNED,
    EQUAL
  }

  public static final Option<Weighting> WEIGHTS =
      Option.choice("recommend.option.weights", Weighting.LEARNED);

  private static final Tuning.Effort POSTS = new Tuning.Effort(2048, 4000);

  /** Bloggers have fewer signals to weigh. */
  private static final Tuning.Effort BLOGGERS = new Tuning.Effort(768, 3000);

  private static final double POSTS_SHARE = 0.8;
  private static final int VERSION = 2;
  private static final String FALLBACKS = "fallbacks";

  public Blend() {
    super("blend", List.of(WEIGHTS), EnumSet.allOf(Ingredient.class));
  }

  /** The signals of a second feed, and for learning a bounded number of shortlists. */
  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    // The more posts there are, the fewer of them two signals both name.
    double shortlist = Math.min(140_000, 3000 * Math.pow(sizes.posts(), 0.35));
    double shortlists = shortlist * Math.min(POSTS.users(), sizes.activeUsers());
    double signalSums = 64 * sizes.posts() * sizes.threads();
    return Feed.memory(sizes)
        + BloggerSignals.sharedWordsMemory(sizes)
        + signalSums
        + (options.get(WEIGHTS) == Weighting.LEARNED ? shortlists : 0);
  }

  @Override
  protected ModelState learn(Lesson lesson, Progress progress) {
    Weights posts = Weights.equal(List.of(Cue.values()));
    Weights bloggers = posts;
    Fallback forPosts = Fallback.NONE;
    Fallback forBloggers = Fallback.NONE;
    if (lesson.options().get(WEIGHTS) == Weighting.LEARNED) {
      progress.stage(Message.of("recommend.stage.weighing-posts"));
      ValidationSplit first = ValidationSplit.ofPosts(lesson, progress);
      if (first.past().has(Ingredient.ADOPTIONS)) {
        SignalSet signalSet = postSignals(first.past(), Solving.BRIEF, progress);
        Tuning.Result tuned =
            Tuning.learn(
                signalSet, first.answers(), POSTS, lesson.seed(), progress.slice(0, POSTS_SHARE));
        posts = tuned.weights();
        forPosts = fallback(lesson.feed(), first.past(), tuned.lists(), progress.quiet());
      }
      progress.stage(Message.of("recommend.stage.weighing-bloggers"));
      ValidationSplit second = ValidationSplit.ofBloggers(lesson, first, progress);
      SignalSet signalSet = bloggerSignals(second.past(), progress);
      Tuning.Result tuned =
          Tuning.learn(
              signalSet, second.answers(), BLOGGERS, lesson.seed(), progress.slice(POSTS_SHARE, 1));
      bloggers = tuned.weights();
      forBloggers =
          tuned
              .lists()
              .bestOf(
                  Map.of(Fallback.POPULAR, Counting.popularBloggers(second.past())),
                  Fallback.NONE,
                  progress.quiet());
    }
    return ModelState.empty(VERSION)
        .with("posts", posts.state())
        .with("bloggers", bloggers.state())
        .with(FALLBACKS, Texts.of(Names.of(forPosts), Names.of(forBloggers)));
  }

  private static Fallback fallback(Feed now, Feed past, ValidationLists lists, Progress progress) {
    Map<Fallback, Recommender> counts = new EnumMap<>(Fallback.class);
    counts.put(Fallback.POPULAR, Counting.popularPosts(past, false));
    if (now.posts().end(Catalogue.OLD) == now.posts().size()) {
      // The lists will have no new post to offer, so only old ones count.
      return lists.before(past.posts().end(Catalogue.OLD)).bestOf(counts, Fallback.NONE, progress);
    }
    if (!past.has(Ingredient.TIME)) {
      return lists.bestOf(counts, Fallback.NONE, progress);
    }
    counts.put(Fallback.NEW_FIRST, Counting.popularPosts(past, true));
    // Reordering keeps each user's own ranking, so any gain is enough.
    ValidationLists reordered = lists.leadingFrom(past.posts().start(Catalogue.FRESH));
    return reordered.leadOver(lists).value() > 0
        ? reordered.bestOf(counts, Fallback.REORDERED, progress)
        : lists.bestOf(counts, Fallback.NONE, progress);
  }

  @Override
  protected Parts build(Feed feed, ModelState learned, Progress progress) {
    Solving solving = learned.version() < VERSION ? Solving.LONG : Solving.BRIEF;
    SignalSet postSignals = postSignals(feed, solving, progress);
    SignalSet bloggerSignals = bloggerSignals(feed, progress);
    Weights posts = Weights.restore(learned.part("posts")).over(postSignals.cues());
    Weights bloggers = Weights.restore(learned.part("bloggers")).over(bloggerSignals.cues());
    Fallback forPosts = stored(learned, 0);
    Fallback forBloggers = stored(learned, 1);
    Report report = WeightsReport.of(feed, posts, bloggers);
    boolean counted = forPosts == Fallback.POPULAR || forPosts == Fallback.NEW_FIRST;
    if (counted) {
      Message count = Message.of("recommend.baseline." + Names.of(forPosts));
      report = report.and(Report.of(Answer.doubt(Message.of("recommend.doubt.fell-back", count))));
    }
    return new Parts(
        counted
            ? Counting.popularPosts(feed, forPosts == Fallback.NEW_FIRST)
            : posts.mixer(postSignals, forPosts == Fallback.REORDERED),
        forBloggers == Fallback.NONE
            ? bloggers.mixer(bloggerSignals, false)
            : Counting.popularBloggers(feed),
        Optional.empty(),
        forBloggers == Fallback.NONE
            ? report
            : report.withNote(Message.of("recommend.bloggers.fell-back")));
  }

  /** A model of format 2 has none. */
  private static Fallback stored(ModelState learned, int list) {
    return Optional.ofNullable(learned.texts().get(FALLBACKS))
        .flatMap(names -> Names.find(Fallback.class, names.get(list)))
        .orElse(Fallback.NONE);
  }

  private static SignalSet postSignals(Feed feed, Solving solving, Progress progress) {
    return new SignalSet(feed, feed.posts(), PostSignals.all(feed, solving, progress));
  }

  private static SignalSet bloggerSignals(Feed feed, Progress progress) {
    return new SignalSet(feed, feed.bloggers(), BloggerSignals.all(feed, progress));
  }
}
