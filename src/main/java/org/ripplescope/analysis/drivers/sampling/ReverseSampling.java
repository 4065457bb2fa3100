package org.ripplescope.analysis.drivers.sampling;

import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.analysis.drivers.DriverMethod;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Goal;
import org.ripplescope.task.Progress;

/**
 * Greedy choice on reverse-reachable sets, with the certificate of OPIM-C (Tang, Tang, Xiao and
 * Yuan, SIGMOD 2018). Drivers reach a random user exactly when they meet that user's set, so reach
 * is a coverage function, for exposure as for spread.
 */
public final class ReverseSampling {
  private static final Option<Double> EPSILON =
      Option.real("drivers.option.epsilon", 0.01, 0.001, 0.6).asAdvanced();
  private static final Option<Optional<Double>> DELTA =
      Option.auto("drivers.option.delta", new Domain.Real(1e-12, 0.5)).asAdvanced();
  private static final Option<Boolean> FLOOR =
      Option.flag("drivers.option.sample-floor", true).asAdvanced();

  public static final DriverMethod METHOD =
      new DriverMethod(
          "reverse-sampling",
          List.of(EPSILON, DELTA, FLOOR),
          (campaign, quota, options, seed, progress) ->
              new ReverseSampling(campaign.goal(), progress).choose(quota, options, seed, progress),
          (sizes, _) -> memory(sizes));

  private final ReverseGraph graph;

  /** Makes the tables for a goal, in O(n + m). */
  public ReverseSampling(Goal goal, Progress progress) {
    graph = new ReverseGraph(goal, progress);
  }

  /** How large the sample grows shows only as it is drawn; this is its usual size. */
  private static double memory(Sizes sizes) {
    double sample = Math.min(45e6, 200 * (sizes.follows() + sizes.interactions()));
    double graphAndIndex = 170 * sizes.users();
    return sample + graphAndIndex;
  }

  /** Samples until the drivers are shown to reach 1 − 1/e − ε of the best possible. */
  public ChosenDrivers choose(Quota quota, Options options, long seed, Progress progress) {
    if (quota.open() == 0) {
      return ChosenDrivers.of(quota.forced());
    }
    // The usual 1/n would be a weak promise on a small network.
    double delta = options.get(DELTA).orElse(Math.min(1.0 / graph.users(), 0.001));
    Stopping stopping =
        new Stopping(options.get(EPSILON), delta, options.get(FLOOR), graph.goal.objective());
    return new SamplingRun(graph, quota, stopping, seed, progress).run();
  }
}
