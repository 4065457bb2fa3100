package org.ripplescope.analysis.alignment;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Filters;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.InputException;

/**
 * What every method gives: ranked candidates with confidences. Accounts are rows of the two id
 * columns.
 *
 * @param known the anchors that were given as certain
 * @param accepted the anchors that the user had accepted
 * @param confidences for each account of A, its candidates in the order of the ranking
 * @param hidden how it did in validation, on anchors that were hidden from it
 * @param baseline how shared neighbours did on each of those; empty in a model of format 2
 * @param fellBack whether the candidates are those of shared neighbours, which did better
 */
public record AlignmentModel(
    Texts idsA,
    Texts idsB,
    Pairs known,
    Pairs accepted,
    CandidateRanking ranking,
    List<SparseVector> confidences,
    double threshold,
    Reliability hidden,
    Doubles baseline,
    boolean fellBack)
    implements Model {
  /** The candidates of an account that a stored run keeps. */
  public static final int STORED = 30;

  public Pairs anchors() {
    return known.plus(accepted);
  }

  /** The confidence of an account's best candidate; 0 without one. */
  public double confidence(int a) {
    return confidences.get(a).size() == 0 ? 0 : confidences.get(a).values()[0];
  }

  /** The accounts of A that are not anchored, the most confident first. */
  public int[] open() {
    double[] keys = new double[idsA.size()];
    Arrays.setAll(keys, a -> known.hasA(a) || accepted.hasA(a) ? Double.NaN : confidence(a));
    return Sorted.top(keys, keys.length);
  }

  /**
   * The one-to-one matches. An account gets its best candidate if that reaches the threshold, is
   * not tied with the next, and no other account claims it as confidently.
   */
  public Pairs matches() {
    int[] partner = Ints.missing(idsA.size()).toArray();
    int[] claimant = Ints.missing(idsB.size()).toArray();
    for (int a : open()) {
      SparseVector list = confidences.get(a);
      if (list.size() == 0
          || confidence(a) < threshold
          || (list.size() > 1 && list.values()[1] >= list.values()[0])) {
        continue;
      }
      int b = list.indices()[0];
      if (claimant[b] == Ints.MISSING) {
        claimant[b] = a;
        partner[a] = b;
      } else if (confidence(a) >= confidence(claimant[b])) {
        partner[claimant[b]] = Ints.MISSING;
      }
    }
    return new Pairs(partner, idsB.size());
  }

  /**
   * The model's own two networks, from inputs that hold at least its accounts; a run at a set
   * overlap has fewer than its datasets.
   */
  public Inputs own(Inputs inputs) {
    return new Inputs(
        List.of(cut(inputs.dataset(), idsA), cut(inputs.datasets().getLast(), idsB)),
        inputs.references(),
        inputs.validation());
  }

  private static Dataset cut(Dataset data, Texts ids) {
    int[] rows = new IdIndex(data.users().id()).findAll(ids);
    BitSet others =
        Bits.except(
            data.users().size(), Arrays.stream(rows).filter(row -> row != Ints.MISSING).toArray());
    Dataset own = others.isEmpty() ? data : Filters.withoutUsers(data, others);
    if (!own.users().id().equals(ids)) {
      throw InputException.of("alignment.other-data");
    }
    return own;
  }

  @Override
  public ModelState state() {
    return ModelState.empty(1)
        .with("a", idsA)
        .with("b", idsB)
        .with("known", IntStream.range(0, idsA.size()).map(known::ofA).toArray())
        .with("accepted", IntStream.range(0, idsA.size()).map(accepted::ofA).toArray())
        .with("forward", pack(ranking.forward()))
        .with("backward", pack(ranking.backward()))
        .with("confidences", pack(confidences))
        .with("threshold", threshold)
        .with("hidden-confidence", hidden.confidence().toArray())
        .with("hidden-correct", hidden.correct().toArray())
        .with("hidden-baseline", baseline.toArray())
        .with("fell-back", fellBack ? 1 : 0);
  }

  public static AlignmentModel restore(ModelState state) {
    int sizeB = state.texts("b").size();
    boolean compared = state.doubles().containsKey("hidden-baseline");
    return new AlignmentModel(
        state.texts("a"),
        state.texts("b"),
        new Pairs(state.ints("known"), sizeB),
        new Pairs(state.ints("accepted"), sizeB),
        new CandidateRanking(unpack(state.part("forward")), unpack(state.part("backward"))),
        unpack(state.part("confidences")),
        state.number("threshold"),
        new Reliability(
            Doubles.of(state.doubles("hidden-confidence")),
            Doubles.of(state.doubles("hidden-correct"))),
        compared ? Doubles.of(state.doubles("hidden-baseline")) : Doubles.of(),
        compared && state.number("fell-back") > 0);
  }

  private static ModelState pack(List<SparseVector> lists) {
    int[] starts = new int[lists.size() + 1];
    IntArrayList accounts = new IntArrayList();
    FloatArrayList values = new FloatArrayList();
    for (int row = 0; row < lists.size(); row++) {
      SparseVector list = lists.get(row);
      accounts.addElements(starts[row], list.indices(), 0, Math.min(STORED, list.size()));
      values.addElements(starts[row], list.values(), 0, Math.min(STORED, list.size()));
      starts[row + 1] = accounts.size();
    }
    return ModelState.empty(1)
        .with("starts", starts)
        .with("accounts", accounts.toIntArray())
        .with("values", values.toFloatArray());
  }

  private static List<SparseVector> unpack(ModelState state) {
    int[] starts = state.ints("starts");
    return IntStream.range(0, starts.length - 1)
        .mapToObj(
            row ->
                new SparseVector(
                    Arrays.copyOfRange(state.ints("accounts"), starts[row], starts[row + 1]),
                    Arrays.copyOfRange(state.floats("values"), starts[row], starts[row + 1])))
        .toList();
  }
}
