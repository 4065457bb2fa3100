package org.ripplescope.analysis.cascades;

import java.util.stream.IntStream;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;

/**
 * What a model was fitted on. Every model keeps one and stores it as a part of its state.
 *
 * @param users the ids of the dataset's users, row for row
 * @param posts the ids of the posts whose cascades it learned from
 * @param starts when each of those cascades began
 */
public record TrainingCoverage(Texts users, Texts posts, Doubles starts, SentimentClasses classes) {
  public static TrainingCoverage restore(ModelState state) {
    return new TrainingCoverage(
        state.texts("users"),
        state.texts("posts"),
        Doubles.of(state.doubles("starts")),
        SentimentClasses.restore(state.part("classes")));
  }

  /**
   * Which of the learned cascades this is, or {@link Ints#MISSING}. The start counts too, since
   * files that number their cascades share ids.
   */
  public int find(String post, double start) {
    return IntStream.range(0, posts.size())
        .filter(c -> starts.get(c) == start && posts.get(c).equals(post))
        .findFirst()
        .orElse(Ints.MISSING);
  }

  public ModelState state() {
    return ModelState.empty(1)
        .with("users", users)
        .with("posts", posts)
        .with("starts", starts.toArray())
        .with("classes", classes.state());
  }
}
