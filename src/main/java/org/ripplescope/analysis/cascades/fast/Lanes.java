package org.ripplescope.analysis.cascades.fast;

import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Cascades;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * One vector's worth of the dimensions, during a fit. Given each event's hazard the dimensions are
 * independent, so each such block has a thread and arrays of its own, and even a single huge
 * cascade runs in parallel. Arrays hold {@link #WIDTH} floats for each user, event or term.
 */
final class Lanes {
  static final int WIDTH = FLOATS.length();

  private static final int TERMS = Kernel.TERMS;

  /** The prior of an influence weighs as much as this many average events. */
  private static final float PRIOR_EVENTS = 5;

  private static final float LEAST_INFLUENCE = 1e-9f;

  final float[] influence;
  final float[] susceptibility;

  /** For each term of the kernel, the events credited to it and its exposure in the last pass. */
  final double[] termEvents = new double[TERMS];

  final double[] termExposure = new double[TERMS];

  /** The lanes in use; the others only pad the last block, and stay zero. */
  final int used;

  private final int dimensions;

  /** Where the prior pulls a sentiment's factors; null for the fit to all cascades. */
  private final @Nullable Lanes pooled;

  Lanes(
      float[] influence, float[] susceptibility, int used, int dimensions, @Nullable Lanes pooled) {
    this.influence = influence;
    this.susceptibility = susceptibility;
    this.used = used;
    this.dimensions = dimensions;
    this.pooled = pooled;
  }

  /** A start for one sentiment. */
  Lanes branch() {
    return new Lanes(influence.clone(), susceptibility.clone(), used, dimensions, this);
  }

  /** The sum of each lane over all rows. */
  private static double[] totals(float[] rows) {
    double[] totals = new double[WIDTH];
    for (int at = 0; at < rows.length; at += WIDTH) {
      for (int lane = 0; lane < WIDTH; lane++) {
        totals[lane] += rows[at + lane];
      }
    }
    return totals;
  }

  /** The working space for passes over one set of cascades. */
  final class Sweeps {
    /** These lanes' part of each event's hazard. */
    final float[] hazard;

    private final Cascades cascades;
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

    /** {@code decay} holds each term's decay from each event to the next, or to the end of time. */
    Sweeps(Cascades cascades, float[] decay) {
      this.cascades = cascades;
      this.decay = decay;
      hazard = new float[cascades.events()];
      credit = new float[cascades.events() * WIDTH];
    }

    /** Finds the hazards, in units of the fastest rate, and every user's exposure. */
    void forward(Kernel kernel, Progress progress) {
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
          carryForward(event, event + 1 < cascades.end(c));
        }
        // Everybody is charged up to the end of time at once, and the members get that back.
        for (int event = cascades.start(c); event < cascades.end(c); event++) {
          Vectors.addScaled(-1, spent, 0, exposure, cascades.user(event) * WIDTH, WIDTH);
        }
        for (int lane = 0; lane < WIDTH; lane++) {
          sharedExposure[lane] += spent[lane];
        }
      }
    }

    private void carryForward(int event, boolean followed) {
      FloatVector own = load(influence, cascades.user(event) * WIDTH);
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
      if (followed) {
        int next = cascades.user(event + 1) * WIDTH;
        FloatVector felt = pressure.mul(load(susceptibility, next));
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
        Vectors.addScaled(
            inverse[event], credit, event * WIDTH, events, cascades.user(event) * WIDTH, WIDTH);
      }
      double integrated = updateSusceptibility();
      Arrays.fill(events, 0);
      Arrays.fill(exposure, 0);
      Arrays.fill(termEvents, 0);
      Arrays.fill(termExposure, 0);
      double[] everybody = totals(updated);
      for (int c = 0; c < cascades.count(); c++) {
        progress.checkCancelled();
        backward(c, everybody, inverse);
      }

      updateInfluence();
      rescale(everybody);
      return integrated;
    }

    /** Only the product of the two is fitted, so left alone their scales drift out of range. */
    private void rescale(double[] susceptibilityTotals) {
      for (int lane = 0; lane < WIDTH; lane++) {
        total[lane] = lane < used ? (float) susceptibilityTotals[lane] : 1;
        spent[lane] = lane < used ? LEAST_INFLUENCE : 0;
      }
      for (int at = 0; at < influence.length; at += WIDTH) {
        load(updated, at).div(load(total, 0)).intoArray(susceptibility, at);
        load(influence, at).mul(load(total, 0)).max(load(spent, 0)).intoArray(influence, at);
      }
    }

    private double updateSusceptibility() {
      double usersPerEvent = (double) susceptibility.length / WIDTH / reposts();
      double integrated = 0;
      for (int at = 0; at < updated.length; at += WIDTH) {
        for (int lane = 0; lane < used; lane++) {
          int i = at + lane;
          double own = Math.max(0, sharedExposure[lane] + exposure[i]);
          double priorExposure = sharedExposure[lane] * (pooled == null ? usersPerEvent : 1);
          double priorEvents =
              pooled == null ? 1.0 / dimensions : priorExposure * pooled.susceptibility[i];
          integrated += own * susceptibility[i];
          updated[i] =
              priorExposure > 0
                  ? (float) ((events[i] + priorEvents) / (own + priorExposure))
                  : susceptibility[i];
        }
      }
      return integrated;
    }

    private void backward(int c, double[] everybody, float[] inverse) {
      for (int lane = 0; lane < WIDTH; lane++) {
        total[lane] = (float) everybody[lane];
      }
      for (int event = cascades.start(c); event < cascades.end(c); event++) {
        Vectors.addScaled(-1, updated, cascades.user(event) * WIDTH, total, 0, WIDTH);
      }
      for (int r = 0; r < TERMS; r++) {
        System.arraycopy(total, 0, exposed, r * WIDTH, WIDTH);
      }
      Arrays.fill(sums, 0);
      Arrays.fill(byTerm, 0);
      for (int event = cascades.end(c) - 1; event >= cascades.start(c); event--) {
        carryBack(event, inverse[event]);
      }
      for (int i = 0; i < TERMS * WIDTH; i++) {
        termEvents[i / WIDTH] += byTerm[i];
        termExposure[i / WIDTH] += byTerm[TERMS * WIDTH + i];
      }
    }

    private void carryBack(int event, float inverse) {
      int at = cascades.user(event) * WIDTH;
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
      double[] allEvents = totals(events);
      double[] allExposure = totals(exposure);
      double share = PRIOR_EVENTS / cascades.events();
      for (int at = 0; at < influence.length; at += WIDTH) {
        for (int lane = 0; lane < used; lane++) {
          int i = at + lane;
          double priorExposure = share * allExposure[lane];
          double priorEvents =
              pooled == null ? share * allEvents[lane] : priorExposure * pooled.influence[i];
          if (priorExposure > 0) {
            influence[i] =
                (float) ((events[i] + priorEvents) / (Math.max(0, exposure[i]) + priorExposure));
          }
        }
      }
    }

    private int reposts() {
      return cascades.events() - cascades.count();
    }
  }
}
