package org.ripplescope.analysis.alignment;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * An {@link AnchorTable} in the rows of two networks.
 *
 * @param known the pairs that are certain; only these may be hidden or tested
 * @param accepted the matches that the user has accepted
 * @param rejected ones for the matches that the user has rejected, a row for each account of A
 * @param notes about pairs that were left out
 */
public record Anchors(Pairs known, Pairs accepted, SparseMatrix rejected, List<Message> notes) {
  /** Leaves out the pairs that name an unknown account, unless most do. */
  public static Anchors of(AnchorTable table, Texts idsA, Texts idsB) {
    int[] a = new IdIndex(idsA).findAll(table.a());
    int[] b = new IdIndex(idsB).findAll(table.b());
    int[] known = Ints.missing(idsA.size()).toArray();
    int[] accepted = known.clone();
    int[] partnerOfB = Ints.missing(idsB.size()).toArray();
    int[] usable =
        IntStream.range(0, a.length)
            .filter(row -> a[row] != Ints.MISSING && b[row] != Ints.MISSING)
            .toArray();
    SparseMatrix.Builder rejections = new SparseMatrix.Builder(idsA.size(), idsB.size());
    IntStream.of(usable)
        .filter(row -> table.decision(row).orElse(null) == Decision.REJECTED)
        .forEach(row -> rejections.add(a[row], b[row], 1));
    SparseMatrix rejected = rejections.build();
    for (int row : usable) {
      Decision decision = table.decision(row).orElse(null);
      // A rejection overrules another row that lists the same pair.
      if (rejected.has(a[row], b[row])) {
        continue;
      }
      int partnerOfA = Math.max(known[a[row]], accepted[a[row]]);
      if (partnerOfA != Ints.MISSING && partnerOfA != b[row]) {
        throw InputException.of(
            "alignment.anchors.twice",
            idsA.get(a[row]),
            "A",
            idsB.get(partnerOfA),
            idsB.get(b[row]));
      }
      if (partnerOfB[b[row]] != Ints.MISSING && partnerOfB[b[row]] != a[row]) {
        throw InputException.of(
            "alignment.anchors.twice",
            idsB.get(b[row]),
            "B",
            idsA.get(partnerOfB[b[row]]),
            idsA.get(a[row]));
      }
      (decision == null ? known : accepted)[a[row]] = b[row];
      partnerOfB[b[row]] = a[row];
    }
    Pairs certain = new Pairs(known, idsB.size());
    return new Anchors(
        certain, new Pairs(accepted, idsB.size()).without(certain), rejected, unknown(table, a, b));
  }

  public static Anchors of(AnchorTable table, Inputs inputs) {
    return of(table, inputs.dataset().users().id(), inputs.datasets().getLast().users().id());
  }

  private static List<Message> unknown(AnchorTable table, int[] a, int[] b) {
    int[] lost =
        IntStream.range(0, a.length)
            .filter(row -> a[row] == Ints.MISSING || b[row] == Ints.MISSING)
            .toArray();
    if (lost.length == 0) {
      return List.of();
    }
    boolean inA = a[lost[0]] == Ints.MISSING;
    Message count =
        Message.of(
            "alignment.anchors.unknown",
            lost.length,
            a.length,
            (inA ? table.a() : table.b()).get(lost[0]),
            inA ? "A" : "B");
    if (2 * lost.length > a.length) {
      throw InputException.of("alignment.anchors.mostly-unknown", count);
    }
    return List.of(Message.of("alignment.anchors.left-out", count));
  }

  /** The known and the accepted pairs. */
  public Pairs all() {
    return known.plus(accepted);
  }

  /** The same with some known pairs kept back. */
  public Anchors hiding(Pairs hidden) {
    return new Anchors(known.without(hidden), accepted, rejected, notes);
  }
}
