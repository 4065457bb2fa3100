package org.ripplescope.analysis.alignment.scoring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Filters;
import org.ripplescope.math.Streams;

/** Sets the overlap λ = 2 · pairs / (accounts of A + accounts of B) by deleting random accounts. */
final class Overlap {
  private Overlap() {}

  /**
   * To lower it, pairs lose one of their accounts, in A and in B by turns; to raise it, accounts in
   * no pair go. An account that is left without any row goes too, so the result is close, not
   * exact.
   */
  static List<Dataset> set(List<Dataset> datasets, Pairs pairs, double overlap, long seed) {
    int sizeA = datasets.getFirst().users().size();
    int accounts = sizeA + datasets.getLast().users().size();
    UniformRandomProvider random = Streams.of(seed, -2);
    BitSet deleted = new BitSet();
    double excess = 2.0 * pairs.size() - overlap * accounts;
    if (excess > 0) {
      int[] paired = ArraySampler.shuffle(random, pairs.accountsOfA());
      for (int i = 0; i < Math.round(excess / (2 - overlap)); i++) {
        deleted.set(i % 2 == 0 ? paired[i] : sizeA + pairs.ofA(paired[i]));
      }
    } else {
      int[] single =
          IntStream.range(0, accounts)
              .filter(x -> x < sizeA ? !pairs.hasA(x) : !pairs.hasB(x - sizeA))
              .toArray();
      Arrays.stream(ArraySampler.shuffle(random, single))
          .limit(Math.round(-excess / overlap))
          .forEach(deleted::set);
    }
    return List.of(
        Filters.withoutUsers(datasets.getFirst(), deleted.get(0, sizeA)),
        Filters.withoutUsers(datasets.getLast(), deleted.get(sizeA, accounts)));
  }
}
