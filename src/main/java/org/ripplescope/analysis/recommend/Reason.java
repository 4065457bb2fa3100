package org.ripplescope.analysis.recommend;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.math.SparseVector;

/**
 * One part of a score.
 *
 * @param shares how the amount divides among the cue's sources, the weightiest first; empty where
 *     it has none
 */
public record Reason(Cue cue, double amount, List<Share> shares) {
  /** What one user, word or post adds. */
  public record Share(int source, double amount) {}

  /** Divides {@code amount} in proportion to {@code parts}. */
  public static Reason divided(Cue cue, double amount, SparseVector parts) {
    double total = IntStream.range(0, parts.size()).mapToDouble(i -> parts.values()[i]).sum();
    double factor = total == 0 || cue.source() == Cue.Source.NONE ? 0 : amount / total;
    List<Share> shares =
        IntStream.range(0, parts.size())
            .mapToObj(i -> new Share(parts.indices()[i], factor * parts.values()[i]))
            .filter(share -> share.amount != 0)
            .sorted(Comparator.comparingDouble(share -> -Math.signum(amount) * share.amount))
            .toList();
    return new Reason(cue, amount, shares);
  }
}
