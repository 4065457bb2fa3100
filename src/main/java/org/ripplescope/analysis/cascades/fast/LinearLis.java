package org.ripplescope.analysis.cascades.fast;

import java.util.function.IntToDoubleFunction;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Vectors;

/**
 * A fitted fast LIS for one class: u passes a post to v with the hazard I_u·S_v × kernel(delay).
 * Each dimension of S sums to 1 over the users, so the L1 norm of I_u is the number of direct
 * reposts that u can expect.
 *
 * @param meanInfluence stands in for the influence of a user whom the model does not know
 */
public record LinearLis(LisFactors factors, DelayKernel kernel, float[] meanInfluence) {

  static LinearLis of(LisFactors factors, DelayKernel kernel) {
    int dimensions = factors.dimensions();
    int users = factors.influence().length / dimensions;
    float[] meanInfluence = new float[dimensions];
    for (int user = 0; user < users; user++) {
      Vectors.addScaled(
          1f / users, factors.influence(), user * dimensions, meanInfluence, 0, dimensions);
    }
    return new LinearLis(factors, kernel, meanInfluence);
  }

  public static LinearLis restore(ModelState state) {
    return LinearLis.of(
        new LisFactors(
            (int) state.number("dimensions"),
            state.floats("influence"),
            state.floats("susceptibility")),
        new DelayKernel(Doubles.of(state.doubles("rates")), Doubles.of(state.doubles("weights"))));
  }

  public ModelState state() {
    return ModelState.empty(1)
        .with("dimensions", factors.dimensions())
        .with("influence", factors.influence())
        .with("susceptibility", factors.susceptibility())
        .with("rates", kernel.rates().toArray())
        .with("weights", kernel.weights().toArray());
  }

  /** I·S. Either user may be {@link Ints#MISSING}, for an average one. */
  public double rate(int from, int to) {
    int dimensions = factors.dimensions();
    float[] rows = from == Ints.MISSING ? meanInfluence : factors.influence();
    return felt(rows, Math.max(from, 0) * dimensions, to);
  }

  private double felt(float[] influence, int from, int user) {
    int dimensions = factors.dimensions();
    if (user != Ints.MISSING) {
      return Vectors.dot(influence, from, factors.susceptibility(), user * dimensions, dimensions);
    }
    double total = 0;
    for (int d = 0; d < dimensions; d++) {
      total += influence[from + d];
    }
    return total * dimensions / factors.susceptibility().length;
  }

  /** Fills in each member's hazard on a user who joins at this time. */
  public void scoreParents(Members members, int user, double time, double[] scores) {
    for (int i = 0; i < members.size(); i++) {
      scores[i] = rate(members.user(i), user) * kernel.density(time - members.time(i));
    }
  }

  /** Follows a list of members that grows. */
  public Pressure pressure(Members members) {
    return new Pressure(members);
  }

  /** The influence of a cascade's members, summed for each term of the kernel. */
  public final class Pressure {
    private final int dimensions = factors.dimensions();
    private final float[] sums = new float[DelayKernel.TERMS * dimensions];
    private final float[] whole = new float[dimensions];
    private final Members members;
    private int absorbed;

    private Pressure(Members members) {
      this.members = members;
    }

    /**
     * Each user's hazard at this time. Where the time is NaN, their hazard averaged over a wait
     * like the cascade's recent ones.
     */
    public IntToDoubleFunction hazards(double time) {
      double wait = members.recentGap();
      IntToDoubleFunction left =
          Double.isNaN(time)
              ? r -> 1 / (1 + kernel.rates().get(r) * wait)
              : r -> kernel.decay(r, time - members.lastTime());
      // Floats hold the hazard in units of the fastest rate, whatever the clock counts.
      double unit = kernel.rates().get(0);
      float[] influence = blend(r -> kernel.peak(r) / unit * left.applyAsDouble(r));
      return user -> unit * felt(influence, 0, user);
    }

    /** Each user's hazard, integrated up to this time. */
    IntToDoubleFunction exposures(double time) {
      float[] spent =
          blend(r -> -kernel.weights().get(r) * kernel.decay(r, time - members.lastTime()));
      Vectors.addScaled(1, whole, 0, spent, 0, dimensions);
      return user -> Math.max(0, felt(spent, 0, user));
    }

    private float[] blend(IntToDoubleFunction weight) {
      for (; absorbed < members.size(); absorbed++) {
        absorb(members.user(absorbed), members.gapBefore(absorbed));
      }
      float[] blend = new float[dimensions];
      for (int r = 0; r < DelayKernel.TERMS; r++) {
        Vectors.addScaled(
            (float) weight.applyAsDouble(r), sums, r * dimensions, blend, 0, dimensions);
      }
      return blend;
    }

    private void absorb(int user, double gap) {
      float[] rows = user == Ints.MISSING ? meanInfluence : factors.influence();
      int from = Math.max(user, 0) * dimensions;
      Vectors.addScaled(1, rows, from, whole, 0, dimensions);
      for (int r = 0; r < DelayKernel.TERMS; r++) {
        Vectors.scale((float) kernel.decay(r, gap), sums, r * dimensions, dimensions);
        Vectors.addScaled(1, rows, from, sums, r * dimensions, dimensions);
      }
    }
  }
}
