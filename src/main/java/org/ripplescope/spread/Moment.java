package org.ripplescope.spread;

import java.util.BitSet;
import java.util.List;

/**
 * One run after one of its steps. The seeds have it at step 0.
 *
 * @param ever who has had it
 * @param active who has it now; fewer than {@code ever} only in an epidemic
 * @param fresh who caught it in this step
 * @param recovered who recovered in this step
 * @param attempts every tie from a sender to somebody who could catch it in this step
 */
public record Moment(
    int step, BitSet ever, BitSet active, BitSet fresh, BitSet recovered, List<Attempt> attempts) {
  /**
   * One user's try on another.
   *
   * @param weight the chance of success; under a threshold, the weight of all who press {@code to}
   * @param whole what that weight is a share of
   * @param threshold the share that it takes; NaN where chance decides
   */
  public record Attempt(
      int from, int to, boolean passed, double weight, double whole, double threshold) {
    static Attempt byChance(int from, int to, boolean passed, double chance) {
      return new Attempt(from, to, passed, chance, 1, Double.NaN);
    }
  }
}
