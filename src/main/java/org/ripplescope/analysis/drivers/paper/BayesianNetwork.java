package org.ripplescope.analysis.drivers.paper;

import java.util.Arrays;
import java.util.function.Consumer;
import jdk.incubator.vector.FloatVector;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.drivers.Goal;
import org.ripplescope.analysis.drivers.Objective;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Vectors;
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

  /**
   * The most drivers in a sweep. Fetching a source from memory costs far more than its lanes do.
   */
  private static final int TOGETHER = 32;

  private final Goal goal;
  private final int sweeps;

  public BayesianNetwork(Goal goal, Options options) {
    this.goal = goal;
    sweeps = options.get(SWEEPS);
  }

  /** The working space for so many drivers. */
  public static double bytesPerUser(int drivers) {
    return 2 * Float.BYTES * Math.clamp(drivers, LANES, TOGETHER);
  }

  /** Hands over the activation of every user by each driver alone, in the drivers' order. */
  public void activate(int[] drivers, Consumer<float[]> each, Progress progress) {
    int users = goal.channels().users();
    for (int from = 0; from < drivers.length; from += TOGETHER) {
      progress.update((double) from / drivers.length);
      int[] group = Arrays.copyOfRange(drivers, from, Math.min(drivers.length, from + TOGETHER));
      int width = Math.ceilDiv(group.length, LANES) * LANES;
      float[] lanes = settle(group, width, progress);
      for (int lane = 0; lane < group.length; lane++) {
        float[] activation = new float[users];
        for (int user = 0; user < users; user++) {
          activation[user] = lanes[user * width + lane];
        }
        each.accept(activation);
      }
    }
  }

  private float[] settle(int[] drivers, int width, Progress progress) {
    float[] now = new float[Math.multiplyExact(goal.channels().users(), width)];
    float[] spare = new float[now.length];
    hold(drivers, width, now);
    for (int sweep = 0; sweep < sweeps; sweep++) {
      float[] last = now;
      float[] next = spare;
      forEachVector(width, (user, lane) -> repost(user, lane, width, last, next), progress);
      hold(drivers, width, next);
      now = next;
      spare = last;
    }
    if (goal.objective() == Objective.SPREAD) {
      return now;
    }
    float[] reposting = now;
    float[] exposed = spare;
    forEachVector(width, (user, lane) -> expose(user, lane, width, reposting, exposed), progress);
    return exposed;
  }

  private static void hold(int[] drivers, int width, float[] activation) {
    for (int lane = 0; lane < drivers.length; lane++) {
      activation[drivers[lane] * width + lane] = 1;
    }
  }

  private void repost(int user, int lane, int width, float[] last, float[] next) {
    Graph sources = goal.channels().sources();
    // 1 − Π(1 − q) is built up as x + q(1 − x), which keeps the digits of small values.
    float overlap = goal.channels().thresholds() ? 0 : 1;
    FloatVector x = FloatVector.zero(Vectors.FLOATS);
    for (int edge = sources.start(user); edge < sources.end(user); edge++) {
      FloatVector q =
          Vectors.load(last, sources.target(edge) * width + lane).mul((float) sources.weight(edge));
      x = x.mul(q.mul(-overlap).add(1)).add(q);
    }
    x.min(1).intoArray(next, user * width + lane);
  }

  private void expose(int user, int lane, int width, float[] reposting, float[] exposed) {
    Graph followees = goal.channels().followees();
    FloatVector most = Vectors.load(reposting, user * width + lane);
    for (int edge = followees.start(user); edge < followees.end(user); edge++) {
      most = most.max(Vectors.load(reposting, followees.target(edge) * width + lane));
    }
    most.intoArray(exposed, user * width + lane);
  }

  private interface Update {
    void apply(int user, int firstLane);
  }

  private void forEachVector(int width, Update update, Progress progress) {
    Parallel.forRanges(
        goal.channels().users(),
        BLOCK,
        (from, to) -> {
          progress.checkCancelled();
          for (int user = from; user < to; user++) {
            for (int lane = 0; lane < width; lane += LANES) {
              update.apply(user, lane);
            }
          }
        });
  }
}
