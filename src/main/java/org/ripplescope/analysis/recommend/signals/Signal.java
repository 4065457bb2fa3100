package org.ripplescope.analysis.recommend.signals;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Ridge;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/**
 * A score of the form Σ weight(user, source) × basis[source, item], so that it divides exactly
 * among its sources.
 *
 * @param common the weights, where they are the same for every user
 * @param exact whether every source counts, however large the basis
 * @param naming turns the parts of the sources into those of what the user is told of
 * @param blockwise a quicker way to the same scores
 */
public record Signal(
    Cue cue,
    SparseMatrix basis,
    Weigher weigher,
    Optional<SparseVector> common,
    boolean exact,
    UnaryOperator<SparseVector> naming,
    Optional<Blockwise> blockwise) {
  /** The weights of more sources are too thinly spread to be written out for a block. */
  private static final int MOST_SOURCES = 16_000;

  Signal(
      Cue cue, SparseMatrix basis, Weigher weigher, Optional<SparseVector> common, boolean exact) {
    this(cue, basis, weigher, common, exact, UnaryOperator.identity(), Optional.empty());
  }

  /** This signal, whose sources are groups of users. */
  Signal over(HistoryGroups twins) {
    return new Signal(cue, basis, weigher, common, exact, twins::divide, blockwise);
  }

  /** Turns a block of targets into a column for each. */
  interface Solver {
    DenseMatrix solve(List<SparseVector> targets, Progress progress);
  }

  /**
   * The scores as {@code byItem} times what the solver makes of each user's target. They are zero
   * if the target is empty.
   */
  record Blockwise(Function<UserContext, SparseVector> target, Solver solver, SparseMatrix byItem) {
    /** The first item that can have a score. */
    int start() {
      return Sorted.count(0, byItem.rows(), item -> byItem.end(item) == 0);
    }

    /** The first item from which on none can. */
    int end() {
      return Sorted.count(0, byItem.rows(), item -> byItem.start(item) < byItem.entries());
    }
  }

  /**
   * This signal, of which each user weighs most sources. Unless the basis is too large to read in
   * full, or so empty that the scores would outgrow it, it is read once for a block of users.
   */
  Signal inBlocks(
      Function<UserContext, SparseVector> target, Solver solver, Supplier<SparseMatrix> byItem) {
    if (!RowSum.small(basis) || basis.entries() == 0) {
      return this;
    }
    Blockwise quicker = new Blockwise(target, solver, byItem.get());
    return quicker.end() - quicker.start() <= basis.entries()
        ? new Signal(cue, basis, weigher, common, exact, naming, Optional.of(quicker))
        : this;
  }

  /** Like {@link #of}, and {@link #inBlocks} where that pays. */
  static Signal broad(Cue cue, SparseMatrix basis, Function<UserContext, SparseVector> weights) {
    Signal signal = of(cue, basis, weights);
    return basis.rows() > MOST_SOURCES
        ? signal
        : signal.inBlocks(
            weights, (block, _) -> DenseMatrix.ofColumns(basis.rows(), block), basis::transpose);
  }

  static List<SparseVector> each(
      List<UserContext> readers, Function<UserContext, SparseVector> vector) {
    return readers.stream().map(vector).toList();
  }

  /** Weighs the sources for several users at once. */
  interface Weigher {
    List<SparseVector> weigh(List<UserContext> readers, Progress progress);
  }

  static Signal of(Cue cue, SparseMatrix basis, Function<UserContext, SparseVector> weights) {
    return new Signal(cue, basis, (readers, _) -> each(readers, weights), Optional.empty(), false);
  }

  /** Weighs the sources by a ridge regression of each user's target. */
  static Signal regressed(
      Cue cue, SparseMatrix basis, Ridge ridge, Function<UserContext, SparseVector> target) {
    Weigher weigher = (readers, progress) -> ridge.solve(each(readers, target), progress);
    return RowSum.small(ridge.transposed())
        ? new Signal(cue, basis, weigher, Optional.empty(), false)
        : roughly(cue, basis, ridge, target);
  }

  /** The same with each source regressed on its own, which needs no solve. */
  static Signal roughly(
      Cue cue, SparseMatrix basis, Ridge ridge, Function<UserContext, SparseVector> target) {
    return broad(cue, basis, r -> ridge.diagonal(r.times(target.apply(r), ridge.transposed())));
  }

  static Signal common(Cue cue, SparseMatrix basis, SparseVector weights) {
    return new Signal(
        cue,
        basis,
        (readers, _) -> Collections.nCopies(readers.size(), weights),
        Optional.of(weights),
        true);
  }

  /** A property of the items themselves. */
  static Signal common(Cue cue, float[] values) {
    SparseVector row = SparseVector.of(values);
    SparseMatrix basis =
        new SparseMatrix(values.length, new int[] {0, row.size()}, row.indices(), row.values());
    return common(cue, basis, SparseVector.of(new float[] {1}));
  }

  /** The weights that are used: all of them, or for a large basis the most telling. */
  List<SparseVector> weights(List<UserContext> readers, Progress progress) {
    List<SparseVector> all = weigher.weigh(readers, progress);
    return exact ? all : all.stream().map(w -> RowSum.affordable(w, basis)).toList();
  }
}
