package org.ripplescope.analysis.recommend;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.FeedData;
import org.ripplescope.analysis.recommend.feed.FeedReader;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.feed.Interests;
import org.ripplescope.analysis.recommend.feed.PostContent;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;

/**
 * A method that learns arrays from a {@link Feed}. A fresh model and a restored one are both built
 * from those, so they cannot differ.
 */
public abstract class RecommendMethod extends AbstractMethod<RecommendModel> {
  private static final double READING = 0.1;

  private final Set<Ingredient> reads;

  /**
   * What a method learns from.
   *
   * @param reader of the feed, which can read it again without some rows
   */
  public record Lesson(Feed feed, Inputs inputs, FeedReader reader, Options options, long seed) {}

  /**
   * What a method makes of its arrays.
   *
   * @param interests a row of length one for each user, if the method has its own
   * @param report its own tables and figures
   */
  public record Parts(
      Recommender posts, Recommender bloggers, Optional<DenseMatrix> interests, Report report) {
    public Parts(Recommender posts, Recommender bloggers) {
      this(posts, bloggers, Optional.empty(), Report.EMPTY);
    }
  }

  protected RecommendMethod(String id, List<Option<?>> options, Set<Ingredient> reads) {
    super(id, options);
    this.reads = reads;
  }

  /** The bytes that the method takes beside its {@link Feed}. */
  protected abstract double ownMemory(Sizes sizes, Options values);

  /** Nothing, unless the method says otherwise. */
  protected ModelState learn(Lesson lesson, Progress progress) {
    return ModelState.empty(1);
  }

  protected abstract Parts build(Feed feed, ModelState learned, Progress progress);

  /** Refuses a dataset without words, for a method that reads nothing else. */
  protected final void requireText(Feed feed) {
    if (!feed.has(Ingredient.TEXT)) {
      throw InputException.of("recommend.no-text", id());
    }
  }

  @Override
  public final double memory(Sizes sizes, Options values) {
    return Feed.memory(sizes) + ownMemory(sizes, values);
  }

  @Override
  public final RecommendModel fit(Inputs inputs, Options values, long seed, Progress progress) {
    Dataset data = inputs.dataset();
    Corpus words = PostContent.words(data, progress.slice(0, READING));
    progress.stage(Message.of("recommend.stage.reading"));
    FeedReader reader = FeedReader.of(data, words, values.get(FeedReader.TIEBREAK), progress);
    Feed feed = reader.feed(progress);
    if (!feed.has(Ingredient.ADOPTIONS)) {
      throw InputException.of("recommend.lack");
    }
    ModelState learned =
        learn(new Lesson(feed, inputs, reader, values, seed), progress.slice(READING, 1));
    return new Built(feed, reads, learned, build(feed, learned, progress.quiet()));
  }

  @Override
  public final RecommendModel restore(ModelState state) {
    Feed feed = Feed.of(FeedData.restore(state.part("facts")), Progress.NONE);
    ModelState learned = state.part("learned");
    return new Built(feed, reads, learned, build(feed, learned, Progress.NONE));
  }

  private record Built(Feed feed, Set<Ingredient> reads, ModelState learned, Parts parts)
      implements RecommendModel {
    @Override
    public Recommender posts() {
      return parts.posts();
    }

    @Override
    public Recommender bloggers() {
      return parts.bloggers();
    }

    @Override
    public double[] similarities(int user, int[] others) {
      IntToDoubleFunction similarity =
          parts
              .interests()
              .<IntToDoubleFunction>map(rows -> other -> rows.dot(other, rows.row(user)))
              .orElseGet(() -> Interests.similarity(feed, user));
      return Arrays.stream(others).mapToDouble(similarity).map(s -> Math.min(s, 1)).toArray();
    }

    @Override
    public Report ownReport() {
      return parts.report();
    }

    @Override
    public ModelState state() {
      return ModelState.empty(1).with("facts", feed.facts().state()).with("learned", learned);
    }
  }
}
