package org.ripplescope.analysis.alignment.percolation;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A weighted mean of the chances from several sources. Validation takes the first source, and lets
 * each further one have half or all of the weight if the hidden anchors clearly gain.
 */
final class Mixture implements AlignmentMethod.Search {
  /** Gives the chances of each account's candidates. */
  interface Source {
    List<SparseVector> chances(Anchors anchors, Progress progress);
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
              anchors, progress.slice((double) s / used.size(), (s + 1.0) / used.size()));
      double share;
      if (validating) {
        share = s == 0 ? 1 : bestShare(mixed, next, hidden);
        weigh(source, share);
      } else {
        double weight = weights.getOrDefault(source, 0.0);
        total += weight;
        share = weight / total;
      }
      mixed = mix(mixed, next, share);
    }
    return CandidateRanking.of(mixed, sizeB);
  }

  private void weigh(Source source, double share) {
    weights.replaceAll((_, weight) -> weight * (1 - share));
    weights.put(source, share);
    weights.values().removeIf(weight -> weight == 0);
  }

  /** A gain in reciprocal rank counts for what it has above its standard error. */
  private double bestShare(List<SparseVector> mixed, List<SparseVector> next, Pairs hidden) {
    double[] before = reciprocals(mixed, hidden);
    double chosen = 0;
    double best = 0;
    for (double share : new double[] {0.5, 1}) {
      double[] gains = reciprocals(mix(mixed, next, share), hidden);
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

  private static double[] reciprocals(List<SparseVector> chances, Pairs truth) {
    return Arrays.stream(truth.accountsOfA())
        .mapToDouble(
            a ->
                CandidateRanking.rank(chances.get(a), truth.ofA(a))
                    .map(Rank::reciprocal)
                    .orElse(0.0))
        .toArray();
  }

  private List<SparseVector> mix(
      List<SparseVector> first, List<SparseVector> second, double share) {
    if (share == 0 || share == 1) {
      return share == 0 ? first : second;
    }
    SparseMatrix.Builder sum = new SparseMatrix.Builder(first.size(), sizeB);
    for (int u = 0; u < first.size(); u++) {
      add(sum, u, first.get(u), 1 - share);
      add(sum, u, second.get(u), share);
    }
    return Parallel.map(first.size(), sum.build()::row);
  }

  private static void add(SparseMatrix.Builder sum, int u, SparseVector row, double share) {
    for (int i = 0; i < row.size(); i++) {
      sum.add(u, row.indices()[i], share * row.values()[i]);
    }
  }
}
