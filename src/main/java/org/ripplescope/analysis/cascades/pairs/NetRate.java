package org.ripplescope.analysis.cascades.pairs;

import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/**
 * NetRate (Gomez-Rodriguez, Balduzzi and Schölkopf, ICML 2011): the survival likelihood with a free
 * rate for each pair. The rates into each user are a convex problem of their own, solved by a fixed
 * number of EM steps.
 */
public final class NetRate extends AbstractMethod<CascadeModel> implements PairMethod {
  private static final Option<Integer> STEPS =
      Option.whole("pairs.option.steps", 30, 1, 10_000).asAdvanced();

  /** Added to every exposure, so that one quick repost does not make a huge rate. */
  private static final double PRIOR_EXPOSURE = 1;

  /** Keeps dying rates clear of the slow subnormal numbers, and in order. */
  private static final double LEAST_RATE = 1e-30;

  public NetRate() {
    super("netrate", List.of(HazardKernel.OPTION, TimeScale.UNIT, TimeScale.WINDOW, STEPS));
  }

  @Override
  public CascadeModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    CascadeData data = CascadeData.of(inputs, options, seed);
    TimeScale scale = TimeScale.of(data.cascades(), options);
    PrecedingPairs pairs = new PrecedingPairs(data, scale, options.get(HazardKernel.OPTION), false);
    int steps = options.get(STEPS);
    return pairs.model(
        pairs.solve(inflow -> solve(inflow, steps, progress), progress),
        PairModel.Combination.SUM,
        progress);
  }

  private static Links solve(IncomingEvidence inflow, int steps, Progress progress) {
    int[] first = inflow.firstChance();
    int[] repost = inflow.repost();
    float[] hazard = inflow.hazard();
    double[] rates = new double[inflow.sources().length];
    Arrays.fill(rates, 1);
    double[] inverseTotals = new double[inflow.reposts()];
    double[] totals = new double[inflow.reposts()];
    for (int chance = 0; chance < repost.length; chance++) {
      totals[repost[chance]] += hazard[chance];
    }
    for (int step = 0; step < steps; step++) {
      progress.checkCancelled();
      Arrays.setAll(inverseTotals, r -> 1 / totals[r]);
      Arrays.fill(totals, 0);
      for (int source = 0; source < rates.length; source++) {
        double credit = 0;
        for (int chance = first[source]; chance < first[source + 1]; chance++) {
          credit += hazard[chance] * inverseTotals[repost[chance]];
        }
        double rate = rates[source] * credit / (PRIOR_EXPOSURE + inflow.exposures()[source]);
        rates[source] = Math.max(LEAST_RATE, rate);
        for (int chance = first[source]; chance < first[source + 1]; chance++) {
          totals[repost[chance]] += rate * hazard[chance];
        }
      }
    }
    return Links.of(inflow, source -> rates[source]);
  }
}
