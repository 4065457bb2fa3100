package org.ripplescope.analysis.cascades.fast;

import static org.ripplescope.analysis.cascades.fast.DelayKernel.TERMS;

import java.util.Arrays;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Progress;

/**
 * Parents from timing alone, as a branching (Hawkes) process: a member sets off reposts at their
 * own pull times a kernel, one for roots and one for the others. With one number for each user it
 * cannot learn chance pairs as LIS does, and its EM needs no random start.
 *
 * @param pulls by user; 1 is usual
 */
public record TimingParents(DelayKernel ofRoot, DelayKernel ofOthers, float[] pulls) {
  private static final int PASSES = 40;

  /** The prior of a pull weighs as much as this many reposts. */
  private static final double PRIOR_REPOSTS = 3;

  /** And that of a term of a kernel, which keeps every delay possible. */
  private static final double PRIOR_OF_TERM = 0.01;

  public static TimingParents fit(CascadeData data, Progress progress) {
    Cascades cascades = data.cascades();
    DelayKernel start = DelayKernel.spanning(cascades);
    float[] decay = start.decays(cascades.starts(), cascades.times(), data.lastTime(), progress);
    float[] pulls = new float[data.userCount()];
    Arrays.fill(pulls, 1);
    TimingParents model = new TimingParents(start, start, pulls);
    for (int pass = 0; pass < PASSES; pass++) {
      progress.update((double) pass / PASSES);
      Pass sums = new Pass(model, cascades, decay);
      for (int c = 0; c < cascades.count(); c++) {
        sums.add(c);
      }
      // In turns, since both moving at once would overshoot.
      model = pass % 2 == 0 ? sums.withKernels() : sums.withPulls();
    }
    return model;
  }

  public static TimingParents restore(ModelState state) {
    Doubles rates = Doubles.of(state.doubles("rates"));
    return new TimingParents(
        new DelayKernel(rates, Doubles.of(state.doubles("root"))),
        new DelayKernel(rates, Doubles.of(state.doubles("others"))),
        state.floats("pulls"));
  }

  public ModelState state() {
    return ModelState.empty(1)
        .with("rates", ofRoot.rates().toArray())
        .with("root", ofRoot.weights().toArray())
        .with("others", ofOthers.weights().toArray())
        .with("pulls", pulls);
  }

  /** Fills in each member's hazard on whoever joins at this time. */
  public void score(Members members, double time, double[] scores) {
    for (int i = 0; i < members.size(); i++) {
      double pull = members.user(i) == Ints.MISSING ? 1 : pulls[members.user(i)];
      scores[i] = pull * (i == 0 ? ofRoot : ofOthers).density(time - members.time(i));
    }
  }

  /** The reposts credited to each parameter, and its exposure. Terms of the root come first. */
  private static final class Pass {
    private final TimingParents model;
    private final Cascades cascades;
    private final float[] decay;
    private final double[] peaks = new double[2 * TERMS];
    private final double[] weights = new double[2 * TERMS];
    private final double[] termEvents = new double[2 * TERMS];
    private final double[] termExposure = new double[2 * TERMS];
    private final double[] userEvents;
    private final double[] userExposure;

    Pass(TimingParents model, Cascades cascades, float[] decay) {
      this.model = model;
      this.cascades = cascades;
      this.decay = decay;
      Arrays.setAll(peaks, t -> (t < TERMS ? model.ofRoot : model.ofOthers).peak(t % TERMS));
      Arrays.setAll(
          weights, t -> (t < TERMS ? model.ofRoot : model.ofOthers).weights().get(t % TERMS));
      userEvents = new double[model.pulls.length];
      userExposure = new double[model.pulls.length];
    }

    void add(int c) {
      int root = cascades.start(c);
      double[] inverse = new double[cascades.size(c)];
      double[] active = new double[2 * TERMS];
      for (int event = root; event + 1 < cascades.end(c); event++) {
        double hazard = Double.MIN_NORMAL;
        for (int r = 0; r < TERMS; r++) {
          active[event == root ? r : TERMS + r] += model.pulls[cascades.user(event)];
          active[r] *= decay[event * TERMS + r];
          active[TERMS + r] *= decay[event * TERMS + r];
          hazard += peaks[r] * active[r] + peaks[TERMS + r] * active[TERMS + r];
        }
        if (cascades.parent(event + 1) == Ints.MISSING) {
          inverse[event + 1 - root] = 1 / hazard;
        } else {
          creditParent(root, event + 1);
        }
      }
      double[] claims = new double[TERMS];
      double[] unspent = new double[TERMS];
      Arrays.fill(unspent, 1);
      for (int event = cascades.end(c) - 1; event >= root; event--) {
        int user = cascades.user(event);
        for (int r = 0; r < TERMS; r++) {
          int term = event == root ? r : TERMS + r;
          claims[r] *= decay[event * TERMS + r];
          unspent[r] *= decay[event * TERMS + r];
          double credit = model.pulls[user] * peaks[term] * claims[r];
          termEvents[term] += credit;
          userEvents[user] += credit;
          termExposure[term] += model.pulls[user] * (1 - unspent[r]);
          userExposure[user] += weights[term] * (1 - unspent[r]);
          claims[r] += inverse[event - root];
        }
      }
    }

    private void creditParent(int root, int event) {
      int parent = root + cascades.parent(event);
      DelayKernel kernel = parent == root ? model.ofRoot : model.ofOthers;
      double delay = cascades.time(event) - cascades.time(parent);
      double density = kernel.density(delay);
      userEvents[cascades.user(parent)]++;
      for (int r = 0; r < TERMS; r++) {
        termEvents[parent == root ? r : TERMS + r] +=
            kernel.peak(r) * kernel.decay(r, delay) / density;
      }
    }

    TimingParents withKernels() {
      return new TimingParents(kernel(0), kernel(TERMS), model.pulls);
    }

    private DelayKernel kernel(int first) {
      return new DelayKernel(
          model.ofRoot.rates(),
          Doubles.generate(
              TERMS, r -> (PRIOR_OF_TERM + termEvents[first + r]) / (1 + termExposure[first + r])));
    }

    TimingParents withPulls() {
      float[] pulls = new float[userEvents.length];
      for (int user = 0; user < pulls.length; user++) {
        pulls[user] =
            (float) ((PRIOR_REPOSTS + userEvents[user]) / (PRIOR_REPOSTS + userExposure[user]));
      }
      return new TimingParents(model.ofRoot, model.ofOthers, pulls);
    }
  }
}
