package org.ripplescope.analysis.recommend.blend;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.signals.BloggerSignals;
import org.ripplescope.analysis.recommend.signals.Panel;
import org.ripplescope.analysis.recommend.signals.PostSignals;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A weighted sum of readable signals. The weights are learned on a hidden part of the training
 * rows, and the signals are then rebuilt on all of them.
 */
public final class Blend extends RecommendMethod {
  /** Where the weights come from. */
  public enum Weighting {
    LEARNED,
    EQUAL
  }

  public static final Option<Weighting> WEIGHTS =
      Option.choice("recommend.option.weights", Weighting.LEARNED);

  private static final Tuning.Effort POSTS = new Tuning.Effort(2048, 8000);

  /** Bloggers have fewer signals to weigh. */
  private static final Tuning.Effort BLOGGERS = new Tuning.Effort(768, 3000);

  private static final double POSTS_SHARE = 0.8;

  public Blend() {
    super("blend", List.of(WEIGHTS), EnumSet.allOf(Ingredient.class));
  }

  /** The signals of a second feed, and for learning a bounded number of shortlists and examples. */
  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    // The more posts there are, the fewer of them two signals both name.
    double shortlist = Math.min(66_000, 1400 * Math.pow(sizes.posts(), 0.35));
    double shortlists = shortlist * Math.min(POSTS.users(), sizes.activeUsers());
    double examples = 4000 * Math.min(2.0 * POSTS.examples(), 40 * sizes.activeUsers());
    return Feed.memory(sizes)
        + BloggerSignals.sharedWordsMemory(sizes)
        + 64 * sizes.posts() * sizes.threads()
        + (options.get(WEIGHTS) == Weighting.LEARNED ? shortlists + examples : 0);
  }

  @Override
  protected ModelState learn(Lesson lesson, Progress progress) {
    Weights posts = Weights.equal(List.of(Cue.values()));
    Weights bloggers = posts;
    if (lesson.options().get(WEIGHTS) == Weighting.LEARNED) {
      progress.stage(Message.of("recommend.stage.weighing-posts"));
      Rehearsal first = Rehearsal.ofPosts(lesson, progress);
      if (first.past().has(Ingredient.ADOPTIONS)) {
        Panel panel = postPanel(first.past(), progress);
        posts =
            Tuning.learn(
                panel, first.answers(), POSTS, lesson.seed(), progress.slice(0, POSTS_SHARE));
      }
      progress.stage(Message.of("recommend.stage.weighing-bloggers"));
      Rehearsal second = Rehearsal.ofBloggers(lesson, first, progress);
      Panel panel = bloggerPanel(second.past(), progress);
      bloggers =
          Tuning.learn(
              panel, second.answers(), BLOGGERS, lesson.seed(), progress.slice(POSTS_SHARE, 1));
    }
    return ModelState.empty(1).with("posts", posts.state()).with("bloggers", bloggers.state());
  }

  @Override
  protected Parts build(Feed feed, ModelState learned, Progress progress) {
    Panel postPanel = postPanel(feed, progress);
    Panel bloggerPanel = bloggerPanel(feed, progress);
    Weights posts = Weights.restore(learned.part("posts")).over(postPanel.cues());
    Weights bloggers = Weights.restore(learned.part("bloggers")).over(bloggerPanel.cues());
    return new Parts(
        posts.mixer(postPanel),
        bloggers.mixer(bloggerPanel),
        Optional.empty(),
        WeightsReport.of(feed, posts, bloggers));
  }

  private static Panel postPanel(Feed feed, Progress progress) {
    return new Panel(feed, feed.posts(), PostSignals.all(feed, progress));
  }

  private static Panel bloggerPanel(Feed feed, Progress progress) {
    return new Panel(feed, feed.bloggers(), BloggerSignals.all(feed, progress));
  }
}
