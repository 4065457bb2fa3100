package org.ripplescope.analysis.alignment;

import java.util.List;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/** Finds the accounts with the most similar profiles, through an inverted index. */
public final class ProfileIndex {
  /** A token that more accounts have is too common to look candidates up by. */
  private static final int MOST_HOLDERS = 1000;

  private ProfileIndex() {}

  /**
   * For each row of one side, the {@code k} rows of the other with the highest sum of cosines.
   *
   * @param from the profiles of the side that asks
   * @param among the same profiles of the side that is searched
   */
  public static SparseVector[] nearest(
      int rows, List<SparseMatrix> from, List<SparseMatrix> among, int k, Progress progress) {
    SparseVector[] nearest = SparseVector.empty(rows);
    if (from.isEmpty()) {
      return nearest;
    }
    List<SparseMatrix> indexes = among.stream().map(SparseMatrix::transpose).toList();
    ParallelRows.forEach(
        rows,
        () -> new SparseAccumulator(among.getFirst().rows()),
        (sums, row) -> {
          for (int p = 0; p < from.size(); p++) {
            SparseMatrix own = from.get(p);
            for (int entry = own.start(row); entry < own.end(row); entry++) {
              if (indexes.get(p).length(own.column(entry)) <= MOST_HOLDERS) {
                sums.add(indexes.get(p), own.column(entry), own.value(entry));
              }
            }
          }
          nearest[row] = sums.drain().top(k, (_, sum) -> sum);
        },
        progress);
    return nearest;
  }

  /** For each account of A, the {@code k} of B that are most like it. */
  public static SparseVector[] nearest(
      NetworkPair networks, List<TokenProfile> profiles, int k, Progress progress) {
    List<TokenProfile> sharp =
        profiles.stream().filter(p -> p.source() != TokenProfile.Source.MONTHS).toList();
    return nearest(
        networks.a().size(),
        sharp.stream().map(TokenProfile::a).toList(),
        sharp.stream().map(TokenProfile::b).toList(),
        k,
        progress);
  }
}
