package org.ripplescope.analysis.cascades;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Bounds;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/** The share of users whose true influence and rank lie within the default method's intervals. */
public record IntervalCoverage(double ofValues, double ofRanks) {
  /** On {@link BranchingCascades} of this size, with a share of the parents hidden. */
  public static IntervalCoverage of(
      int users, int cascades, double size, double hidden, long seed) {
    BranchingCascades process = new BranchingCascades(users, 0.8, size, seed);
    Dataset data = Scripts.hidingParents(process.dataset(cascades), hidden);
    double[] byUser = process.truth(100 * cascades);
    Table table =
        Scripts.fit("ranker", data)
            .report(Inputs.of(data), Progress.NONE)
            .mainTable()
            .orElseThrow();
    double[] truth =
        ((Column.Text) table.column("user")).codes().stream().mapToDouble(u -> byUser[u]).toArray();
    return new IntervalCoverage(
        share(table, "influence", row -> truth[row]),
        share(
            table, "rank", row -> 1.0 + Arrays.stream(truth).filter(t -> t > truth[row]).count()));
  }

  private static double share(Table table, String column, IntToDoubleFunction truth) {
    Bounds bounds = ((Column.Numbers) table.column(column)).bounds();
    return IntStream.range(0, table.rows())
            .filter(row -> bounds.low().get(row) <= truth.applyAsDouble(row))
            .filter(row -> truth.applyAsDouble(row) <= bounds.high().get(row))
            .count()
        / (double) table.rows();
  }
}
