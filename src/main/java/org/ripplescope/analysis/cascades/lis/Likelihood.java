package org.ripplescope.analysis.cascades.lis;

import static org.ripplescope.analysis.cascades.lis.LisKernels.WIDTH;
import static org.ripplescope.math.Vectors.PARTIAL_SUMS;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.Arrays;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Elementary;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * The negative log-likelihood of an episode, and its gradient. It holds its own scratch space, so
 * it belongs to one thread at a time.
 *
 * <p>Parameters are rows of one array: every user's influence, then every user's susceptibility.
 */
final class Likelihood {
  private final Episode episode;
  private final float[] parameters;
  private final int users;
  private final int dimensions;
  private final float[] susceptibility;
  private final float[] susceptibilitySlopes;
  private final float[] targetTimes = new float[WIDTH];
  private final float[] positions = new float[WIDTH];
  private final float[] causes = new float[WIDTH];
  private final float[] totals = new float[WIDTH];
  private final float[] costs = new float[WIDTH];
  private final float[] weights = new float[WIDTH];
  private float[] influence = {};
  private float[] influenceLanes = {};
  private float[] rates = {};
  private float[] hazards = {};
  private float[] exposures = {};
  private float[] targetSlopes = {};

  /** Grows target by target, so that the width of a tile changes no digit. */
  private double loss;

  /** Takes the gradient of one row of parameters. */
  interface Gradient {
    void add(int row, float[] values, int from);
  }

  Likelihood(Episode episode, float[] parameters, int dimensions) {
    this.episode = episode;
    this.parameters = parameters;
    this.dimensions = dimensions;
    users = parameters.length / dimensions / 2;
    susceptibility = new float[dimensions * WIDTH];
    susceptibilitySlopes = new float[dimensions * WIDTH];
  }

  /** The loss at the present parameters; {@code withGradient} readies {@link #gradient}. */
  double loss(boolean withGradient, Progress progress) {
    int sources = episode.sources.size();
    prepare(sources, withGradient);
    loss = 0;
    for (int from = episode.firstTarget(); from < sources; from += WIDTH) {
      members(from, Math.min(WIDTH, sources - from), withGradient);
    }
    for (int source = 0; source < sources; source++) {
      hazards[source] = 1 + episode.end - episode.times.getFloat(source);
    }
    Elementary.log(hazards, exposures, Elementary.padded(sources));
    // The borrowed past answers for the absent users in its own episode.
    Arrays.fill(exposures, 0, episode.firstOwn, 0);
    int absent = episode.absent.size();
    for (int from = 0; from < absent; from += WIDTH) {
      progress.checkCancelled();
      absent(from, Math.min(WIDTH, absent - from), withGradient);
    }
    if (withGradient) {
      for (int i = 0; i < sources * dimensions; i++) {
        influence[i] = Vectors.sumPartials(influenceLanes, i * PARTIAL_SUMS);
      }
    }
    return loss;
  }

  /** Hands over the gradient of the last loss. A row may come more than once. */
  void gradient(Gradient gradient) {
    int sources = episode.sources.size();
    for (int source = 0; source < sources; source++) {
      int user = episode.sources.getInt(source);
      gradient.add(user, influence, source * dimensions);
      if (source >= episode.firstTarget()) {
        gradient.add(users + user, targetSlopes, source * dimensions);
      }
    }
    for (int i = 0; i < episode.absent.size(); i++) {
      gradient.add(users + episode.absent.getInt(i), targetSlopes, (sources + i) * dimensions);
    }
  }

  private void prepare(int sources, boolean withGradient) {
    influence = FloatArrays.grow(influence, sources * dimensions, 0);
    rates = FloatArrays.grow(rates, sources * WIDTH, 0);
    hazards = FloatArrays.grow(hazards, sources * WIDTH, 0);
    exposures = FloatArrays.grow(exposures, sources * WIDTH, 0);
    for (int source = 0; source < sources; source++) {
      int at = episode.sources.getInt(source) * dimensions;
      System.arraycopy(parameters, at, influence, source * dimensions, dimensions);
    }
    if (withGradient) {
      influenceLanes = FloatArrays.grow(influenceLanes, sources * dimensions * PARTIAL_SUMS, 0);
      Arrays.fill(influenceLanes, 0, sources * dimensions * PARTIAL_SUMS, 0);
      int targets = sources + episode.absent.size();
      targetSlopes = FloatArrays.grow(targetSlopes, targets * dimensions, 0);
    }
  }

  private void members(int from, int count, boolean withGradient) {
    int rows = from + count - 1;
    fillRates(episode.sources.elements(), from, count, rows);
    for (int column = 0; column < WIDTH; column++) {
      positions[column] = column < count ? from + column : 0;
    }
    episode.times.getElements(from, targetTimes, 0, count);
    LisKernels.ages(episode.times.elements(), rows, targetTimes, hazards);
    Elementary.log(hazards, exposures, rows * WIDTH);
    LisKernels.weigh(episode.sourceWeights.elements(), rows, positions, hazards, exposures);
    keepKnownParents(from, count, rows);
    LisKernels.columnDots(rates, hazards, rows, totals);
    LisKernels.columnDots(rates, exposures, rows, costs);
    for (int column = 0; column < count; column++) {
      float hazard = Math.max(totals[column], Float.MIN_NORMAL);
      loss += costs[column] - Math.log(hazard);
      totals[column] = 1 / hazard;
    }
    if (withGradient) {
      LisKernels.memberSlopes(rates, rows, hazards, exposures, totals);
      chain(from, count, rows);
    }
  }

  /** Where a member's parent is known, nobody else's hazard explains them. */
  private void keepKnownParents(int from, int count, int rows) {
    boolean any = false;
    for (int column = 0; column < count; column++) {
      int parent = episode.parents.getInt(from + column);
      any |= parent != Ints.MISSING;
      causes[column] = parent;
    }
    if (any) {
      LisKernels.keepRows(causes, rows, hazards);
    }
  }

  private void absent(int from, int count, boolean withGradient) {
    int rows = episode.sources.size();
    fillRates(episode.absent.elements(), from, count, rows);
    episode.absentWeights.getElements(from, weights, 0, count);
    Arrays.fill(weights, count, WIDTH, 0);
    LisKernels.combine(exposures, 0, 1, rates, rows, costs, 0);
    for (int column = 0; column < count; column++) {
      loss += costs[column] * weights[column];
    }
    if (withGradient) {
      LisKernels.absentSlopes(rates, rows, exposures, weights);
      chain(rows + from, count, rows);
    }
  }

  /** The rates from the first {@code rows} sources. Spare columns keep old values, at no weight. */
  private void fillRates(int[] targets, int from, int count, int rows) {
    for (int column = 0; column < count; column++) {
      int at = (users + targets[from + column]) * dimensions;
      for (int d = 0; d < dimensions; d++) {
        susceptibility[d * WIDTH + column] = parameters[at + d];
      }
    }
    for (int source = 0; source < rows; source++) {
      LisKernels.combine(
          influence, source * dimensions, 1, susceptibility, dimensions, rates, source);
    }
    Elementary.oneMinusExp(rates, rows * WIDTH);
  }

  /** Carries the slopes in I.S, which have taken the place of the rates, over to I and to S. */
  private void chain(int firstTarget, int count, int rows) {
    LisKernels.addDots(rates, rows, susceptibility, dimensions, influenceLanes);
    for (int d = 0; d < dimensions; d++) {
      LisKernels.combine(influence, d, dimensions, rates, rows, susceptibilitySlopes, d);
      for (int column = 0; column < count; column++) {
        targetSlopes[(firstTarget + column) * dimensions + d] =
            susceptibilitySlopes[d * WIDTH + column];
      }
    }
  }
}
