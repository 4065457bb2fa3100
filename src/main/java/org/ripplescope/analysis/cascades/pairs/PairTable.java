package org.ripplescope.analysis.cascades.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Progress;

/**
 * The pairs with a rate above zero, source after source and in order of target.
 *
 * @param first where each source's pairs begin, and at last their number
 * @param probabilities that each link exists; empty from a method that does not say
 */
record PairTable(int[] first, int[] targets, float[] rates, float[] probabilities) {
  static PairTable of(List<Links> incoming, Progress progress) {
    int users = incoming.size();
    int[] first = new int[users + 1];
    for (Links links : incoming) {
      progress.checkCancelled();
      for (int i = 0; i < links.sources().length; i++) {
        first[links.sources()[i] + 1] += links.rates()[i] > 0 ? 1 : 0;
      }
    }
    Arrays.parallelPrefix(first, Integer::sum);
    int pairs = first[users];
    boolean probable = incoming.stream().anyMatch(links -> links.probabilities().length > 0);
    PairTable table =
        new PairTable(first, new int[pairs], new float[pairs], new float[probable ? pairs : 0]);
    int[] next = first.clone();
    for (int target = 0; target < users; target++) {
      progress.checkCancelled();
      Links links = incoming.get(target);
      for (int i = 0; i < links.sources().length; i++) {
        if (links.rates()[i] > 0) {
          int pair = next[links.sources()[i]]++;
          table.targets[pair] = target;
          table.rates[pair] = links.rates()[i];
          if (probable) {
            table.probabilities[pair] = links.probabilities()[i];
          }
        }
      }
    }
    return table;
  }

  static PairTable restore(ModelState state) {
    return new PairTable(
        state.ints("first"),
        state.ints("targets"),
        state.floats("rates"),
        state.floats("probabilities"));
  }

  ModelState state() {
    return ModelState.empty(1)
        .with("first", first)
        .with("targets", targets)
        .with("rates", rates)
        .with("probabilities", probabilities);
  }

  /** For each user, the sums of the rates out of them and into them. */
  LisFactors totals() {
    int users = first.length - 1;
    LisFactors totals = new LisFactors(1, new float[users], new float[users]);
    for (int source = 0; source < users; source++) {
      for (int pair = first[source]; pair < first[source + 1]; pair++) {
        totals.influence()[source] += rates[pair];
        totals.susceptibility()[targets[pair]] += rates[pair];
      }
    }
    return totals;
  }

  double rate(int from, int to) {
    return find(rates, from, to);
  }

  /** The targets of a source's highest rates. */
  int[] strongest(int from, int count) {
    int[] own = IntStream.range(first[from], first[from + 1]).toArray();
    return Arrays.stream(Sorted.top(own, pair -> rates[pair], count))
        .map(pair -> targets[pair])
        .toArray();
  }

  /** NaN from a method that does not say. */
  double probability(int from, int to) {
    return probabilities.length == 0 ? Double.NaN : find(probabilities, from, to);
  }

  private double find(float[] values, int from, int to) {
    int pair = Arrays.binarySearch(targets, first[from], first[from + 1], to);
    return pair < 0 ? 0 : values[pair];
  }
}
