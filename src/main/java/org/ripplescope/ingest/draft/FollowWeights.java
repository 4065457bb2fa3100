package org.ripplescope.ingest.draft;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import org.ripplescope.data.Doubles;

/**
 * The weight of each pair: the sum over its rows. A table without times adds nothing to the pairs
 * of earlier ones if it gives every one of them the weight that it has, for then the files overlap.
 */
final class FollowWeights {
  private final Doubles.Builder sums = new Doubles.Builder();

  /** What the current table says of the pairs that had a weight before it. */
  private final Int2DoubleOpenHashMap added = new Int2DoubleOpenHashMap();

  /** While the table may be an export of ours, each repeated pair's first weight. */
  private final Int2DoubleOpenHashMap firsts = new Int2DoubleOpenHashMap();

  private int earlierPairs;
  private boolean repeatsWeights;
  private boolean timed;

  void beginTable(boolean ownExport) {
    endTable();
    earlierPairs = sums.size();
    repeatsWeights = ownExport;
    timed = false;
  }

  /** A new pair has the next number. */
  void add(int pair, double weight, boolean hasTime) {
    timed |= hasTime;
    if (pair == sums.size()) {
      sums.add(weight);
    } else if (!Double.isNaN(weight) && pair < earlierPairs) {
      repeat(pair, added.getOrDefault(pair, Double.NaN), weight, hasTime);
      added.addTo(pair, weight);
    } else if (!Double.isNaN(weight)) {
      repeat(pair, sums.get(pair), weight, hasTime);
      sums.set(pair, plus(sums.get(pair), weight));
    }
  }

  private void repeat(int pair, double before, double weight, boolean hasTime) {
    if (repeatsWeights && !Double.isNaN(before)) {
      repeatsWeights = hasTime && firsts.computeIfAbsent(pair, _ -> before) == weight;
    }
  }

  private void endTable() {
    if (repeatsWeights) {
      for (int pair : firsts.keySet().toIntArray()) {
        if (pair < earlierPairs) {
          added.put(pair, firsts.get(pair));
        } else {
          sums.set(pair, firsts.get(pair));
        }
      }
    }
    int[] pairs = added.keySet().toIntArray();
    boolean overlaps =
        !timed
            && Arrays.stream(pairs)
                .allMatch(
                    pair -> Double.isNaN(sums.get(pair)) || sums.get(pair) == added.get(pair));
    for (int pair : pairs) {
      sums.set(pair, overlaps ? added.get(pair) : plus(sums.get(pair), added.get(pair)));
    }
    added.clear();
    firsts.clear();
  }

  private static double plus(double sum, double weight) {
    return Double.isNaN(sum) ? weight : sum + weight;
  }

  Doubles build() {
    endTable();
    return sums.build();
  }
}
