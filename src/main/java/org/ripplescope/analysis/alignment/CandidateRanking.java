package org.ripplescope.analysis.alignment;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Parallel;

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
  public static CandidateRanking of(List<SparseVector> pairs, int sizeB) {
    SparseMatrix.Builder columns = new SparseMatrix.Builder(sizeB, pairs.size());
    for (int a = 0; a < pairs.size(); a++) {
      SparseVector row = pairs.get(a);
      for (int i = 0; i < row.size(); i++) {
        columns.add(row.indices()[i], a, row.values()[i]);
      }
    }
    SparseMatrix byB = columns.build();
    return new CandidateRanking(
        Parallel.map(pairs.size(), a -> best(pairs.get(a))),
        Parallel.map(sizeB, b -> best(byB.row(b))));
  }

  private static SparseVector best(SparseVector row) {
    return row.top(DEPTH, (_, score) -> score);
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
