package org.ripplescope.analysis.cascades.fast;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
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
 */
public final class LinearLis {
  private final LisFactors factors;
  private final UserRows rows;
  private final DelayKernel kernel;

  /** Stands in for the influence of a user whom the model does not know. */
  private final float[] meanInfluence;

  /** {@code factors} has a vector for each of the {@code rows}. */
  LinearLis(LisFactors factors, UserRows rows, DelayKernel kernel) {
    this.factors = factors;
    this.rows = rows;
    this.kernel = kernel;
    int dimensions = factors.dimensions();
    meanInfluence = new float[dimensions];
    for (int row = 0; row < rows.count(); row++) {
      Vectors.addScaled(
          rows.sizes()[row] / rows.users(),
          factors.influence(),
          row * dimensions,
          meanInfluence,
          0,
          dimensions);
    }
  }

  public static LinearLis restore(ModelState state) {
    int dimensions = (int) state.number("dimensions");
    float[] influence = state.floats("influence");
    // Before format 3 every user had a row.
    int[] rows =
        state.ints().containsKey("rows")
            ? state.ints("rows")
            : IntStream.range(0, influence.length / dimensions).toArray();
    return new LinearLis(
        new LisFactors(dimensions, influence, state.floats("susceptibility")),
        UserRows.of(rows),
        new DelayKernel(Doubles.of(state.doubles("rates")), Doubles.of(state.doubles("weights"))));
  }

  public ModelState state() {
    return ModelState.empty(1)
        .with("dimensions", factors.dimensions())
        .with("rows", rows.ofUser())
        .with("influence", factors.influence())
        .with("susceptibility", factors.susceptibility())
        .with("rates", kernel.rates().toArray())
        .with("weights", kernel.weights().toArray());
  }

  DelayKernel kernel() {
    return kernel;
  }

  /** Each user's L1 norms, as factors of one dimension. */
  LisFactors norms() {
    return new LisFactors(
        1, byUser(factors.influenceNorms()), byUser(factors.susceptibilityNorms()));
  }

  private float[] byUser(double[] byRow) {
    float[] values = new float[rows.users()];
    for (int user = 0; user < values.length; user++) {
      values[user] = (float) byRow[rows.ofUser()[user]];
    }
    return values;
  }

  /** I·S. Either user may be {@link Ints#MISSING}, for an average one. */
  public double rate(int from, int to) {
    return from == Ints.MISSING
        ? felt(meanInfluence, 0, to)
        : felt(factors.influence(), at(from), to);
  }

  /** Where the user's vectors start. */
  private int at(int user) {
    return rows.ofUser()[user] * factors.dimensions();
  }

  private double felt(float[] influence, int from, int user) {
    int dimensions = factors.dimensions();
    if (user != Ints.MISSING) {
      return Vectors.dot(influence, from, factors.susceptibility(), at(user), dimensions);
    }
    double total = 0;
    for (int d = 0; d < dimensions; d++) {
      total += influence[from + d];
    }
    return total / rows.users();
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
      float[] vectors = user == Ints.MISSING ? meanInfluence : factors.influence();
      int from = user == Ints.MISSING ? 0 : at(user);
      Vectors.addScaled(1, vectors, from, whole, 0, dimensions);
      for (int r = 0; r < DelayKernel.TERMS; r++) {
        Vectors.scale((float) kernel.decay(r, gap), sums, r * dimensions, dimensions);
        Vectors.addScaled(1, vectors, from, sums, r * dimensions, dimensions);
      }
    }
  }
}
