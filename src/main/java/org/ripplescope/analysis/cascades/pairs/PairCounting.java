package org.ripplescope.analysis.cascades.pairs;

import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * CT Bernoulli and CT Jaccard (Goyal, Bonchi and Lakshmanan, WSDM 2010): the share of cascades in
 * which one user comes after another, fading as 1 / (1 + delay).
 */
public enum PairCounting implements PairMethod {
  /** Out of the cascades that have the earlier user. */
  CT_BERNOULLI,
  /** Out of the cascades that have either. */
  CT_JACCARD;

  @Override
  public String id() {
    return Names.of(this);
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TimeScale.UNIT);
  }

  @Override
  public CascadeModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    CascadeData data = CascadeData.of(inputs, options, seed);
    PrecedingPairs pairs =
        new PrecedingPairs(
            data, TimeScale.of(data.cascades(), options), HazardKernel.POWER_LAW, false);
    List<Links> links =
        pairs.solve(inflow -> Links.of(inflow, source -> share(pairs, inflow, source)), progress);
    return pairs.model(links, PairModel.Combination.ANY, progress);
  }

  private double share(PrecedingPairs pairs, IncomingEvidence inflow, int source) {
    double trials = pairs.appearances(inflow.sources()[source]);
    if (this == CT_JACCARD) {
      trials += pairs.appearances(inflow.user()) - inflow.together()[source];
    }
    return inflow.chances(source) / trials;
  }
}
