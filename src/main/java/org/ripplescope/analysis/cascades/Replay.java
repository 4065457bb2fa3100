package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;

/**
 * Shows a model one cascade of a dataset, event by event. The dataset may have users whom the model
 * does not know. Belongs to one thread.
 */
public final class Replay {
  private final Cascades cascades;
  private final int cascade;
  private final int[] modelUser;
  private final CascadeModel.CascadeState state;

  /** The positions in the cascade of the members that the state counts. */
  private final IntArrayList counted = new IntArrayList();

  private int members;

  /**
   * Starts before the first event.
   *
   * @param modelUser as {@link #match} gives it
   */
  public Replay(CascadeModel.CascadeState state, Cascades cascades, int cascade, int[] modelUser) {
    this.state = state;
    this.cascades = cascades;
    this.cascade = cascade;
    this.modelUser = modelUser;
  }

  /** For each user of the dataset their row in the model, or {@link Ints#MISSING}. */
  public static int[] match(CascadeModel model, Dataset dataset) {
    Texts ids = dataset.users().id();
    return model.users().equals(ids)
        ? IntStream.range(0, ids.size()).toArray()
        : new IdIndex(model.users()).findAll(ids);
  }

  public CascadeModel.CascadeState state() {
    return state;
  }

  /** The model's row for the member at this position, or {@link Ints#MISSING}. */
  public int user(int position) {
    return modelUser[cascades.user(cascades.start(cascade) + position)];
  }

  public double time(int position) {
    return cascades.time(cascades.start(cascade) + position);
  }

  /** Shows the model further events until it has seen {@code count}. */
  public void advanceTo(int count, Progress progress) {
    for (; members < count; members++) {
      progress.checkCancelled();
      if (user(members) != Ints.MISSING) {
        state.observe(user(members), time(members));
        counted.add(members);
      } else if (state.observeStranger(time(members))) {
        counted.add(members);
      }
    }
  }

  /** As {@link CascadeModel.CascadeState#scoreNext}, with NaN for the members. */
  public void scoreNext(double time, double[] scores) {
    if (counted.isEmpty()) {
      Arrays.fill(scores, 0);
    } else {
      state.scoreNext(time, scores);
    }
    for (int position = 0; position < members; position++) {
      if (user(position) != Ints.MISSING) {
        scores[user(position)] = Double.NaN;
      }
    }
  }

  /** The same in short, where the model can give it so. */
  public Optional<SparseScores> scoreNextSparsely(double time) {
    return counted.isEmpty() ? Optional.empty() : state.scoreNextSparsely(time);
  }

  /** For each member so far, how likely the next event is a repost of theirs; 0 if unknown. */
  public double[] scoreParents() {
    double[] scores = new double[members];
    double[] known = new double[counted.size()];
    if (known.length > 0 && user(members) != Ints.MISSING) {
      state.scoreParents(user(members), time(members), known);
    } else if (known.length > 0) {
      state.scoreParentsOfStranger(time(members), known);
    }
    for (int i = 0; i < known.length; i++) {
      scores[counted.getInt(i)] = known[i];
    }
    return scores;
  }
}
