package org.ripplescope.analysis.cascades.fast;

import static org.ripplescope.analysis.cascades.fast.DelayKernel.TERMS;
import static org.ripplescope.analysis.cascades.fast.LisDimensionBlock.WIDTH;
import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import org.ripplescope.task.Progress;

/**
 * The E step of one {@link LisDimensionBlock}: sweeps along the cascades, which find the reposts
 * that each factor claims and how long it was exposed.
 */
final class LisSweeps {
  /** These lanes' part of the hazard of each repost, by whether its parent is known. */
  final float[] knownHazard;

  final float[] unknownHazard;

  /** For each term and lane, the events credited to it and its exposure in the last pass. */
  final double[] termEvents = new double[TERMS * WIDTH];

  final double[] termExposure = new double[TERMS * WIDTH];

  /** By row. A factor times its claim is the reposts that are credited to it. */
  final float[] claims;

  /** By row, beyond the {@link #sharedExposure} of a susceptibility. */
  final float[] exposure;

  final double[] sharedExposure = new double[WIDTH];

  private final LisSteps steps;
  private final RowLinks fromMembers;
  private final float[] decay;

  /** By step: the earlier members' pull on whoever joins, and later that user's claim. */
  private final float[] pressure;

  /** By step of one cascade: sums over its users, and then what each of them gets back. */
  private final float[] own;

  private final float[] other;

  private final float[] sums = new float[TERMS * WIDTH];
  private final float[] exposed = new float[TERMS * WIDTH];
  private final float[] byTerm = new float[2 * TERMS * WIDTH];
  private final float[] total = new float[WIDTH];
  private final float[] weights = new float[TERMS];
  private final float[] peaks = new float[TERMS];

  /** {@code decay} holds each term's decay from each step to the next, or to the end of time. */
  LisSweeps(LisSteps steps, float[] decay, int rows) {
    this.steps = steps;
    this.decay = decay;
    fromMembers = steps.members().reversed();
    knownHazard = new float[steps.known().size()];
    unknownHazard = new float[steps.unknown().size()];
    claims = new float[rows * WIDTH];
    exposure = new float[claims.length];
    pressure = new float[(steps.times().length + 1) * WIDTH];
    int longest = IntStream.range(0, steps.cascades()).map(steps::size).max().orElse(0);
    own = new float[(longest + 1) * WIDTH];
    other = new float[own.length];
  }

  /** Finds the hazards, in units of the fastest rate, and the exposure of each susceptibility. */
  void forward(float[] influence, float[] susceptibility, DelayKernel kernel, Progress progress) {
    for (int r = 0; r < TERMS; r++) {
      weights[r] = (float) kernel.weights().get(r);
      peaks[r] = (float) (kernel.peak(r) / kernel.rates().get(0));
    }
    Arrays.fill(exposure, 0);
    Arrays.fill(sharedExposure, 0);
    for (int c = 0; c < steps.cascades(); c++) {
      progress.checkCancelled();
      forward(c, influence);
    }
    // The delay from a known parent is the same in every lane, so it is left to the kernel.
    steps.known().dots(influence, susceptibility, knownHazard);
    steps.unknown().dots(pressure, susceptibility, unknownHazard);
  }

  private void forward(int c, float[] influence) {
    int size = steps.size(c);
    gather(c, influence, own);
    Arrays.fill(sums, 0);
    Arrays.fill(total, 0);
    Arrays.fill(other, 0, WIDTH, 0);
    for (int step = 0; step < size; step++) {
      carryForward(steps.start()[c] + step, step * WIDTH);
    }
    // Everybody is charged up to the end of time at once, and the members get that back.
    for (int step = 0; step < size; step++) {
      subtract(other, size * WIDTH, other, step * WIDTH);
    }
    for (int lane = 0; lane < WIDTH; lane++) {
      sharedExposure[lane] += other[size * WIDTH + lane];
    }
    scatter(c, other, exposure);
  }

  /** Leaves the pressure at the next step, and in {@link #other} the exposure up to it. */
  private void carryForward(int step, int at) {
    FloatVector joined = load(own, at);
    FloatVector faded = load(total, 0).add(joined);
    faded.intoArray(total, 0);
    FloatVector pull = FloatVector.zero(FLOATS);
    for (int r = 0; r < TERMS; r++) {
      FloatVector sum = load(sums, r * WIDTH).add(joined).mul(decay[step * TERMS + r]);
      sum.intoArray(sums, r * WIDTH);
      pull = pull.add(sum.mul(peaks[r]));
      faded = faded.sub(sum.mul(weights[r]));
    }
    pull.intoArray(pressure, (step + 1) * WIDTH);
    faded.intoArray(other, at + WIDTH);
  }

  /** Finds the claims of the susceptibilities. The links weigh their reposts over their hazard. */
  void claimAsTargets(float[] influence, RowLinks known, RowLinks unknown) {
    Arrays.fill(claims, 0);
    known.carry(influence, claims);
    unknown.carry(pressure, claims);
  }

  /** The same for the influences, less what {@link #backward} adds for unknown parents. */
  void claimAsSources(float[] susceptibility, RowLinks known, RowLinks unknown) {
    Arrays.fill(claims, 0);
    Arrays.fill(pressure, 0);
    known.reversed().carry(susceptibility, claims);
    unknown.reversed().carry(susceptibility, pressure);
  }

  /**
   * Completes the claims of the influences, and finds their exposure and that of the terms.
   *
   * @param everybody the sum of the susceptibilities
   */
  void backward(float[] influence, float[] susceptibility, float[] everybody, Progress progress) {
    Arrays.fill(exposure, 0);
    Arrays.fill(termEvents, 0);
    Arrays.fill(termExposure, 0);
    for (int c = 0; c < steps.cascades(); c++) {
      progress.checkCancelled();
      gather(c, influence, own);
      gather(c, susceptibility, other);
      backward(c, everybody);
      if (steps.inferred().get(c)) {
        scatter(c, own, claims);
      }
      scatter(c, other, exposure);
    }
  }

  private void backward(int c, float[] everybody) {
    System.arraycopy(everybody, 0, total, 0, WIDTH);
    for (int step = 0; step < steps.size(c); step++) {
      subtract(other, step * WIDTH, total, 0);
    }
    for (int r = 0; r < TERMS; r++) {
      System.arraycopy(total, 0, exposed, r * WIDTH, WIDTH);
    }
    Arrays.fill(sums, 0);
    Arrays.fill(byTerm, 0);
    for (int step = steps.size(c) - 1; step >= 0; step--) {
      carryBack(steps.start()[c] + step, step * WIDTH);
    }
    for (int i = 0; i < TERMS * WIDTH; i++) {
      termEvents[i] += byTerm[i];
      termExposure[i] += byTerm[TERMS * WIDTH + i];
    }
  }

  /** Turns a step's influence into its claim, and its susceptibility into the former's exposure. */
  private void carryBack(int step, int at) {
    FloatVector influence = load(own, at);
    FloatVector joins = load(other, at);
    FloatVector later = load(total, 0);
    FloatVector claim = load(pressure, step * WIDTH);
    FloatVector credited = FloatVector.zero(FLOATS);
    FloatVector reached = credited;
    for (int r = 0; r < TERMS; r++) {
      int term = r * WIDTH;
      int second = term + TERMS * WIDTH;
      FloatVector claimed = load(sums, term).mul(decay[step * TERMS + r]);
      FloatVector unreached = load(exposed, term).mul(decay[step * TERMS + r]);
      FloatVector share = claimed.mul(peaks[r]);
      FloatVector reach = later.sub(unreached);
      credited = credited.add(share);
      reached = reached.add(reach.mul(weights[r]));
      share.mul(influence).add(load(byTerm, term)).intoArray(byTerm, term);
      reach.mul(influence).add(load(byTerm, second)).intoArray(byTerm, second);
      claimed.add(claim).intoArray(sums, term);
      unreached.add(joins).intoArray(exposed, term);
    }
    credited.intoArray(own, at);
    reached.intoArray(other, at);
    later.add(joins).intoArray(total, 0);
  }

  private void gather(int c, float[] byRow, float[] byStep) {
    Arrays.fill(byStep, 0, steps.size(c) * WIDTH, 0);
    fromMembers.carry(steps.firstMember()[c], steps.firstMember()[c + 1], byRow, byStep);
  }

  private void scatter(int c, float[] byStep, float[] byRow) {
    steps.members().carry(steps.firstMember()[c], steps.firstMember()[c + 1], byStep, byRow);
  }

  private static void subtract(float[] source, int from, float[] target, int to) {
    load(target, to).sub(load(source, from)).intoArray(target, to);
  }
}
