package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Cuts a long file into rows on a second thread, while the first takes them in, in order. */
final class ReadAhead {
  private static final int BATCH_ROWS = 2048;

  /** A failure comes after the rows before it, so the first fault in the file is the one told. */
  private record Batch(List<Row> rows, boolean last, @Nullable Throwable failure) {}

  private final BlockingQueue<Batch> queue = new ArrayBlockingQueue<>(4);
  private List<Row> filling = new ArrayList<>();
  private volatile boolean stopped;

  private ReadAhead() {}

  static Rows of(Rows rows) {
    return sink -> new ReadAhead().scan(rows, sink);
  }

  private void scan(Rows rows, Predicate<Row> sink) {
    Thread.ofPlatform().daemon().name("import-reader").start(() -> produce(rows));
    try {
      for (boolean more = true; more; ) {
        Batch batch = queue.take();
        more = batch.rows.stream().allMatch(sink);
        if (more && batch.failure instanceof Error error) {
          throw error;
        }
        if (more && batch.failure instanceof RuntimeException exception) {
          throw exception;
        }
        more &= !batch.last;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      // This makes room for the two batches that the reader can still put before it stops.
      stopped = true;
      queue.clear();
    }
  }

  private void produce(Rows rows) {
    try {
      rows.scan(
          row -> {
            filling.add(row);
            if (filling.size() == BATCH_ROWS) {
              put(false, null);
            }
            return !stopped;
          });
      put(true, null);
    } catch (RuntimeException | Error e) {
      put(true, e);
    }
  }

  private void put(boolean last, @Nullable Throwable failure) {
    try {
      queue.put(new Batch(filling, last, failure));
      filling = new ArrayList<>(BATCH_ROWS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      stopped = true;
    }
  }
}
