package org.ripplescope.analysis.cascades.influence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.ripplescope.analysis.cascades.influence.RepostLikelihood.Evidence;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Products;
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

  /** Below these, a double's or a float's products would be subnormal, and so slow. */
  private static final double FAINT = 1e-200;

  private static final double FAINT_FLOAT = 1e-16;

  record Normal(double mean, double deviation) {
    double logDensity(double x) {
      double z = (x - mean) / deviation;
      return -z * z / 2;
    }

    /** At each point, up to a factor that all normals share. */
    double[] densities(Grid grid) {
      double[] densities = new double[grid.size()];
      int peak = Math.clamp(Math.round(grid.indexOf(mean)), 0, grid.size() - 1);
      // From the peak outwards, the ratio of neighbours falls by a constant factor.
      double bend = Math.exp(-Math.pow(grid.step() / deviation, 2));
      densities[peak] = Math.exp(logDensity(grid.at(peak))) / deviation;
      for (int way = -1; way <= 1; way += 2) {
        double ratio = Math.exp(logDensity(grid.at(peak + way)) - logDensity(grid.at(peak)));
        double density = densities[peak];
        for (int i = peak + way; i >= 0 && i < grid.size() && density > FAINT; i += way) {
          density *= ratio;
          ratio *= bend;
          densities[i] = density;
        }
      }
      return densities;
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
    DenseMatrix byShare = rows(SHARES, records, e -> SHARES.weights(x -> likelihood.ofShare(e, x)));
    DenseMatrix byRate = rows(rates, records, e -> rates.weights(x -> likelihood.ofRate(e, x)));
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

  private static <T> DenseMatrix rows(Grid grid, List<T> items, Function<T, double[]> weights) {
    DenseMatrix matrix = new DenseMatrix(items.size(), grid.size());
    for (int row = 0; row < items.size(); row++) {
      double[] values = weights.apply(items.get(row));
      for (int i = 0; i < values.length; i++) {
        matrix.values()[matrix.at(row) + i] = values[i] < FAINT_FLOAT ? 0 : (float) values[i];
      }
    }
    return matrix;
  }

  private TraitPrior improved(DenseMatrix byShare, DenseMatrix byRate, int[] users) {
    Masses share = new Masses(shares, components.stream().map(Component::share).toList(), byShare);
    Masses rate = new Masses(rates, components.stream().map(Component::rate).toList(), byRate);
    double[] sizes = components.stream().mapToDouble(Component::users).toArray();
    for (int e = 0; e < users.length; e++) {
      weigh(share.cells.values(), rate.cells.values(), share.cells.at(e), sizes, users[e]);
    }
    List<double[]> ofShares = share.posteriors();
    List<double[]> ofRates = rate.posteriors();
    List<Component> next = new ArrayList<>();
    for (int k = 0; k < components.size(); k++) {
      double[] masses = ofRates.get(k);
      next.add(
          new Component(
              LEAST_USERS + Arrays.stream(masses).sum(),
              components.get(k).share().refitted(shares, ofShares.get(k)),
              components.get(k).rate().refitted(rates, masses)));
    }
    return new TraitPrior(shares, rates, next);
  }

  /** Turns a record's chances under each component into the weights of its two likelihoods. */
  private static void weigh(float[] ofShare, float[] ofRate, int at, double[] sizes, int users) {
    double total = FAINT_FLOAT * FAINT_FLOAT;
    for (int k = 0; k < sizes.length; k++) {
      total += sizes[k] * ofShare[at + k] * ofRate[at + k];
    }
    for (int k = 0; k < sizes.length; k++) {
      double weight = users * sizes[k] / total;
      float share = ofShare[at + k];
      ofShare[at + k] = bounded(weight * ofRate[at + k]);
      ofRate[at + k] = bounded(weight * share);
    }
  }

  private static float bounded(double weight) {
    return weight < FAINT_FLOAT ? 0 : (float) Math.min(weight, 1 / (FAINT_FLOAT * FAINT_FLOAT));
  }

  /** One trait's part of an E step. */
  private static final class Masses {
    private final DenseMatrix priors;
    private final DenseMatrix likelihoods;

    /** By record and component: first the record's chance, and then its weight. */
    final DenseMatrix cells;

    Masses(Grid grid, List<Normal> normals, DenseMatrix likelihoods) {
      this.likelihoods = likelihoods;
      priors = rows(grid, normals, normal -> grid.weights(normal::logDensity));
      cells = Products.of(likelihoods, Products.transpose(priors));
    }

    /** By component, the users at each point. */
    List<double[]> posteriors() {
      DenseMatrix sums = new DenseMatrix(priors.rows(), priors.columns());
      Products.addTransposed(cells, likelihoods, sums);
      List<double[]> posteriors = new ArrayList<>();
      for (int k = 0; k < priors.rows(); k++) {
        double[] masses = new double[priors.columns()];
        for (int i = 0; i < masses.length; i++) {
          masses[i] = (double) priors.get(k, i) * sums.get(k, i);
        }
        posteriors.add(masses);
      }
      return posteriors;
    }
  }
}
