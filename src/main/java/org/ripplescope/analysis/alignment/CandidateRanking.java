package org.ripplescope.analysis.alignment;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/**
 * The best candidates of each account with their scores, best first. Anchored accounts neither have
 * candidates nor are any.
 *
 * @param forward the candidates in B of each account of A
 * @param backward the candidates in A of each account of B
 */
public record CandidateRanking(List<SparseVector> forward, List<SparseVector> backward) {
  /** The most candidates that an account keeps. */
  public static final int DEPTH = 100;

  /** Reads both directions from scored pairs, which are listed by their account in A. */
  public static CandidateRanking of(List<SparseVector> pairs, int sizeB, Progress progress) {
    int[] starts = new int[pairs.size() + 1];
    for (int a = 0; a < pairs.size(); a++) {
      starts[a + 1] = starts[a] + pairs.get(a).size();
    }
    int[] accounts = new int[starts[pairs.size()]];
    float[] scores = new float[accounts.length];
    for (int a = 0; a < pairs.size(); a++) {
      SparseVector row = pairs.get(a);
      System.arraycopy(row.indices(), 0, accounts, starts[a], row.size());
      System.arraycopy(row.values(), 0, scores, starts[a], row.size());
    }
    // Transposing puts each row in order, whatever the order before.
    SparseMatrix byB = new SparseMatrix(sizeB, starts, accounts, scores).transpose();
    return new CandidateRanking(
        best(pairs.size(), pairs::get, progress), best(sizeB, byB::row, progress));
  }

  private static List<SparseVector> best(
      int count, IntFunction<SparseVector> rows, Progress progress) {
    SparseVector[] best = SparseVector.empty(count);
    ParallelRows.forEach(
        count,
        () -> rows,
        (own, row) -> {
          SparseVector all = own.apply(row);
          if (all.size() > 0) {
            best[row] = all.top(DEPTH, (_, score) -> score);
          }
        },
        progress);
    return List.of(best);
  }

  /** The place of an account in a list of candidates; negative where it is not listed. */
  public static int place(SparseVector candidates, int account) {
    int place = candidates.size() - 1;
    while (place >= 0 && candidates.indices()[place] != account) {
      place--;
    }
    return place;
  }

  /** The rank of the true account in a list of candidates; empty where it is not listed. */
  public static Optional<Rank> rank(SparseVector candidates, int truth) {
    int place = place(candidates, truth);
    double[] scores = new double[candidates.size()];
    Arrays.setAll(scores, i -> candidates.values()[i]);
    return place < 0 ? Optional.empty() : Optional.of(Rank.of(scores, scores.length, place));
  }
}
