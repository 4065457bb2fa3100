package org.ripplescope.analysis.alignment.percolation;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A weighted mean of the chances from several sources. Validation takes the first source, and lets
 * each further one have half or all of the weight if the hidden anchors clearly gain.
 */
final class Mixture implements AlignmentMethod.Search {
  /** Gives the chances of each account's candidates; with hidden pairs, at least of theirs. */
  interface Source {
    List<SparseVector> chances(Anchors anchors, Pairs hidden, Progress progress);
  }

  private final Function<Anchors, List<Source>> sources;
  private final int sizeB;
  private final Map<Source, Double> weights = new LinkedHashMap<>();

  Mixture(Function<Anchors, List<Source>> sources, int sizeB) {
    this.sources = sources;
    this.sizeB = sizeB;
  }

  @Override
  public CandidateRanking rank(Anchors anchors, Pairs hidden, Progress progress) {
    boolean validating = weights.isEmpty();
    List<Source> used = validating ? sources.apply(anchors) : List.copyOf(weights.keySet());
    List<SparseVector> mixed = List.of();
    double total = 0;
    for (int s = 0; s < used.size(); s++) {
      Source source = used.get(s);
      List<SparseVector> next =
          source.chances(
              anchors, hidden, progress.slice((double) s / used.size(), (s + 1.0) / used.size()));
      double share;
      if (validating) {
        share = s == 0 ? 1 : bestShare(mixed, next, hidden);
        weigh(source, share);
      } else {
        double weight = weights.getOrDefault(source, 0.0);
        total += weight;
        share = weight / total;
      }
      mixed = progress.after(mix(mixed, next, share));
    }
    return CandidateRanking.of(mixed, sizeB, progress);
  }

  @Override
  public Optional<AlignmentMethod.Search> anew() {
    return Optional.of(new Mixture(sources, sizeB));
  }

  private void weigh(Source source, double share) {
    weights.replaceAll((_, weight) -> weight * (1 - share));
    weights.put(source, share);
    weights.values().removeIf(weight -> weight == 0);
  }

  /** A gain in reciprocal rank counts for what it has above its standard error. */
  private static double bestShare(List<SparseVector> mixed, List<SparseVector> next, Pairs hidden) {
    double[] before = reciprocals(mixed::get, hidden);
    double chosen = 0;
    double best = 0;
    for (double share : new double[] {0.5, 1}) {
      double[] gains = reciprocals(a -> mix(mixed.get(a), next.get(a), share), hidden);
      Vectors.addScaled(-1, before, 0, gains, 0, gains.length);
      double clear =
          StatUtils.sum(gains) - Math.sqrt(gains.length * StatUtils.populationVariance(gains));
      if (clear > best) {
        best = clear;
        chosen = share;
      }
    }
    return chosen;
  }

  private static double[] reciprocals(IntFunction<SparseVector> chances, Pairs truth) {
    return Arrays.stream(truth.accountsOfA())
        .mapToDouble(
            a ->
                CandidateRanking.rank(chances.apply(a), truth.ofA(a))
                    .map(Rank::reciprocal)
                    .orElse(0.0))
        .toArray();
  }

  private static List<SparseVector> mix(
      List<SparseVector> first, List<SparseVector> second, double share) {
    return share == 1
        ? second
        : Parallel.map(first.size(), u -> mix(first.get(u), second.get(u), share));
  }

  private static SparseVector mix(SparseVector first, SparseVector second, double share) {
    if (share == 0 || share == 1 || first.size() + second.size() == 0) {
      return share == 0 ? first : second;
    }
    long[] terms = new long[first.size() + second.size()];
    addTerms(first, 1 - share, terms, 0);
    addTerms(second, share, terms, first.size());
    Arrays.sort(terms);
    int[] accounts = new int[terms.length];
    float[] sums = new float[terms.length];
    int count = 0;
    for (long term : terms) {
      int account = (int) (term >> Integer.SIZE);
      count += count > 0 && accounts[count - 1] == account ? 0 : 1;
      accounts[count - 1] = account;
      sums[count - 1] += Float.intBitsToFloat((int) term);
    }
    return new SparseVector(Arrays.copyOf(accounts, count), Arrays.copyOf(sums, count));
  }

  /** Each is an account above the bits of its weighted chance. */
  private static void addTerms(SparseVector row, double share, long[] terms, int from) {
    for (int i = 0; i < row.size(); i++) {
      int bits = Float.floatToRawIntBits((float) (share * row.values()[i]));
      terms[from + i] = (long) row.indices()[i] << Integer.SIZE | Integer.toUnsignedLong(bits);
    }
  }
}
