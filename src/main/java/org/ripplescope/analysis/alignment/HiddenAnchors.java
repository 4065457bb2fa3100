package org.ripplescope.analysis.alignment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Bits;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Streams;

/** The known anchors that validation hides, in folds. */
public record HiddenAnchors(List<Pairs> folds) {
  /** A check on fewer pairs is rough. */
  public static final int ENOUGH = 100;

  private static final int PARTS = 4;

  /**
   * The anchors that a split has set aside, or else as many quarters as make enough.
   *
   * @param validation the anchors of a split, by their accounts in A
   */
  public static HiddenAnchors of(Pairs known, Ints validation, long seed) {
    if (validation.size() > 0) {
      return new HiddenAnchors(List.of(known.filter(Bits.of(validation.stream())::get)));
    }
    List<Pairs> folds = new ArrayList<>();
    for (int n = 0; quarters(known, n, seed).size() < Math.min(ENOUGH, known.size()); n++) {
      folds.add(quarters(known, n + 1, seed).without(quarters(known, n, seed)));
    }
    return new HiddenAnchors(folds);
  }

  /** The first quarters of one random order. */
  public static Pairs quarters(Pairs known, int count, long seed) {
    return known.sample(count * Math.ceilDiv(known.size(), PARTS), Streams.of(seed, -1));
  }

  public Pairs all() {
    return folds.stream().reduce(Pairs::plus).orElseThrow();
  }

  /** From a ranking for each fold, each hidden account's candidates in the fold that hid it. */
  public List<SparseVector> candidates(List<CandidateRanking> rankings) {
    List<SparseVector> lists = new ArrayList<>(rankings.getFirst().forward());
    for (int fold = 1; fold < folds.size(); fold++) {
      List<SparseVector> own = rankings.get(fold).forward();
      IntStream.of(folds.get(fold).accountsOfA()).forEach(a -> lists.set(a, own.get(a)));
    }
    return lists;
  }
}
