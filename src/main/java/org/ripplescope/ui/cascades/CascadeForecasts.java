package org.ripplescope.ui.cascades;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeLabels;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/** The cascades of a run's dataset, each of which can be forecast from any point of its past. */
final class CascadeForecasts {
  private static final int MOST_LISTED = 500;
  private static final int WORTH_REPLAYING = 12;

  private final CascadeModel model;
  private final Dataset dataset;
  private final Cascades cascades;
  private final int[] labels;
  private final int[] modelUser;
  private final Texts names;
  private final IdIndex byPost;

  /**
   * Takes the run's options and seed, so a cascade carries the label that its scoring would use.
   */
  CascadeForecasts(CascadeModel model, Dataset dataset, Options options, long seed) {
    this.model = model;
    this.dataset = dataset;
    cascades = CascadeData.usable(dataset);
    labels = CascadeLabels.of(dataset, cascades, options, seed);
    modelUser = Replay.match(model, dataset);
    // The model was fitted on this dataset or a part of it, so every user is found.
    names = dataset.users().name().select(new IdIndex(dataset.users().id()).findAll(model.users()));
    byPost = new IdIndex(Texts.generate(cascades.count(), this::post));
  }

  private String post(int cascade) {
    return dataset.posts().id().get(cascades.post(cascade));
  }

  /**
   * The posts to offer: first those that the model has not seen, then those long enough to replay,
   * latest first. The largest would be the very ones that outgrew any forecast.
   */
  List<String> offered() {
    IdIndex learned = new IdIndex(model.coverage().posts());
    double[] appeal = new double[cascades.count()];
    Arrays.setAll(
        appeal,
        c ->
            (learned.find(post(c)) == Ints.MISSING ? 2 : 0)
                + (cascades.size(c) > WORTH_REPLAYING ? 1 : 0));
    return IntStream.range(0, appeal.length)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingDouble(c -> appeal[c])
                .thenComparingDouble(c -> cascades.time(cascades.start(c)))
                .reversed())
        .limit(MOST_LISTED)
        .map(this::post)
        .toList();
  }

  /** Empty where the post has no cascade. */
  Optional<CascadeReplay> replay(String post, Progress progress) {
    int cascade = byPost.find(post);
    if (cascade == Ints.MISSING) {
      return Optional.empty();
    }
    Cascades only = cascades.select(new int[] {cascade});
    int learned = model.coverage().find(post, only.time(0));
    boolean trained = learned != Ints.MISSING;
    return Optional.of(
        new CascadeReplay(
            trained ? model.forgetting(learned) : model,
            trained,
            dataset,
            only,
            labels[cascade],
            modelUser,
            names,
            progress));
  }
}
