package org.ripplescope.analysis.cascades;

import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.Texts;

/**
 * What a model was fitted on. Every model keeps one and stores it as a part of its state.
 *
 * @param users the ids of the dataset's users, row for row
 * @param posts the ids of the posts whose cascades it learned from
 */
public record Coverage(Texts users, Texts posts, SentimentClasses classes) {
  public static Coverage restore(ModelState state) {
    return new Coverage(
        state.texts("users"),
        state.texts("posts"),
        SentimentClasses.restore(state.part("classes")));
  }

  public ModelState state() {
    return ModelState.empty(1)
        .with("users", users)
        .with("posts", posts)
        .with("classes", classes.state());
  }
}
