package org.ripplescope.analysis.cascades.fast;

import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import java.util.function.IntToDoubleFunction;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Cascades;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * One vector's worth of the dimensions, during a fit. Given each repost's hazard the dimensions are
 * independent, so each such block has a thread and arrays of its own, and even a single huge
 * cascade runs in parallel. Arrays hold {@link #WIDTH} floats for each row of users, step or term.
 */
final class LisDimensionBlock {
  static final int WIDTH = FLOATS.length();

  /**
   * The priors weigh as much as this many average events, without known parents and with all. Known
   * parents tell influence outright, but would tie each susceptibility to a few sources.
   */
  private static final double[] INFLUENCE_PRIOR = {5, 1};

  private static final double[] SUSCEPTIBILITY_PRIOR = {1, 10};

  private static final float LEAST_INFLUENCE = 1e-9f;
  private static final float LEAST_EXPOSURE = 1e-15f;
  private static final int STRETCH = 128 * WIDTH;
  private static final float[] ONES = FloatVector.broadcast(FLOATS, 1).toArray();

  final float[] influence;
  final float[] susceptibility;

  /** The lanes in use; the others only pad the last block, and stay zero. */
  final int used;

  private final UserRows users;
  private final int dimensions;

  /** Where the prior pulls a sentiment's factors; null for the fit to all cascades. */
  private final @Nullable LisDimensionBlock pooled;

  LisDimensionBlock(
      float[] influence,
      float[] susceptibility,
      UserRows users,
      int used,
      int dimensions,
      @Nullable LisDimensionBlock pooled) {
    this.influence = influence;
    this.susceptibility = susceptibility;
    this.users = users;
    this.used = used;
    this.dimensions = dimensions;
    this.pooled = pooled;
  }

  /** A start for one sentiment. */
  LisDimensionBlock branch() {
    return new LisDimensionBlock(
        influence.clone(), susceptibility.clone(), users, used, dimensions, this);
  }

  /** Passes over one set of cascades. */
  final class Passes {
    final LisSweeps sweeps;

    private final int events;
    private final int reposts;
    private final double knownShare;
    private final float[] updated = new float[influence.length];

    Passes(Cascades cascades, LisSteps steps, float[] decay) {
      sweeps = new LisSweeps(steps, decay, users.count());
      events = cascades.events();
      reposts = cascades.reposts();
      knownShare = 1 - (double) steps.unknown().size() / reposts;
    }

    void findHazards(DelayKernel kernel, Progress progress) {
      sweeps.forward(influence, susceptibility, kernel, progress);
    }

    /**
     * Updates the susceptibilities, then the influences given those. The links weigh their reposts
     * over their whole hazard.
     *
     * @return these lanes' part of the integrated hazard before the update
     */
    double update(RowLinks known, RowLinks unknown, Progress progress) {
      sweeps.claimAsTargets(influence, known, unknown);
      double integrated = updateSusceptibility();
      float[] everybody = totals(updated, null, users.sizes());
      sweeps.claimAsSources(susceptibility, known, unknown);
      sweeps.backward(influence, updated, everybody, progress);
      updateInfluence();
      // Only the product of the two is fitted, so left alone their scales drift out of range.
      float[] scale = perLane(lane -> everybody[lane]);
      float[] inverse = perLane(lane -> 1 / everybody[lane]);
      float[] least = perLane(_ -> LEAST_INFLUENCE);
      inStretches(
          (from, to) -> {
            scale(updated, inverse, new float[WIDTH], susceptibility, from, to);
            scale(influence, scale, least, influence, from, to);
          });
      return integrated;
    }

    private double updateSusceptibility() {
      double prior = weight(SUSCEPTIBILITY_PRIOR);
      float usersPerEvent = (float) users.users() / reposts;
      float[] shared = perLane(lane -> sweeps.sharedExposure[lane]);
      Prior lanes =
          new Prior(
              perLane(_ -> pooled == null ? prior / dimensions : 0),
              perLane(lane -> shared[lane] * (pooled == null ? prior * usersPerEvent : 1)),
              pooled == null ? null : pooled.susceptibility);
      inStretches((from, to) -> estimate(susceptibility, shared, lanes, updated, from, to));
      float[] everybody = totals(susceptibility, null, users.sizes());
      float[] beyond = totals(susceptibility, sweeps.exposure, null);
      return Vectors.sumLanes(load(shared, 0).mul(load(everybody, 0)).add(load(beyond, 0)));
    }

    private void updateInfluence() {
      float[] allEvents = totals(influence, sweeps.claims, null);
      float[] allExposure = totals(sweeps.exposure, null, null);
      double share = weight(INFLUENCE_PRIOR) / events;
      Prior lanes =
          new Prior(
              perLane(lane -> pooled == null ? share * allEvents[lane] : 0),
              perLane(lane -> share * allExposure[lane]),
              pooled == null ? null : pooled.influence);
      inStretches((from, to) -> estimate(influence, new float[WIDTH], lanes, influence, from, to));
    }

    /**
     * The posterior mean of a rate: events over exposure, each with its prior's added. The users of
     * a row pool theirs.
     */
    private void estimate(
        float[] rates, float[] shared, Prior prior, float[] estimates, int from, int to) {
      float[] means = prior.means() == null ? rates : prior.means();
      float drawn = prior.means() == null ? 0 : 1;
      for (int at = from; at < to; at += WIDTH) {
        FloatVector weight = load(prior.exposure(), 0);
        float each = 1 / users.sizes()[at / WIDTH];
        FloatVector own = load(sweeps.exposure, at).mul(each).add(load(shared, 0));
        load(sweeps.claims, at)
            .mul(load(rates, at))
            .mul(each)
            .add(load(prior.events(), 0))
            .add(load(means, at).mul(weight).mul(drawn))
            .div(own.abs().add(weight).add(LEAST_EXPOSURE))
            .intoArray(estimates, at);
      }
    }

    private double weight(double[] prior) {
      return prior[0] * Math.pow(prior[1] / prior[0], knownShare);
    }
  }

  /**
   * A gamma prior for each lane.
   *
   * @param means by row, where each has a mean of its own in place of the events
   */
  private record Prior(float[] events, float[] exposure, float @Nullable [] means) {}

  /** Short calls are compiled early, and keep float sums precise. */
  private void inStretches(Parallel.Range work) {
    for (int from = 0; from < influence.length; from += STRETCH) {
      work.run(from, Math.min(influence.length, from + STRETCH));
    }
  }

  /** The sum of each lane over all rows, each times the same cell of others and a row's weight. */
  private float[] totals(float[] rows, float @Nullable [] others, float @Nullable [] weights) {
    float[] totals = new float[WIDTH];
    inStretches((from, to) -> addRows(rows, others, weights, from, to, totals));
    return totals;
  }

  private static void addRows(
      float[] rows,
      float @Nullable [] others,
      float @Nullable [] weights,
      int from,
      int to,
      float[] totals) {
    float[] factors = others == null ? ONES : others;
    int mask = others == null ? 0 : -1;
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int at = from; at < to; at += WIDTH) {
      FloatVector factor = load(factors, at & mask);
      sum = sum.add(load(rows, at).mul(factor).mul(weights == null ? 1 : weights[at / WIDTH]));
    }
    sum.add(load(totals, 0)).intoArray(totals, 0);
  }

  private static void scale(
      float[] rows, float[] factors, float[] least, float[] scaled, int from, int to) {
    for (int at = from; at < to; at += WIDTH) {
      load(rows, at).mul(load(factors, 0)).max(load(least, 0)).intoArray(scaled, at);
    }
  }

  private float[] perLane(IntToDoubleFunction value) {
    float[] values = new float[WIDTH];
    for (int lane = 0; lane < used; lane++) {
      values[lane] = (float) value.applyAsDouble(lane);
    }
    return values;
  }
}
