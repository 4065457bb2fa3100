package org.ripplescope.analysis.drivers.sampling;

import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;
import org.ripplescope.spread.Goal;
import org.ripplescope.task.Progress;

/**
 * The tables from which reverse-reachable sets are drawn.
 *
 * <p>Most users need no coin for each source. With λ = −ln(1 − p), an edge is live exactly when a
 * Poisson(λ) count is positive; so one Poisson(Σλ) count of hits is drawn for the user, and each
 * hit goes to a source in proportion to λ. Under the linear threshold model there is at most one
 * hit, which goes to a source in proportion to p.
 */
final class ReverseGraph {
  /** A user's record is this many ints, so that a visit reads one cache line. */
  static final int RECORD = 4;

  static final int START = 0;

  /** The number of sources, negated unless all have the same probability. */
  static final int DEGREE = 1;

  /** Float bits: the mean number of hits, or the first source's p where coins are flipped. */
  static final int RATE = 2;

  /** Float bits: the chance of no hit, or {@link #COINS}. It is 0 where a float cannot hold it. */
  static final int NO_HIT = 3;

  static final float COINS = -1;

  /** From this many hits a source, coins are cheaper. */
  private static final double DENSE = 0.4;

  /** Beyond this, the chance of no hit is too small even for a double. */
  private static final double MOST_RATE = 500;

  final Goal goal;
  final Graph sources;
  final int[] records;

  /** The reposts that each user sets off directly; it decides between users who sample alike. */
  final double[] strength;

  /** For each edge of a user with unequal probabilities, the rates up to and including its own. */
  private double[] cumulative = {};

  private final double[] cumulativeWorth;

  ReverseGraph(Goal goal, Progress progress) {
    this.goal = goal;
    sources = goal.channels().sources();
    records = new int[RECORD * sources.nodes()];
    strength = new double[sources.nodes()];
    for (int user = 0; user < sources.nodes(); user++) {
      progress.checkCancelled();
      describe(user);
    }
    double[] worth = goal.worth();
    cumulativeWorth = worth == null ? new double[0] : worth.clone();
    for (int user = 1; user < cumulativeWorth.length; user++) {
      cumulativeWorth[user] += cumulativeWorth[user - 1];
    }
  }

  int users() {
    return sources.nodes();
  }

  /** A user in proportion to their worth, given a uniform number. */
  int root(double uniform) {
    return cumulativeWorth.length == 0
        ? (int) (uniform * users())
        : search(cumulativeWorth, 0, users(), uniform);
  }

  /** An edge in proportion to its rate, among those of a user with unequal probabilities. */
  int pick(int start, int degree, double uniform) {
    return search(cumulative, start, degree, uniform);
  }

  private static int search(double[] sums, int from, int count, double uniform) {
    int last = from + count - 1;
    double point = uniform * sums[last];
    return from + Sorted.count(from, last, at -> sums[at] <= point);
  }

  private void describe(int user) {
    int start = sources.start(user);
    int degree = sources.degree(user);
    double first = degree == 0 ? 0 : sources.weight(start);
    boolean equal = true;
    for (int edge = start; edge < start + degree; edge++) {
      equal &= sources.weight(edge) == first;
      strength[sources.target(edge)] += sources.weight(edge);
    }
    double rate = equal ? degree * rate(first) : accumulate(start, degree);
    boolean thresholds = goal.channels().thresholds();
    boolean coins = !thresholds && (degree <= 2 || rate >= Math.min(DENSE * degree, MOST_RATE));
    float noHit = (float) (thresholds ? Math.max(0, 1 - rate) : Math.exp(-rate));
    records[RECORD * user + START] = start;
    records[RECORD * user + DEGREE] = equal ? degree : -degree;
    records[RECORD * user + RATE] = Float.floatToRawIntBits((float) (coins ? first : rate));
    records[RECORD * user + NO_HIT] =
        Float.floatToRawIntBits(coins ? COINS : noHit < Float.MIN_NORMAL ? 0 : noHit);
  }

  private double accumulate(int start, int degree) {
    if (cumulative.length == 0) {
      cumulative = new double[sources.edges()];
    }
    double sum = 0;
    for (int edge = start; edge < start + degree; edge++) {
      sum += rate(sources.weight(edge));
      cumulative[edge] = sum;
    }
    return sum;
  }

  private double rate(double probability) {
    return goal.channels().thresholds() ? probability : -Math.log1p(-probability);
  }
}
