package org.ripplescope.analysis.cascades.scoring;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ripplescope.evaluation.Accuracy;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.evaluation.Roc;

/** What one test cascade adds to the scores. */
final class CascadeScores {
  /** Of each true next user among the others at that instant. */
  final List<Rank> ranks = new ArrayList<>();

  /** The two sides of the paper's AUC. */
  final DoubleArrayList joined = new DoubleArrayList();

  final DoubleArrayList stayedOut = new DoubleArrayList();

  private final double[] sums = new double[CascadeMetric.values().length];
  private final int[] counts = new int[sums.length];

  /** Counts one case, unless it could not be measured. */
  void add(CascadeMetric measure, double value) {
    if (!Double.isNaN(value)) {
      sums[measure.ordinal()] += value;
      counts[measure.ordinal()]++;
    }
  }

  double sum(CascadeMetric measure) {
    return sums[measure.ordinal()];
  }

  int count(CascadeMetric measure) {
    return counts[measure.ordinal()];
  }

  static int cases(List<CascadeScores> tallies, CascadeMetric measure) {
    return tallies.stream().mapToInt(tally -> tally.count(measure)).sum();
  }

  /** Over all cases; NaN where there is none. */
  static double mean(List<CascadeScores> tallies, CascadeMetric measure) {
    if (measure == CascadeMetric.PAPER_AUC) {
      return Roc.pooledAuc(
          pooled(tallies, tally -> tally.joined), pooled(tallies, tally -> tally.stayedOut));
    }
    return tallies.stream().mapToDouble(tally -> tally.sum(measure)).sum()
        / cases(tallies, measure);
  }

  static Accuracy accuracy(
      List<CascadeScores> model, List<CascadeScores> baseline, CascadeMetric measure) {
    return Accuracy.of(
        model.stream().mapToDouble(tally -> tally.sum(measure)).toArray(),
        baseline.stream().mapToDouble(tally -> tally.sum(measure)).toArray(),
        model.stream().mapToDouble(tally -> tally.count(measure)).toArray(),
        measure.metric().higherIsBetter());
  }

  private static double[] pooled(
      List<CascadeScores> tallies, Function<CascadeScores, DoubleArrayList> side) {
    return tallies.stream().map(side).flatMapToDouble(DoubleArrayList::doubleStream).toArray();
  }
}
