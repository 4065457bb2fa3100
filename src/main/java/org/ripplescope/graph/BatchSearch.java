package org.ripplescope.graph;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Breadth-first searches from several sources at once. It holds the memory of one thread. */
interface BatchSearch {
  /** The batches are summed in this many parts, whatever the number of threads. */
  int PARTS = 32;

  int PILOT_BATCHES = 12;
  int FEWEST_SOURCES = 512;

  /** How many sources a batch has. */
  int lanes();

  /** About the bytes that it holds. */
  long bytes();

  /**
   * Adds what the sources of a batch give.
   *
   * @return the work that it took, in visits of an edge
   */
  long run(SourceSample sample, int batch, double[] sums);

  default int batches(SourceSample sample) {
    return Math.ceilDiv(sample.nodes().length, lanes());
  }

  /**
   * All sources if a few trial batches show that the budget allows it, and otherwise as many as it
   * does. The budget counts work and not time, so that every machine decides alike.
   */
  default SourceSample affordable(
      Graph graph, double[] size, int width, double budget, long seed, Progress progress) {
    SourceSample all = SourceSample.all(size);
    int batches = batches(all);
    if (8.0 * batches * graph.edges() <= budget) {
      return all;
    }
    double[] discarded = new double[width];
    double work = 0;
    double share = 1;
    for (int pilot = 1; pilot <= PILOT_BATCHES; pilot++) {
      progress.checkCancelled();
      // A stride of 5 spreads even the first few over the sources.
      double place = (5 * pilot % PILOT_BATCHES + 0.5) / PILOT_BATCHES;
      work += (double) run(all, (int) (place * batches), discarded);
      share = budget / (work / pilot * batches);
      // Trials are thrown away, so they end once they are costly and the choice is clear.
      if (pilot >= 3 && share < 0.1 && work > budget / 100) {
        break;
      }
    }
    // Sampled sources lie far apart and share less of their work, so half as many cost as much.
    int count = (int) Math.max(FEWEST_SOURCES, share * all.nodes().length / 2);
    return share >= 1 ? all : SourceSample.draw(size, count, seed);
  }

  /** The sums of all batches, added in an order that does not depend on the threads. */
  default double[] sum(
      SourceSample sample, int width, Supplier<BatchSearch> another, Progress progress) {
    int batches = batches(sample);
    int parts = Math.min(PARTS, batches);
    Queue<BatchSearch> idle = new ConcurrentLinkedQueue<>(List.of(this));
    OrderedSum total = new OrderedSum(width);
    AtomicInteger done = new AtomicInteger();
    long room = Runtime.getRuntime().maxMemory() / 4 / (bytes() + 2L * Double.BYTES * width + 1);
    Parallel.forEach(
        parts,
        Math.clamp(room, 1, Parallel.threads()),
        part -> {
          BatchSearch search = Objects.requireNonNullElseGet(idle.poll(), another);
          double[] sums = new double[width];
          for (int batch = part; batch < batches; batch += parts) {
            progress.update((double) done.getAndIncrement() / batches);
            search.run(sample, batch, sums);
          }
          idle.add(search);
          total.add(part, sums);
        });
    return total.sums();
  }
}
