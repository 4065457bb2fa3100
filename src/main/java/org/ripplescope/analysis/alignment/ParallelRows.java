package org.ripplescope.analysis.alignment;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A parallel loop over rows that do not depend on one another, with scratch space for each thread.
 */
public final class ParallelRows {
  private static final int BLOCK = 16;

  private ParallelRows() {}

  /** The work on one row, which must leave the scratch space as it found it. */
  public interface Work<S> {
    void on(S scratch, int row);
  }

  public static <S> void forEach(int rows, Supplier<S> scratch, Work<S> work, Progress progress) {
    AtomicInteger next = new AtomicInteger();
    Parallel.forEach(
        Math.min(Parallel.threads(), Math.ceilDiv(rows, BLOCK)),
        _ -> {
          S own = scratch.get();
          for (int from = next.getAndAdd(BLOCK); from < rows; from = next.getAndAdd(BLOCK)) {
            progress.checkCancelled();
            for (int row = from; row < Math.min(rows, from + BLOCK); row++) {
              work.on(own, row);
            }
          }
        });
  }
}
