package org.ripplescope.analysis.cascades.influence;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;
import org.apache.commons.math3.special.Gamma;

/**
 * How much one user's reposts vary from one appearance to the next: the size k of a negative
 * binomial, whose variance is m + m² / k. The likelihood is conditional on each user's total, so
 * differences between users do not enter it.
 */
final class Dispersion {
  /** Where nobody appears twice, a post's own appeal is taken to matter this much. */
  private static final double USUAL_LOG = Math.log(2);

  private static final double PRIOR_DEVIATION = 2;
  private static final double LOG_RANGE = 7;

  /** Shares are rounded to this, so that a million appearances make few terms. */
  private static final double STEP = 1.0 / 32;

  /** How often each term ln Γ(y + nk) − ln Γ(nk) is added; negative where it is subtracted. */
  private final Map<Term, Integer> terms = new TreeMap<>();

  private record Term(int appearances, double received) implements Comparable<Term> {
    @Override
    public int compareTo(Term other) {
      int order = Integer.compare(appearances, other.appearances);
      return order != 0 ? order : Double.compare(received, other.received);
    }
  }

  static double rounded(double reposts) {
    return Math.rint(reposts / STEP) * STEP;
  }

  /**
   * Among the appearances as the root, or else among the others. Every root has a first repost, or
   * there would be no cascade, so only the further ones tell how posts vary.
   */
  static double inRole(RepostCounts counts, boolean role) {
    int sure = role ? 1 : 0;
    Dispersion dispersion = new Dispersion();
    counts.forEachAppearance(
        (user, root, received) -> {
          if (root == role && counts.appearances(user, role) > 1) {
            dispersion.add(1, received - sure, 1);
          }
        });
    counts
        .members()
        .filter(user -> counts.appearances(user, role) > 1)
        .forEach(
            u ->
                dispersion.add(
                    counts.appearances(u, role),
                    counts.received(u, role) - sure * counts.appearances(u, role),
                    -1));
    return dispersion.size();
  }

  /** Takes in the chosen users' appearances, whatever their role. */
  Dispersion with(RepostCounts counts, IntPredicate users) {
    IntPredicate repeating = user -> counts.appearances(user) > 1 && users.test(user);
    counts.forEachAppearance(
        (user, _, received) -> {
          if (repeating.test(user)) {
            add(1, received, 1);
          }
        });
    counts
        .members()
        .filter(repeating)
        .forEach(user -> add(counts.appearances(user), counts.received(user), -1));
    return this;
  }

  private void add(int appearances, double received, int times) {
    if (rounded(received) > 0) {
      terms.merge(new Term(appearances, rounded(received)), times, Integer::sum);
    }
  }

  double size() {
    return Math.exp(
        new BrentOptimizer(1e-6, 1e-4)
            .optimize(
                new MaxEval(200),
                new UnivariateObjectiveFunction(this::logPosterior),
                GoalType.MAXIMIZE,
                new SearchInterval(-LOG_RANGE, LOG_RANGE, USUAL_LOG))
            .getPoint());
  }

  private double logPosterior(double logSize) {
    double sum = -Math.pow((logSize - USUAL_LOG) / PRIOR_DEVIATION, 2) / 2;
    for (Map.Entry<Term, Integer> entry : terms.entrySet()) {
      double size = entry.getKey().appearances() * Math.exp(logSize);
      sum +=
          entry.getValue()
              * (Gamma.logGamma(entry.getKey().received() + size) - Gamma.logGamma(size));
    }
    return sum;
  }
}
