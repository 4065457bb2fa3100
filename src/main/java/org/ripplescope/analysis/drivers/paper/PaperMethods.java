package org.ripplescope.analysis.drivers.paper;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.analysis.drivers.DriverMethod;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Goal;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * The method of Wu, Du and Su (Computer Engineering and Applications 49(15), 2013) and its
 * variants. All take their candidates from {@link InfluentialRank}, and differ in the last step.
 */
public final class PaperMethods {
  public static final Option<Double> ALPHA = Option.real("drivers.option.alpha", 0.6, 0, 1);
  public static final Option<Integer> CANDIDATES =
      Option.whole("drivers.option.candidates", 50, 1, DriverOptions.MOST_DRIVERS);
  private static final Option<JointActivation.Overlap> OVERLAP =
      Option.choice("drivers.option.overlap", JointActivation.Overlap.SIMPSON);

  private static final List<Option<?>> STEPS = List.of(ALPHA, CANDIDATES, BayesianNetwork.SWEEPS);

  /** The first driver has the largest reach; each next overlaps least with those before. */
  public static final DriverMethod LEAST_OVERLAP =
      stepwise(
          "least-overlap",
          List.of(ALPHA, CANDIDATES, OVERLAP, BayesianNetwork.SWEEPS),
          (options, joint, activation, reach) ->
              joint.reach() == 0
                  ? reach
                  : -options.get(OVERLAP).of(reach, joint.reach(), joint.common(activation)));

  public static final DriverMethod LARGEST_GAIN =
      stepwise(
          "largest-gain", STEPS, (_, joint, activation, reach) -> reach - joint.common(activation));
  public static final DriverMethod TOP_C = stepwise("top-c", STEPS, (_, _, _, reach) -> reach);
  public static final DriverMethod INFLUENTIAL_RANK =
      new DriverMethod(
          "influential-rank",
          List.of(ALPHA),
          (campaign, quota, options, _, progress) ->
              ChosenDrivers.of(
                  quota.filled(
                      quota.forced(), InfluentialRank.of(campaign, options.get(ALPHA), progress))));

  /** How much a candidate is wanted next. */
  private interface Merit {
    double of(Options options, JointActivation joint, float[] activation, double reach);
  }

  private PaperMethods() {}

  /** Whether a method takes candidates, and so has the paper's tables to show. */
  public static boolean takesCandidates(String method) {
    return Stream.of(LEAST_OVERLAP, LARGEST_GAIN, TOP_C).anyMatch(m -> m.id().equals(method));
  }

  private static DriverMethod stepwise(String id, List<Option<?>> declared, Merit merit) {
    return new DriverMethod(
        id,
        declared,
        (campaign, quota, options, _, progress) ->
            choose(campaign, quota, options, merit, progress),
        PaperMethods::memory);
  }

  private static double memory(Sizes sizes, Options options) {
    int candidates = Math.max(options.get(CANDIDATES), options.get(DriverOptions.K));
    double weightedGraphs = 36 * (sizes.follows() + sizes.interactions());
    double activations = sizes.users() * (100 + Float.BYTES * candidates);
    return Math.max(weightedGraphs, activations);
  }

  private static ChosenDrivers choose(
      Campaign campaign, Quota quota, Options options, Merit merit, Progress progress) {
    double[] ranks = InfluentialRank.of(campaign, options.get(ALPHA), progress.slice(0, 0.2));
    int[] candidates =
        quota.best(ranks, quota.forced(), Math.max(options.get(CANDIDATES), quota.open()));
    Arrays.sort(candidates);
    Goal goal = campaign.goal();
    BayesianNetwork network = new BayesianNetwork(goal, options);
    JointActivation joint = new JointActivation(goal);
    network.activate(quota.forced(), joint::add, progress.quiet());
    List<float[]> activations = new ArrayList<>();
    network.activate(candidates, activations::add, progress.slice(0.2, 0.8));
    double[] reach =
        activations.stream().mapToDouble(z -> JointActivation.reach(goal, z)).toArray();
    double[] merits = new double[candidates.length];
    IntArrayList drivers = new IntArrayList(quota.forced());
    while (drivers.size() < quota.k()) {
      progress.update(0.8 + 0.2 * drivers.size() / quota.k());
      Parallel.forEach(
          candidates.length,
          c -> {
            progress.checkCancelled();
            if (!Double.isNaN(merits[c])) {
              merits[c] = merit.of(options, joint, activations.get(c), reach[c]);
            }
          });
      int best = Sorted.best(merits);
      merits[best] = Double.NaN;
      joint.add(activations.get(best));
      drivers.add(candidates[best]);
    }
    return ChosenDrivers.of(drivers.toIntArray());
  }
}
