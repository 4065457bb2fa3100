package org.ripplescope.analysis.cascades.influence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.cascades.influence.RepostLikelihood.Evidence;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * How the two traits of {@link RepostLikelihood} are spread over the users: a mixture of normals,
 * fitted by EM from a fixed lattice (empirical Bayes). A component with few users stays wide, so
 * that the rare users at the top are judged by their own record.
 */
record TraitPrior(Grid shares, Grid rates, List<Component> components) {
  private static final Grid SHARES = Grid.between(-10, 7, 0.5);
  private static final double RATE_STEP = 0.1;
  private static final double LEAST_RATE = 1e-3;
  private static final int LEVELS = 5;
  private static final int STEPS = 60;

  /** A trait's spread before any data: a factor of e. */
  private static final double USUAL_DEVIATION = 1;

  /** A component's variances count this many further users with that spread. */
  private static final double PRIOR_USERS = 3;

  /** Each component keeps this weight, in users, so that no record is impossible. */
  private static final double LEAST_USERS = 0.05;

  record Normal(double mean, double deviation) {
    double logDensity(double x) {
      double z = (x - mean) / deviation;
      return -z * z / 2;
    }

    /** Up to a factor that all normals share. */
    double density(double x) {
      return Math.exp(logDensity(x)) / deviation;
    }

    Normal widened(double variance) {
      return new Normal(mean - variance / 2, Math.sqrt(deviation * deviation + variance));
    }

    /** The normal of these masses, which are users. */
    Normal refitted(Grid grid, double[] masses) {
      double users = LEAST_USERS;
      double sum = LEAST_USERS * mean;
      for (int i = 0; i < masses.length; i++) {
        users += masses[i];
        sum += masses[i] * grid.at(i);
      }
      double centre = sum / users;
      double squares = PRIOR_USERS * USUAL_DEVIATION * USUAL_DEVIATION;
      for (int i = 0; i < masses.length; i++) {
        squares += masses[i] * Math.pow(grid.at(i) - centre, 2);
      }
      return new Normal(centre, Math.max(grid.step(), Math.sqrt(squares / (users + PRIOR_USERS))));
    }
  }

  record Component(double users, Normal share, Normal rate) {}

  /** {@code users} says how many have each record. */
  static TraitPrior fit(
      RepostLikelihood likelihood, List<Evidence> records, int[] users, Progress progress) {
    double lowest = Math.log(LEAST_RATE / Math.max(1, likelihood.boost()));
    double highest =
        Math.log(1 + records.stream().mapToDouble(likelihood::plainRate).max().orElse(0));
    Grid rates = Grid.between(lowest, highest + 3, RATE_STEP);
    double spacing = (highest - lowest) / LEVELS;
    List<Component> lattice = new ArrayList<>();
    for (int level = 1; level <= LEVELS; level++) {
      for (double share : new double[] {-3, 1}) {
        Normal rate = new Normal(lowest + (level - 0.25) * spacing, spacing / 2);
        lattice.add(new Component(1, new Normal(share, 2), rate));
      }
    }
    List<double[]> byShare =
        records.stream().map(e -> SHARES.weights(x -> likelihood.ofShare(e, x))).toList();
    List<double[]> byRate =
        records.stream().map(e -> rates.weights(x -> likelihood.ofRate(e, x))).toList();
    TraitPrior prior = new TraitPrior(SHARES, rates, lattice);
    for (int step = 0; step < STEPS; step++) {
      progress.checkCancelled();
      prior = prior.improved(byShare, byRate, users);
    }
    return prior;
  }

  /**
   * Sharing reposts out makes users look more alike than they are. So the rates regain a spread in
   * proportion to what is not known, at the same mean.
   */
  TraitPrior widened(double certainty) {
    double variance = USUAL_DEVIATION * USUAL_DEVIATION * (1 - certainty);
    return new TraitPrior(
        shares,
        rates,
        components.stream()
            .map(c -> new Component(c.users(), c.share(), c.rate().widened(variance)))
            .toList());
  }

  private TraitPrior improved(List<double[]> byShare, List<double[]> byRate, int[] users) {
    Masses share = new Masses(shares, components.stream().map(Component::share).toList());
    Masses rate = new Masses(rates, components.stream().map(Component::rate).toList());
    for (int e = 0; e < users.length; e++) {
      double[] ofShare = share.chances(byShare.get(e));
      double[] ofRate = rate.chances(byRate.get(e));
      double total = Double.MIN_NORMAL;
      for (int k = 0; k < components.size(); k++) {
        total += components.get(k).users() * ofShare[k] * ofRate[k];
      }
      for (int k = 0; k < components.size(); k++) {
        double weight = users[e] * components.get(k).users() / total;
        share.add(k, weight * ofRate[k], byShare.get(e));
        rate.add(k, weight * ofShare[k], byRate.get(e));
      }
    }
    List<Component> next = new ArrayList<>();
    for (int k = 0; k < components.size(); k++) {
      double[] masses = rate.posterior(k);
      next.add(
          new Component(
              LEAST_USERS + Arrays.stream(masses).sum(),
              components.get(k).share().refitted(shares, share.posterior(k)),
              components.get(k).rate().refitted(rates, masses)));
    }
    return new TraitPrior(shares, rates, next);
  }

  /** One trait's part of an E step. */
  private static final class Masses {
    private final double[][] priors;
    private final double[][] likelihoods;

    Masses(Grid grid, List<Normal> normals) {
      priors = normals.stream().map(n -> grid.weights(n::logDensity)).toArray(double[][]::new);
      likelihoods = new double[priors.length][grid.size()];
    }

    double[] chances(double[] likelihood) {
      double[] chances = new double[priors.length];
      Arrays.setAll(chances, k -> Vectors.dot(priors[k], 0, likelihood, 0, likelihood.length));
      return chances;
    }

    void add(int k, double weight, double[] likelihood) {
      Vectors.addScaled(weight, likelihood, 0, likelihoods[k], 0, likelihood.length);
    }

    double[] posterior(int k) {
      double[] masses = new double[priors[k].length];
      Arrays.setAll(masses, i -> priors[k][i] * likelihoods[k][i]);
      return masses;
    }
  }
}
