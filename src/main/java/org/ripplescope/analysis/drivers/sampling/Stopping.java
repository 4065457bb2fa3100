package org.ripplescope.analysis.drivers.sampling;

import java.util.Arrays;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.spread.Objective;

/** When a sample is large enough, and what it then proves. */
final class Stopping {
  /** The sample sizes are 16 · 2^(step/2), for steps up to this. */
  static final int LAST_STEP = 41;

  /** δ is shared by this many events: an upper bound and two lower bounds at each size. */
  private static final int EVENTS = 128;

  /** Sampling goes on past the floor, up to this many times it, while that costs little. */
  private static final int AMPLE = 10;

  private static final double CHEAP_VISITS = 6e6;

  private final double delta;
  private final double confidence;
  private final double target;

  /** How many sets the drivers must cover. The certificate alone leaves 2 to 5% to noise. */
  private final int floor;

  Stopping(double epsilon, double delta, boolean floored, Objective objective) {
    this.delta = delta;
    confidence = Math.log(EVENTS / delta);
    target = 1 - 1 / Math.E - epsilon;
    floor = !floored ? 0 : objective == Objective.EXPOSURE ? 40_000 : 10_000;
  }

  static int size(int step) {
    return (int) (16 * Math.pow(2, step / 2.0));
  }

  /** Whether a sample {@code scale} times the size of the covered one would probably do. */
  boolean suffices(ReverseSample sample, Cover cover, double scale) {
    double covered = scale * cover.covered();
    // Greedy picks what was lucky in its own sample, and a fresh one will show less.
    double luck =
        0.75 * Math.sqrt(scale) * Arrays.stream(cover.gains()).mapToDouble(Math::sqrt).sum();
    boolean ample =
        cover.covered() == sample.size()
            || covered >= AMPLE * floor
            || scale * sample.visits() >= CHEAP_VISITS;
    return covered >= floor && ample && share(covered - luck, scale * cover.bound()) >= target;
  }

  /** Whether the bound is so loose that more sets would hardly prove the target. */
  boolean stalled(Cover cover) {
    return cover.covered() >= 1000 && cover.covered() < (target + 0.04) * cover.bound();
  }

  /** What follows from {@code met} of {@code sets} fresh sets, and the bound on as many others. */
  ChosenDrivers.Certificate certificate(int met, double bound, int sets) {
    double share = share(met, bound);
    return new ChosenDrivers.Certificate(share, delta, sets, share >= target);
  }

  private double share(double met, double bound) {
    double half = Math.sqrt(confidence / 2);
    double root = Math.sqrt(met + 2 * confidence / 9) - half;
    double lower = Math.pow(Math.max(0, root), 2) - confidence / 18;
    double upper = Math.pow(Math.sqrt(bound + confidence / 2) + half, 2);
    return Math.clamp(lower / upper, 0, 1);
  }
}
