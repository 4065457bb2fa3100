package org.ripplescope.task;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Parallel loops over fixed blocks. Results do not depend on the thread count as long as the blocks
 * do not, and each block has its own random stream and its own output.
 */
public final class Parallel {
  private static final int MILLIS_BETWEEN_CHECKS = 100;

  private Parallel() {}

  /** Runs {@code work} so that the loops inside it share {@code threads} threads. */
  public static <T> T withThreads(int threads, Supplier<T> work) {
    return abandonable(threads, work, Progress.NONE);
  }

  /**
   * The same, but a Cancel does not wait for the work to notice it, which on very large data can
   * take seconds. The work must be safe to leave behind: it ends at its own next check.
   */
  public static <T> T abandonable(int threads, Supplier<T> work, Progress progress) {
    Failure failure = new Failure();
    List<T> result = new ArrayList<>();
    ForkJoinPool pool = new ForkJoinPool(threads);
    pool.execute(() -> failure.guard(() -> result.add(work.get())));
    pool.shutdown();
    try {
      while (!pool.awaitTermination(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS)) {
        progress.checkCancelled();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    failure.rethrow();
    return result.getFirst();
  }

  /** The number of threads that a loop started here may use. */
  public static int threads() {
    return ForkJoinTask.inForkJoinPool()
        ? ForkJoinTask.getPool().getParallelism()
        : Runtime.getRuntime().availableProcessors();
  }

  /** Runs every block once. After a failure no block starts, and the first failure is thrown. */
  public static void forEach(int blocks, IntConsumer block) {
    forEach(blocks, threads(), block);
  }

  /** The same with at most {@code atOnce} blocks under way. Loops inside them use every thread. */
  public static void forEach(int blocks, int atOnce, IntConsumer block) {
    AtomicInteger next = new AtomicInteger();
    Failure failure = new Failure();
    Runnable loop =
        () -> {
          for (int b = next.getAndIncrement();
              b < blocks && !failure.happened();
              b = next.getAndIncrement()) {
            block.accept(b);
          }
        };
    List<ForkJoinTask<?>> helpers = new ArrayList<>();
    for (int t = Math.min(blocks, atOnce); t > 1; t--) {
      helpers.add(ForkJoinTask.adapt(() -> failure.guard(loop)).fork());
    }
    failure.guard(loop);
    helpers.reversed().forEach(ForkJoinTask::join);
    failure.rethrow();
  }

  /** Two pieces of work at once, so that each uses the threads that the other leaves idle. */
  public static <A, B, R> R both(Supplier<A> first, Supplier<B> second, BiFunction<A, B, R> join) {
    List<A> one = new ArrayList<>();
    List<B> other = new ArrayList<>();
    List<Runnable> pieces = List.of(() -> one.add(first.get()), () -> other.add(second.get()));
    forEach(pieces.size(), piece -> pieces.get(piece).run());
    return join.apply(one.getFirst(), other.getFirst());
  }

  /** Work on the indices from {@code from} up to {@code to}. */
  public interface Range {
    void run(int from, int to);
  }

  /** Cuts the indices below {@code size} into blocks of a fixed length, and runs each once. */
  public static void forRanges(int size, int length, Range range) {
    forEach(
        Math.ceilDiv(size, length),
        b -> range.run(b * length, b * length + Math.min(length, size - b * length)));
  }

  /** Cuts rows into blocks of a fixed length, and gives the result of each, in order. */
  public static <T> List<T> mapBlocks(
      int[] rows, int length, Function<int[], T> block, Progress progress) {
    return map(
        Math.ceilDiv(rows.length, length),
        b ->
            block.apply(
                Arrays.copyOfRange(rows, b * length, Math.min(rows.length, (b + 1) * length))),
        progress);
  }

  /** The result of every block, in block order; each counts as an equal part of the progress. */
  public static <T> List<T> map(int blocks, IntFunction<T> block, Progress progress) {
    AtomicInteger begun = new AtomicInteger();
    return map(
        blocks,
        b -> {
          progress.update((double) begun.getAndIncrement() / blocks);
          return block.apply(b);
        });
  }

  /** The result of every block, in block order. */
  public static <T> List<T> map(int blocks, IntFunction<T> block) {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(blocks);
    forEach(blocks, b -> results.set(b, block.apply(b)));
    return IntStream.range(0, blocks).mapToObj(results::get).toList();
  }

  /** Carries the first throwable across threads as it is; a fork-join task would rebuild it. */
  private static final class Failure {
    private final AtomicReference<@Nullable Throwable> first = new AtomicReference<>();

    void guard(Runnable work) {
      try {
        work.run();
      } catch (RuntimeException | Error e) {
        first.compareAndSet(null, e);
      }
    }

    boolean happened() {
      return first.get() != null;
    }

    void rethrow() {
      if (first.get() instanceof RuntimeException exception) {
        throw exception;
      }
      if (first.get() instanceof Error error) {
        throw error;
      }
    }
  }
}
