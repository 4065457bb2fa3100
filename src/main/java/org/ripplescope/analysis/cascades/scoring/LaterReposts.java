package org.ripplescope.analysis.cascades.scoring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.influence.DirectReposts;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Accuracy;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;

/**
 * The fourth task: whether the users whom a method ranks first are reposted in the held-out
 * cascades. Only reposts that name their parent count there, so no model supplies the truth. Users
 * are rows of the training data.
 */
final class LaterReposts {
  private static final int MOST_CHOSEN = 100;

  /** At most one user in this many is chosen, so that a choice can be wrong. */
  private static final int ONE_IN = 10;

  private final Texts ids;
  private final int[] inTest;
  private final RepostCounts later;
  private final int[] returning;

  private LaterReposts(Dataset training, Cascades learned, int[] trainingUser, Cascades test) {
    ids = training.users().id();
    inTest = Ints.missing(ids.size()).toArray();
    for (int user = 0; user < trainingUser.length; user++) {
      if (trainingUser[user] != Ints.MISSING) {
        inTest[trainingUser[user]] = user;
      }
    }
    later = new DirectReposts(test, trainingUser.length).counts();
    returning =
        Bits.of(IntStream.range(0, learned.events()).map(learned::user)).stream()
            .filter(user -> inTest[user] != Ints.MISSING && appearances(user) > 0)
            .toArray();
  }

  /**
   * Empty where too few users are in both parts, or no held-out repost names one of them.
   *
   * @param trainingUser for each user of the test cascades' dataset, their row in the training data
   */
  static Optional<LaterReposts> of(
      Dataset training, Cascades learned, int[] trainingUser, Cascades test) {
    return Optional.of(test)
        .filter(cascades -> cascades.knownParents() > 0)
        .map(cascades -> new LaterReposts(training, learned, trainingUser, cascades))
        .filter(task -> task.size() > 0)
        .filter(task -> Arrays.stream(task.returning).anyMatch(user -> task.drawn(user) > 0));
  }

  /** How many users a method chooses. */
  int size() {
    return Math.min(MOST_CHOSEN, returning.length / ONE_IN);
  }

  int[] choice(Influence influence) {
    return Sorted.first(size(), influence.ranking(Arrays.stream(returning), ids));
  }

  /** Of a method's choice beside that of plain counting. */
  Accuracy accuracy(int[] chosen, int[] counted) {
    Headline.Verdict verdict = Headline.Verdict.of(gain(chosen, counted));
    int cases = Arrays.stream(chosen).map(this::appearances).sum();
    return new Accuracy(mean(chosen), mean(counted).value(), verdict, cases, chosen.length);
  }

  /** The held-out reposts per appearance of these users. */
  Interval mean(int[] chosen) {
    return Means.of(each(chosen, this::drawn), each(chosen, this::appearances))
        .within(0, Double.POSITIVE_INFINITY);
  }

  /** Of the first mean over the second. Users in both choices nearly cancel. */
  Interval gain(int[] chosen, int[] rival) {
    IntToDoubleFunction own = deviations(chosen);
    IntToDoubleFunction other = deviations(rival);
    int[] both = IntStream.concat(Arrays.stream(chosen), Arrays.stream(rival)).distinct().toArray();
    double gain = mean(chosen).value() - mean(rival).value();
    return Means.of(
        each(
            both,
            user -> gain + both.length * (own.applyAsDouble(user) - other.applyAsDouble(user))));
  }

  /** What each user adds to the error of the mean. */
  private IntToDoubleFunction deviations(int[] chosen) {
    BitSet members = Bits.of(Arrays.stream(chosen));
    double mean = mean(chosen).value();
    double total = sum(chosen, this::appearances);
    return user -> members.get(user) ? (drawn(user) - mean * appearances(user)) / total : 0;
  }

  /**
   * The reposts that the influence foretells for the chosen, over those that came. It is taken down
   * to the share of their reposts that named them in training. NaN for a measure in other units.
   */
  double calibration(Influence influence, int[] chosen) {
    RepostCounts earlier = influence.counts();
    double named = sum(chosen, earlier::known) / sum(chosen, earlier::received);
    double foretold = named * sum(chosen, user -> influence.values()[user] * appearances(user));
    double came = sum(chosen, this::drawn);
    return influence.inReposts() && came > 0 ? foretold / came : Double.NaN;
  }

  private int appearances(int user) {
    return later.appearances(inTest[user]);
  }

  private double drawn(int user) {
    return later.known(inTest[user]);
  }

  private static double[] each(int[] users, IntToDoubleFunction value) {
    return Arrays.stream(users).mapToDouble(value).toArray();
  }

  private static double sum(int[] users, IntToDoubleFunction value) {
    return Arrays.stream(users).mapToDouble(value).sum();
  }
}
