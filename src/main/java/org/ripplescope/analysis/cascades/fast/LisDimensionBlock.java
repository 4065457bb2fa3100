package org.ripplescope.analysis.cascades.fast;

import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * One vector's worth of the dimensions, during a fit. Given each event's hazard the dimensions are
 * independent, so each such block has a thread and arrays of its own, and even a single huge
 * cascade runs in parallel. Arrays hold {@link #WIDTH} floats for each row of users, event or term.
 */
final class LisDimensionBlock {
  static final int WIDTH = FLOATS.length();

  private static final int TERMS = DelayKernel.TERMS;

  /**
   * The priors weigh as much as this many average events, without known parents and with all. Known
   * parents tell influence outright, but would tie each susceptibility to a few sources.
   */
  private static final double[] INFLUENCE_PRIOR = {5, 1};

  private static final double[] SUSCEPTIBILITY_PRIOR = {1, 10};

  private static final float LEAST_INFLUENCE = 1e-9f;
  private static final float LEAST_EXPOSURE = 1e-15f;
  private static final int FETCHED = 64;
  private static final int STRETCH = 512 * WIDTH;

  final float[] influence;
  final float[] susceptibility;

  /** For each term and lane, the events credited to it and its exposure in the last pass. */
  final double[] termEvents = new double[TERMS * WIDTH];

  final double[] termExposure = new double[TERMS * WIDTH];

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

  /** The sum of each lane over all rows, in stretches so that floats lose little. */
  private static float[] totals(float[] rows, float @Nullable [] weights) {
    float[] totals = new float[WIDTH];
    for (int from = 0; from < rows.length; from += STRETCH) {
      addRows(rows, weights, from, Math.min(rows.length, from + STRETCH), totals);
    }
    return totals;
  }

  private static void addRows(
      float[] rows, float @Nullable [] weights, int from, int to, float[] totals) {
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int at = from; at < to; at += WIDTH) {
      sum = sum.add(load(rows, at).mul(weights == null ? 1 : weights[at / WIDTH]));
    }
    sum.add(load(totals, 0)).intoArray(totals, 0);
  }

  private static void addLanes(float factor, float[] source, int from, float[] target, int to) {
    load(source, from).mul(factor).add(load(target, to)).intoArray(target, to);
  }

  /** The working space for passes over one set of cascades. */
  final class Sweeps {
    /** These lanes' part of each event's hazard. */
    final float[] hazard;

    private final Cascades cascades;
    private final int[] userAt;
    private final int[] parentAt;
    private final double knownShare;
    private final float[] decay;
    private final float[] credit;
    private final float[] events = new float[influence.length];
    private final float[] exposure = new float[influence.length];
    private final float[] updated = new float[influence.length];
    private final double[] sharedExposure = new double[WIDTH];
    private final float[] sums = new float[TERMS * WIDTH];
    private final float[] exposed = new float[TERMS * WIDTH];
    private final float[] byTerm = new float[2 * TERMS * WIDTH];
    private final float[] total = new float[WIDTH];
    private final float[] spent = new float[WIDTH];
    private final float[] weights = new float[TERMS];
    private final float[] peaks = new float[TERMS];

    @SuppressWarnings("UnusedVariable") // Written so that the compiler keeps the reads.
    private int fetched;

    /** {@code decay} holds each term's decay from each event to the next, or to the end of time. */
    Sweeps(Cascades cascades, EventRows rows, float[] decay) {
      this.cascades = cascades;
      this.decay = decay;
      userAt = rows.user;
      parentAt = rows.parent;
      knownShare = rows.knownShare;
      hazard = new float[cascades.events()];
      credit = new float[cascades.events() * WIDTH];
    }

    /** Finds the hazards, in units of the fastest rate, and every user's exposure. */
    void forward(DelayKernel kernel, Progress progress) {
      for (int r = 0; r < TERMS; r++) {
        weights[r] = (float) kernel.weights().get(r);
        peaks[r] = (float) (kernel.peak(r) / kernel.rates().get(0));
      }
      Arrays.fill(exposure, 0);
      Arrays.fill(sharedExposure, 0);
      for (int c = 0; c < cascades.count(); c++) {
        progress.checkCancelled();
        Arrays.fill(sums, 0);
        Arrays.fill(total, 0);
        for (int event = cascades.start(c); event < cascades.end(c); event++) {
          if (event % FETCHED == 0) {
            fetch(event, event + FETCHED, influence, susceptibility, exposure);
          }
          carryForward(event, c);
        }
        // Everybody is charged up to the end of time at once, and the members get that back.
        for (int event = cascades.start(c); event < cascades.end(c); event++) {
          addLanes(-1, spent, 0, exposure, userAt[event]);
        }
        for (int lane = 0; lane < WIDTH; lane++) {
          sharedExposure[lane] += spent[lane];
        }
      }
    }

    /** Reads these events' rows in a tight loop, where the cache misses overlap. */
    private void fetch(int from, int to, float[]... arrays) {
      for (float[] rows : arrays) {
        for (int event = Math.max(0, from); event < Math.min(to, hazard.length); event++) {
          fetched += Float.floatToRawIntBits(rows[userAt[event]]);
        }
      }
    }

    private void carryForward(int event, int c) {
      FloatVector own = load(influence, userAt[event]);
      FloatVector faded = load(total, 0).add(own);
      faded.intoArray(total, 0);
      FloatVector pressure = FloatVector.zero(FLOATS);
      for (int r = 0; r < TERMS; r++) {
        FloatVector sum = load(sums, r * WIDTH).add(own).mul(decay[event * TERMS + r]);
        sum.intoArray(sums, r * WIDTH);
        pressure = pressure.add(sum.mul(peaks[r]));
        faded = faded.sub(sum.mul(weights[r]));
      }
      faded.intoArray(spent, 0);
      if (event + 1 < cascades.end(c)) {
        int next = userAt[event + 1];
        int parent = parentAt[event + 1];
        // The delay from a known parent is the same in every lane, so it is left to the kernel.
        FloatVector source = parent == Ints.MISSING ? pressure : load(influence, parent);
        FloatVector felt = source.mul(load(susceptibility, next));
        felt.intoArray(credit, (event + 1) * WIDTH);
        hazard[event + 1] = Vectors.sumLanes(felt);
        faded.add(load(exposure, next)).intoArray(exposure, next);
      }
    }

    /**
     * Updates the susceptibilities, then the influences given those.
     *
     * @param inverse one over each event's whole hazard; 0 for a root
     * @return these lanes' part of the integrated hazard before the update
     */
    double update(float[] inverse, Progress progress) {
      Arrays.fill(events, 0);
      for (int event = 0; event < inverse.length; event++) {
        addLanes(inverse[event], credit, event * WIDTH, events, userAt[event]);
      }
      double integrated = updateSusceptibility();
      Arrays.fill(events, 0);
      Arrays.fill(exposure, 0);
      Arrays.fill(termEvents, 0);
      Arrays.fill(termExposure, 0);
      float[] everybody = totals(updated, users.sizes());
      for (int c = 0; c < cascades.count(); c++) {
        progress.checkCancelled();
        backward(c, everybody, inverse);
      }

      updateInfluence();
      rescale(everybody);
      return integrated;
    }

    /** Only the product of the two is fitted, so left alone their scales drift out of range. */
    private void rescale(float[] susceptibilityTotals) {
      for (int lane = 0; lane < WIDTH; lane++) {
        total[lane] = lane < used ? susceptibilityTotals[lane] : 1;
        spent[lane] = lane < used ? LEAST_INFLUENCE : 0;
      }
      for (int at = 0; at < influence.length; at += WIDTH) {
        load(updated, at).div(load(total, 0)).intoArray(susceptibility, at);
        load(influence, at).mul(load(total, 0)).max(load(spent, 0)).intoArray(influence, at);
      }
    }

    private double updateSusceptibility() {
      double prior = weight(SUSCEPTIBILITY_PRIOR);
      float usersPerEvent = (float) users.users() / cascades.reposts();
      float[] shared = perLane(lane -> sharedExposure[lane]);
      estimate(
          updated,
          shared,
          perLane(_ -> pooled == null ? prior / dimensions : 0),
          perLane(lane -> shared[lane] * (pooled == null ? prior * usersPerEvent : 1)),
          pooled == null ? null : pooled.susceptibility);
      float[] everybody = totals(susceptibility, users.sizes());
      FloatVector integrated = load(shared, 0).mul(load(everybody, 0));
      for (int at = 0; at < exposure.length; at += WIDTH) {
        integrated = integrated.add(load(exposure, at).mul(load(susceptibility, at)));
      }
      return Vectors.sumLanes(integrated);
    }

    /**
     * The posterior mean of a rate: events over exposure, each with its prior's added. The users of
     * a row pool theirs.
     */
    private void estimate(
        float[] rates,
        float[] shared,
        float[] priorEvents,
        float[] priorExposure,
        float @Nullable [] priorMeans) {
      for (int at = 0; priorMeans != null && at < rates.length; at += WIDTH) {
        load(priorMeans, at)
            .mul(load(priorExposure, 0))
            .mul(users.sizes()[at / WIDTH])
            .add(load(events, at))
            .intoArray(events, at);
      }
      for (int at = 0; at < rates.length; at += WIDTH) {
        FloatVector weight = load(priorExposure, 0).add(LEAST_EXPOSURE);
        float each = 1 / users.sizes()[at / WIDTH];
        FloatVector own = load(exposure, at).mul(each).add(load(shared, 0));
        load(events, at)
            .mul(each)
            .add(load(priorEvents, 0))
            .div(own.abs().add(weight))
            .intoArray(rates, at);
      }
    }

    private void backward(int c, float[] everybody, float[] inverse) {
      System.arraycopy(everybody, 0, total, 0, WIDTH);
      for (int event = cascades.start(c); event < cascades.end(c); event++) {
        addLanes(-1, updated, userAt[event], total, 0);
      }
      for (int r = 0; r < TERMS; r++) {
        System.arraycopy(total, 0, exposed, r * WIDTH, WIDTH);
      }
      Arrays.fill(sums, 0);
      Arrays.fill(byTerm, 0);
      for (int event = cascades.end(c) - 1; event >= cascades.start(c); event--) {
        if (event % FETCHED == 0) {
          fetch(event - FETCHED, event, influence, susceptibility, exposure, events, updated);
        }
        int parent = parentAt[event];
        if (parent != Ints.MISSING) {
          addLanes(inverse[event], credit, event * WIDTH, events, parent);
        }
        carryBack(event, parent == Ints.MISSING ? inverse[event] : 0);
      }
      for (int i = 0; i < TERMS * WIDTH; i++) {
        termEvents[i] += byTerm[i];
        termExposure[i] += byTerm[TERMS * WIDTH + i];
      }
    }

    private void carryBack(int event, float inverse) {
      int at = userAt[event];
      FloatVector own = load(influence, at);
      FloatVector later = load(total, 0);
      FloatVector joins = load(updated, at);
      FloatVector claims = load(susceptibility, at).mul(inverse);
      FloatVector credited = load(events, at);
      FloatVector reached = load(exposure, at);
      for (int r = 0; r < TERMS; r++) {
        int term = r * WIDTH;
        int second = term + TERMS * WIDTH;
        FloatVector claimed = load(sums, term).mul(decay[event * TERMS + r]);
        FloatVector unreached = load(exposed, term).mul(decay[event * TERMS + r]);
        FloatVector share = claimed.mul(own).mul(peaks[r]);
        FloatVector reach = later.sub(unreached);
        credited = credited.add(share);
        reached = reached.add(reach.mul(weights[r]));
        share.add(load(byTerm, term)).intoArray(byTerm, term);
        reach.mul(own).add(load(byTerm, second)).intoArray(byTerm, second);
        claimed.add(claims).intoArray(sums, term);
        unreached.add(joins).intoArray(exposed, term);
      }
      credited.intoArray(events, at);
      reached.intoArray(exposure, at);
      later.add(joins).intoArray(total, 0);
    }

    private void updateInfluence() {
      float[] allEvents = totals(events, null);
      float[] allExposure = totals(exposure, null);
      double share = weight(INFLUENCE_PRIOR) / cascades.events();
      estimate(
          influence,
          new float[WIDTH],
          perLane(lane -> pooled == null ? share * allEvents[lane] : 0),
          perLane(lane -> share * allExposure[lane]),
          pooled == null ? null : pooled.influence);
    }

    private double weight(double[] prior) {
      return prior[0] * Math.pow(prior[1] / prior[0], knownShare);
    }

    private float[] perLane(IntToDoubleFunction value) {
      float[] values = new float[WIDTH];
      for (int lane = 0; lane < used; lane++) {
        values[lane] = (float) value.applyAsDouble(lane);
      }
      return values;
    }
  }
}
