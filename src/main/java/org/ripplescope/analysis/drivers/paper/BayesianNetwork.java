package org.ripplescope.analysis.drivers.paper;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import jdk.incubator.vector.FloatVector;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * The paper's second step: each user's activation by one driver, from a dynamic Bayesian network.
 * The driver is held at 1, and each sweep sets x(i) = 1 − Π (1 − p(j→i) · x(j)); under the linear
 * threshold model, Σ p(j→i) · x(j). For exposure, a user then takes the largest x among themselves
 * and their followees. Several drivers share a sweep, one to a vector lane.
 */
public final class BayesianNetwork {
  static final Option<Integer> SWEEPS =
      Option.whole("drivers.option.sweeps", 10, 1, 1000).asAdvanced();

  private static final int LANES = Vectors.FLOATS.length();
  private static final int BLOCK = 2048;

  private final Goal goal;
  private final int sweeps;

  public BayesianNetwork(Goal goal, Options options) {
    this.goal = goal;
    sweeps = options.get(SWEEPS);
  }

  /** Hands over the activation of every user by each driver alone, in the drivers' order. */
  public void activate(int[] drivers, Consumer<float[]> each, Progress progress) {
    int users = goal.channels().users();
    for (int from = 0; from < drivers.length; from += LANES) {
      progress.update((double) from / drivers.length);
      int[] group = Arrays.copyOfRange(drivers, from, Math.min(drivers.length, from + LANES));
      float[] lanes = settle(group, progress);
      for (int lane = 0; lane < group.length; lane++) {
        float[] activation = new float[users];
        for (int user = 0; user < users; user++) {
          activation[user] = lanes[user * LANES + lane];
        }
        each.accept(activation);
      }
    }
  }

  private float[] settle(int[] drivers, Progress progress) {
    float[] now = new float[goal.channels().users() * LANES];
    float[] spare = new float[now.length];
    hold(drivers, now);
    for (int sweep = 0; sweep < sweeps; sweep++) {
      float[] last = now;
      float[] next = spare;
      forEachUser(user -> repost(user, last, next), progress);
      hold(drivers, next);
      now = next;
      spare = last;
    }
    if (goal.objective() == Objective.SPREAD) {
      return now;
    }
    float[] reposting = now;
    float[] exposed = spare;
    forEachUser(user -> expose(user, reposting, exposed), progress);
    return exposed;
  }

  private static void hold(int[] drivers, float[] activation) {
    for (int lane = 0; lane < drivers.length; lane++) {
      activation[drivers[lane] * LANES + lane] = 1;
    }
  }

  private void repost(int user, float[] last, float[] next) {
    Graph sources = goal.channels().sources();
    // 1 − Π(1 − q) is built up as x + q(1 − x), which keeps the digits of small values.
    float overlap = goal.channels().thresholds() ? 0 : 1;
    FloatVector x = FloatVector.zero(Vectors.FLOATS);
    for (int edge = sources.start(user); edge < sources.end(user); edge++) {
      FloatVector q =
          Vectors.load(last, sources.target(edge) * LANES).mul((float) sources.weight(edge));
      x = x.mul(q.mul(-overlap).add(1)).add(q);
    }
    x.min(1).intoArray(next, user * LANES);
  }

  private void expose(int user, float[] reposting, float[] exposed) {
    Graph followees = goal.channels().followees();
    FloatVector most = Vectors.load(reposting, user * LANES);
    for (int edge = followees.start(user); edge < followees.end(user); edge++) {
      most = most.max(Vectors.load(reposting, followees.target(edge) * LANES));
    }
    most.intoArray(exposed, user * LANES);
  }

  private void forEachUser(IntConsumer update, Progress progress) {
    Parallel.forRanges(
        goal.channels().users(),
        BLOCK,
        (from, to) -> {
          progress.checkCancelled();
          for (int user = from; user < to; user++) {
            update.accept(user);
          }
        });
  }
}
