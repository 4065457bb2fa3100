package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Runs a scenario. The draws of a run depend only on the seed, its number, and the users and step
 * that they are for, so scenarios that share a seed meet the same luck.
 */
public record ScenarioRunner(Scenario scenario, long seed) {
  /** The first {@code count} runs; one, where chance plays no part. */
  public Outcomes runs(int count, Progress progress) {
    return outcomes(0, distinct(count), progress);
  }

  /** The run with this number alone. */
  public Outcomes run(int number, Progress progress) {
    return outcomes(number, 1, progress);
  }

  /** The mean size of {@link #runs}, on one thread and without the rest, for searches. */
  public double meanSize(int count, Progress progress) {
    Stepper stepper = Stepper.of(scenario);
    int runs = distinct(count);
    long sum = 0;
    for (int first = 0; first < runs; first += width()) {
      start(stepper, first, Math.min(width(), runs - first));
      while (stepper.advance()) {
        progress.checkCancelled();
      }
      for (int reached : stepper.reached) {
        sum += reached;
      }
    }
    return (double) sum / runs;
  }

  /** About how many users and ties {@link #meanSize} visits at most. */
  public double cost(int count) {
    double passes =
        switch (scenario.model()) {
          case LINEAR_THRESHOLD, THRESHOLD -> 1;
          case INDEPENDENT_CASCADE -> 6;
          case SIR -> Math.min(scenario.steps(), 10 + 4 / scenario.recovery());
          case SIS -> 2.0 * scenario.steps();
        };
    return passes
        * Math.ceilDiv(distinct(count), width())
        * (Long.SIZE + scenario.users() + scenario.network().sources().edges());
  }

  /** A run after a step. Nothing happens in the steps after its end. */
  public Moment moment(int number, int step, Progress progress) {
    Stepper stepper = Stepper.of(scenario);
    long run = start(stepper, number, 1);
    while (stepper.step < step - 1 && stepper.advance()) {
      progress.checkCancelled();
    }
    BitSet before = step == 0 ? new BitSet() : active(stepper);
    BitSet open = Bits.where(scenario.users(), user -> (stepper.closed[user] & run) == 0);
    int[] senders = stepper.senders.stream().toArray();
    List<Moment.Attempt> attempts = new ArrayList<>();
    if (step > 0 && stepper.advance()) {
      Graph relays = stepper.relays;
      for (int from : senders) {
        for (int edge = relays.start(from); edge < relays.end(from); edge++) {
          if (open.get(relays.target(edge)) && relays.weight(edge) > 0) {
            attempts.add(stepper.attempt(from, edge, run));
          }
        }
      }
    }
    BitSet active = active(stepper);
    return new Moment(
        step,
        Bits.of(stepper.touched.intStream()),
        active,
        Bits.of(active.stream().filter(user -> !before.get(user))),
        Bits.of(before.stream().filter(user -> !active.get(user))),
        attempts);
  }

  private BitSet active(Stepper stepper) {
    return Bits.of(
        scenario.model().epidemic() ? stepper.senders.stream() : stepper.touched.intStream());
  }

  private int distinct(int count) {
    return scenario.model() == Contagion.THRESHOLD ? 1 : count;
  }

  private int width() {
    return Stepper.width(scenario.model());
  }

  /** Starts runs that lie in one batch, and returns their bits. */
  private long start(Stepper stepper, int first, int count) {
    long runs = (-1L >>> (Long.SIZE - count)) << (first % width());
    stepper.start(Streams.derive(seed, -3, first / width()), runs);
    return runs;
  }

  private Outcomes outcomes(int from, int runs, Progress progress) {
    int batches = Math.ceilDiv(runs, width());
    CurveSums reached = new CurveSums(runs);
    CurveSums active = new CurveSums(runs);
    int[] sizes = new int[runs];
    AtomicBoolean cutShort = new AtomicBoolean();
    AtomicInteger next = new AtomicInteger();
    List<int[]> hits =
        Parallel.map(
            Math.min(batches, Parallel.threads()),
            _ -> {
              Stepper stepper = Stepper.of(scenario);
              int[] own = new int[scenario.users()];
              for (int b = next.getAndIncrement(); b < batches; b = next.getAndIncrement()) {
                progress.update((double) b / batches);
                int first = b * width();
                int count = Math.min(width(), runs - first);
                int bit = Long.numberOfTrailingZeros(start(stepper, from + first, count));
                IntArrayList ever = new IntArrayList();
                IntArrayList now = new IntArrayList();
                do {
                  progress.checkCancelled();
                  ever.addElements(ever.size(), stepper.reached, bit, count);
                  now.addElements(now.size(), stepper.active, bit, count);
                } while (stepper.advance());
                reached.add(first, count, ever, stepper.lastChange);
                active.add(first, count, now, stepper.lastChange);
                System.arraycopy(stepper.reached, bit, sizes, first, count);
                cutShort.compareAndSet(false, stepper.alive());
                stepper.touched.forEach(user -> own[user] += Long.bitCount(stepper.ever[user]));
              }
              return own;
            });
    double[] chances = new double[scenario.users()];
    hits.forEach(own -> Arrays.setAll(chances, user -> chances[user] + own[user]));
    Arrays.setAll(chances, user -> chances[user] / runs);
    Outcomes.Curve all = reached.curve();
    return new Outcomes(
        all, scenario.model().epidemic() ? active.curve() : all, sizes, chances, cutShort.get());
  }
}
