package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Texts;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/**
 * A ranking of users on one topic, and the means to ask about another in the same way.
 *
 * @param users the ids of the users of {@link #standings}
 * @param fresh saves preparing the dataset again for the report; absent once the model has been
 *     stored
 */
public record OpinionModel(
    OpinionMethod method,
    Options options,
    Texts users,
    UserScores standings,
    @Nullable TopicResult fresh)
    implements Model {

  OpinionModel(OpinionMethod method, Options options, TopicResult result) {
    this(method, options, result.data().users().id(), result.standings(), result);
  }

  static OpinionModel restore(OpinionMethod method, ModelState state) {
    Options options = Options.of(state.texts("options"), state.texts("values"));
    UserScores standings =
        new UserScores(state.doubles("scores"), new PolarityCounts(state.doubles("polarity")));
    return new OpinionModel(method, options, state.texts("users"), standings, null);
  }

  /** This ranking beside the posts and comments of the inputs; users are matched by id. */
  @SuppressWarnings("ReferenceEquality") // Comparing two datasets costs more than it could save.
  public TopicResult result(Inputs inputs, Progress progress) {
    if (fresh != null && fresh.data() == inputs.dataset()) {
      return fresh;
    }
    Discussion discussion = Discussion.of(inputs, options, progress);
    int[] rows = new IdIndex(users).findAll(inputs.dataset().users().id());
    double[] scores =
        Arrays.stream(rows).mapToDouble(row -> row < 0 ? 0 : standings.scores().get(row)).toArray();
    return new TopicResult(
        method,
        discussion,
        new Topic(discussion, options, progress),
        Recency.of(inputs.dataset(), options),
        new UserScores(scores, standings.polarity().select(rows)));
  }

  /** The same on the inputs that it was fitted on, which are built only if it has been stored. */
  public TopicResult fitted(Supplier<Inputs> training, Progress progress) {
    return fresh != null ? fresh : result(training.get(), progress);
  }

  @Override
  public ModelState state() {
    return ModelState.empty(1)
        .with("options", Texts.of(options.values().keySet()))
        .with("values", Texts.of(options.values().values()))
        .with("users", users)
        .with("scores", standings.scores().toArray())
        .with("polarity", standings.polarity().toArray());
  }
}
