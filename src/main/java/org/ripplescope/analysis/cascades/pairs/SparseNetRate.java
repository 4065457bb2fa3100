package org.ripplescope.analysis.cascades.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.math.Vectors;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * NetRate's likelihood under a prior that most pairs have no link. Belief propagation gives each
 * link's probability and mean rate, and after each sweep the prior is fitted to them (empirical
 * Bayes). A sweep is linear in the number of pairs of events.
 */
public final class SparseNetRate extends AbstractMethod<CascadeModel> implements PairMethod {
  private static final Option<Integer> SWEEPS =
      Option.whole("pairs.option.sweeps", 10, 1, 1000).asAdvanced();

  /** The first guess at how many links leave a user. */
  private static final double FIRST_DEGREE = 3;

  private static final int BLOCKS = 64;

  public SparseNetRate() {
    super("sparse-netrate", List.of(HazardKernel.OPTION, TimeScale.UNIT, TimeScale.WINDOW, SWEEPS));
  }

  @Override
  public double memory(Sizes sizes, Options options) {
    double messagePerChance = 12;
    double beliefAndLinkPerPair = 25;
    double beliefArrays = 200 * sizes.users();
    return PrecedingPairs.memory(sizes, true, messagePerChance, beliefAndLinkPerPair)
        + beliefArrays;
  }

  @Override
  public CascadeModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    CascadeData data = CascadeData.of(inputs, options, seed);
    TimeScale scale = TimeScale.of(data.cascades(), options);
    PrecedingPairs pairs = new PrecedingPairs(data, scale, options.get(HazardKernel.OPTION), true);
    int users = data.userCount();
    double[] exposures = IntStream.range(0, users).mapToDouble(pairs::exposure).toArray();
    double outflow =
        (data.cascades().events() - data.cascades().count()) / (1 + StatUtils.sum(exposures));
    List<BeliefPropagation> beliefs =
        pairs.solve(
            inflow -> new BeliefPropagation(inflow, outflow / users), progress.slice(0, 0.15));
    LinkPrior prior = LinkPrior.of(FIRST_DEGREE / users, outflow / FIRST_DEGREE, 1);
    int sweeps = options.get(SWEEPS);
    for (int sweep = 1; sweep <= sweeps; sweep++) {
      prior = sweep(beliefs, prior, exposures, progress);
      progress.slice(0.15, 1).update((double) sweep / sweeps);
    }
    return pairs.model(
        beliefs.stream().map(belief -> progress.after(belief.links())).toList(),
        PairModel.Combination.SUM,
        progress);
  }

  /** Updates every belief once, and gives the prior that fits them. */
  private static LinkPrior sweep(
      List<BeliefPropagation> beliefs, LinkPrior prior, double[] exposures, Progress progress) {
    List<LinkPosterior> tallies =
        Parallel.map(
            BLOCKS,
            block -> {
              LinkPosterior posterior = new LinkPosterior(prior);
              for (int user = block; user < beliefs.size(); user += BLOCKS) {
                progress.checkCancelled();
                beliefs.get(user).sweep(posterior);
              }
              return posterior;
            });
    double[] mass = new double[LinkPrior.POINTS];
    tallies.forEach(tally -> Vectors.addScaled(1, tally.mass(), 0, mass, 0, mass.length));
    // Links that were used, over the number that would have been had each user one link.
    double used = tallies.stream().mapToDouble(LinkPosterior::usedLinks).sum();
    double degree = (1 + used) / (1 + Arrays.stream(exposures).map(prior::visibility).sum());
    return prior.refit(degree / beliefs.size(), mass);
  }
}
