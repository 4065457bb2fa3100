package org.ripplescope.analysis.cascades.influence;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.ripplescope.analysis.cascades.influence.RepostLikelihood.Evidence;
import org.ripplescope.analysis.cascades.influence.TraitPrior.Component;
import org.ripplescope.analysis.cascades.influence.TraitPrior.Normal;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Vectors;

/**
 * What one record says of the log of a user's reposts per appearance.
 *
 * @param below for each point of the grid, the chance of a value below it
 */
record Posterior(double mean, Grid grid, double[] below) {
  private static final int POINTS = 48;

  /** The prior times the likelihood on a grid of one trait, for each component. */
  private record Trait(Grid grid, double[][] masses, double[] totals) {
    static Trait of(Grid grid, List<Normal> normals, DoubleUnaryOperator logLikelihood) {
      double[] likelihood = grid.weights(logLikelihood);
      double[][] masses = new double[normals.size()][];
      double[] totals = new double[masses.length];
      for (int k = 0; k < masses.length; k++) {
        masses[k] = normals.get(k).densities(grid);
        for (int i = 0; i < grid.size(); i++) {
          masses[k][i] *= likelihood[i];
          totals[k] += masses[k][i];
        }
      }
      return new Trait(grid, masses, totals);
    }

    /** A finer grid, around where the posterior lies given the other trait. */
    Grid zoomed(List<Component> components, Trait other) {
      double[] marginal = new double[grid.size()];
      for (int k = 0; k < masses.length; k++) {
        double weight = components.get(k).users() * other.totals[k];
        Vectors.addScaled(weight, masses[k], 0, marginal, 0, marginal.length);
      }
      return grid.zoomed(marginal, POINTS);
    }
  }

  static Posterior of(Evidence evidence, RepostLikelihood likelihood, TraitPrior prior) {
    List<Component> components = prior.components();
    List<Normal> shares = components.stream().map(Component::share).toList();
    List<Normal> rates = components.stream().map(Component::rate).toList();
    DoubleUnaryOperator ofShare = x -> likelihood.ofShare(evidence, x);
    DoubleUnaryOperator ofRate = x -> likelihood.ofRate(evidence, x);
    Trait roughShare = Trait.of(prior.shares(), shares, ofShare);
    Trait roughRate = Trait.of(prior.rates(), rates, ofRate);
    Trait share = Trait.of(roughShare.zoomed(components, roughRate), shares, ofShare);
    Trait rate = Trait.of(roughRate.zoomed(components, roughShare), rates, ofRate);

    // The log of the value is that of the rate plus the gain of the share: a convolution.
    double first = likelihood.logGain(share.grid().from());
    double last = likelihood.logGain(share.grid().to());
    double least = Math.min(first, last);
    double step = rate.grid().step();
    int width = rate.grid().size();
    double[] masses = new double[width + (int) (Math.abs(last - first) / step) + 2];
    for (int i = 0; i < share.grid().size(); i++) {
      double shift = Math.max(0, likelihood.logGain(share.grid().at(i)) - least) / step;
      double past = shift - (int) shift;
      double[] mixed = new double[width];
      for (int k = 0; k < components.size(); k++) {
        double weight = components.get(k).users() * share.masses()[k][i];
        Vectors.addScaled(weight, rate.masses()[k], 0, mixed, 0, width);
      }
      spread(mixed, past, masses, (int) shift);
    }
    Grid edges = new Grid(rate.grid().from() + least - step / 2, step, masses.length + 1);
    double total = Arrays.stream(masses).sum();
    double[] below = new double[edges.size()];
    double mean = 0;
    for (int i = 0; i < masses.length; i++) {
      below[i + 1] = below[i] + masses[i] / total;
      mean += masses[i] / total * Math.exp(edges.at(i + 0.5));
    }
    return new Posterior(mean, edges, below);
  }

  /** Adds masses that lie {@code past} of a step beyond the points from {@code first} on. */
  private static void spread(double[] masses, double past, double[] sums, int first) {
    for (int i = 0; i < masses.length; i++) {
      sums[first + i] += (1 - past) * masses[i];
      sums[first + i + 1] += past * masses[i];
    }
  }

  /** The log of the value below which this share of the posterior lies. */
  double quantile(double share) {
    int after = Sorted.count(0, below.length, i -> below[i] < share);
    return grid.at(after - (below[after] - share) / (below[after] - below[after - 1]));
  }
}
