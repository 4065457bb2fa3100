package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Scores driver sets by running the spread forward. It shares no code with any method that chooses
 * them. Immutable.
 */
public final class Simulator {
  /** Users and edges, times batches, that a report and an answer at a glance may cost. */
  private static final double REPORT_BUDGET = 10e6;

  private static final double GLANCE_BUDGET = 1e6;
  private static final int REPOSTERS = 0;
  private static final int EXPOSED = 1;
  private static final int REACH = 2;

  private final Goal goal;
  private final Worlds worlds;
  private final double boost;

  public Simulator(Goal goal, long seed) {
    this(goal, new Worlds(goal.channels(), seed), 1);
  }

  private Simulator(Goal goal, Worlds worlds, double boost) {
    this.goal = goal;
    this.worlds = worlds;
    this.boost = boost;
  }

  /** The same worlds, with every probability {@code factor} times its original value, up to 1. */
  public Simulator boosted(double factor) {
    return new Simulator(goal, worlds, factor);
  }

  /** From 128 to 10,240 worlds: as many as take a few seconds at most. */
  public int usualWorlds() {
    return affordable(REPORT_BUDGET, 2, 160);
  }

  /** The reach after each driver in turn, on at least {@code count} worlds. */
  public Reach inTurn(int[] drivers, int count, Progress progress) {
    List<int[]> steps = Arrays.stream(drivers).mapToObj(driver -> new int[] {driver}).toList();
    return run(steps.isEmpty() ? List.of(drivers) : steps, count, progress);
  }

  /** The reach of all the drivers together, which is several times cheaper. */
  public Reach together(int[] drivers, int count, Progress progress) {
    return run(List.of(drivers), count, progress);
  }

  /** As {@link #together}, on so few worlds that it comes at once. */
  public Reach glance(int[] drivers, Progress progress) {
    return together(drivers, affordable(GLANCE_BUDGET, 2, 32), progress);
  }

  /** The spread in the world with this number, round by round. */
  public SpreadTrace spread(int[] drivers, int world) {
    Graph relays = goal.channels().relays();
    Graph followers = goal.channels().followers();
    int[] reposted = new int[relays.nodes()];
    Arrays.fill(reposted, SpreadTrace.NEVER);
    int[] exposed = reposted.clone();
    int[] parent = Ints.missing(reposted.length).toArray();
    IntArrayList queue = new IntArrayList(drivers);
    Arrays.stream(drivers).forEach(driver -> reposted[driver] = 0);
    long key = worlds.key(world / Long.SIZE);
    for (int head = 0; head < queue.size(); head++) {
      int user = queue.getInt(head);
      IntStream.concat(IntStream.of(user), followers.successors(user))
          .forEach(seer -> exposed[seer] = Math.min(exposed[seer], reposted[user]));
      for (int edge = relays.start(user); edge < relays.end(user); edge++) {
        int next = relays.target(edge);
        if (reposted[next] == SpreadTrace.NEVER
            && (worlds.live(key, edge, boost) & (1L << world)) != 0) {
          reposted[next] = reposted[user] + 1;
          parent[next] = user;
          queue.add(next);
        }
      }
    }
    return new SpreadTrace(reposted, exposed, parent);
  }

  private int affordable(double budget, int fewestBatches, int mostBatches) {
    Graph sources = goal.channels().sources();
    double size = sources.nodes() + Math.max(sources.edges(), goal.channels().followees().edges());
    return Long.SIZE * Math.clamp((long) (budget / size), fewestBatches, mostBatches);
  }

  private Reach run(List<int[]> steps, int count, Progress progress) {
    progress.checkCancelled();
    int batches = Math.ceilDiv(count, Long.SIZE);
    // For each step and quantity, its mean in each group of worlds.
    double[][][] means = new double[steps.size()][REACH + 1][batches * StepCounts.GROUPS];
    AtomicInteger next = new AtomicInteger();
    List<BatchSpread> waves =
        Parallel.map(
            Math.min(batches, Parallel.threads()),
            _ -> {
              BatchSpread wave = new BatchSpread(goal, steps, worlds, boost, progress);
              for (int b = next.getAndIncrement(); b < batches; b = next.getAndIncrement()) {
                progress.update((double) b / batches);
                wave.run(b);
                note(wave, means, b);
              }
              return wave;
            });
    int used = batches * Long.SIZE;
    return new Reach(
        IntStream.range(0, steps.size()).mapToObj(step -> summary(means, step)).toList(),
        chances(waves.stream().map(wave -> wave.reposted).toList(), used),
        chances(waves.stream().map(wave -> wave.exposed).toList(), used),
        used);
  }

  private void note(BatchSpread wave, double[][][] means, int batch) {
    StepCounts counted = goal.objective() == Objective.EXPOSURE ? wave.exposed : wave.reposted;
    double[][] gains = {wave.reposted.users, wave.exposed.users, counted.worth};
    for (int quantity = REPOSTERS; quantity <= REACH; quantity++) {
      for (int group = 0; group < StepCounts.GROUPS; group++) {
        double sum = 0;
        for (int step = 0; step < means.length; step++) {
          sum += StepCounts.mean(gains[quantity], step, group);
          means[step][quantity][batch * StepCounts.GROUPS + group] = sum;
        }
      }
    }
  }

  private static Reach.Step summary(double[][][] means, int step) {
    double[][] now = means[step];
    double[] gains = now[REACH].clone();
    if (step > 0) {
      Arrays.setAll(gains, group -> now[REACH][group] - means[step - 1][REACH][group]);
    }
    return new Reach.Step(
        SimulatedMean.of(now[REPOSTERS]),
        SimulatedMean.of(now[EXPOSED]),
        SimulatedMean.of(now[REACH]),
        SimulatedMean.of(gains));
  }

  private static double[] chances(List<StepCounts> parts, int count) {
    double[] chances = new double[parts.getFirst().totals.length];
    for (StepCounts part : parts) {
      Arrays.setAll(chances, user -> chances[user] + part.totals[user]);
    }
    Arrays.setAll(chances, user -> chances[user] / count);
    return chances;
  }
}
