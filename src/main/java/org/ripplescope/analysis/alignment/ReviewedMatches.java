package org.ripplescope.analysis.alignment;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;

/**
 * A run's matches under the user's decisions, which always have the last word.
 *
 * @param rejected ones for the rejected pairs, a row for each account of A
 * @param matches the matches that no decision has confirmed or overruled
 */
public record ReviewedMatches(
    AlignmentModel model, Pairs accepted, SparseMatrix rejected, Pairs matches) {
  /** Where a pair stands. */
  public enum Verdict {
    MATCH,
    NO_MATCH,
    ACCEPTED,
    REJECTED,
    /** Its account in B is accepted for somebody else. */
    TAKEN,
    ANCHOR
  }

  /** The table may have changed since the run. */
  public static ReviewedMatches of(AlignmentModel model, AnchorTable table) {
    int[] a = new IdIndex(model.idsA()).findAll(table.a());
    int[] b = new IdIndex(model.idsB()).findAll(table.b());
    Anchors decided =
        Anchors.of(
            table.select(row -> a[row] != Ints.MISSING && b[row] != Ints.MISSING),
            model.idsA(),
            model.idsB());
    Pairs accepted = decided.accepted();
    SparseMatrix rejected = decided.rejected();
    Pairs proposed = model.matches();
    Pairs matches = proposed.without(accepted).filter(x -> !rejected.has(x, proposed.ofA(x)));
    return new ReviewedMatches(model, accepted, rejected, matches);
  }

  /** With the anchors table among the inputs. */
  public static ReviewedMatches of(AlignmentModel model, Inputs inputs) {
    return ReviewedMatches.of(
        model,
        inputs.references().values().stream()
            .findFirst()
            .map(AnchorTable::new)
            .orElseGet(() -> AnchorTable.of(Texts.of(), Texts.of())));
  }

  /** The known and the accepted pairs. */
  public Pairs certain() {
    return model.known().plus(accepted);
  }

  public Verdict of(int a, int b) {
    if (accepted.ofA(a) == b) {
      return Verdict.ACCEPTED;
    }
    if (rejected.has(a, b)) {
      return Verdict.REJECTED;
    }
    if (model.known().ofA(a) == b) {
      return Verdict.ANCHOR;
    }
    if (accepted.hasB(b)) {
      return Verdict.TAKEN;
    }
    return matches.ofA(a) == b ? Verdict.MATCH : Verdict.NO_MATCH;
  }

  /**
   * An account's best {@code top} candidates, then its anchor in the run and any other account on
   * which there is a decision.
   */
  public int[] candidates(int a, int top) {
    int[] ranked = model.confidences().get(a).indices();
    IntArrayList listed = new IntArrayList(ranked, 0, Math.min(top, ranked.length));
    addNew(model.known().ofA(a), listed);
    addNew(model.accepted().ofA(a), listed);
    addNew(accepted.ofA(a), listed);
    for (int entry = rejected.start(a); entry < rejected.end(a); entry++) {
      addNew(rejected.column(entry), listed);
    }
    return listed.toIntArray();
  }

  private static void addNew(int b, IntArrayList listed) {
    if (b != Ints.MISSING && !listed.contains(b)) {
      listed.add(b);
    }
  }

  /** To six decimals. Of a pair that the run did not rank it is 1 if certain, and else NaN. */
  public double confidence(int a, int b) {
    SparseVector ranked = model.confidences().get(a);
    int place = CandidateRanking.place(ranked, b);
    boolean certain = accepted.ofA(a) == b || (model.known().ofA(a) == b && !rejected.has(a, b));
    return place >= 0 ? Math.rint(ranked.values()[place] * 1e6) / 1e6 : certain ? 1 : Double.NaN;
  }
}
