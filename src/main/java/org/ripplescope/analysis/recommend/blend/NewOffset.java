package org.ripplescope.analysis.recommend.blend;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.task.Parallel;

/** Joins old and new posts, which have weights of their own, into one list. */
final class NewOffset {
  private static final double WIDEST_OFFSET = 30;
  private static final int BISECTIONS = 30;

  private NewOffset() {}

  /**
   * The offset at which the softmax over both ages gives new posts the share of the answers that
   * they have: the maximum of the likelihood, with half a case of doubt either way.
   */
  static double of(List<ValidationUser> users, List<Weights.Part> parts) {
    List<ValidationUser> mixed =
        users.stream()
            .filter(t -> t.list().old() > 0 && t.list().old() < t.list().size())
            .filter(
                t ->
                    Stream.of(Age.values())
                        .anyMatch(a -> t.answers(a, ValidationUser.BOTH).length > 0))
            .toList();
    if (mixed.isEmpty()) {
      return 0;
    }
    double[] odds = new double[mixed.size()];
    double[] shares = new double[mixed.size()];
    Parallel.forEach(
        odds.length,
        t -> {
          ValidationUser user = mixed.get(t);
          odds[t] = mass(user, Age.NEW, parts) / mass(user, Age.OLD, parts);
          double fresh = user.answers(Age.NEW, ValidationUser.BOTH).length;
          shares[t] = fresh / (fresh + user.answers(Age.OLD, ValidationUser.BOTH).length);
        });
    double share = (StatUtils.sum(shares) + 0.5) / (shares.length + 1);
    double offset = 0;
    for (int step = 1; step <= BISECTIONS; step++) {
      double factor = Math.exp(offset);
      double expected = Arrays.stream(odds).map(o -> 1 - 1 / (1 + o * factor)).sum() / odds.length;
      offset += Math.scalb(WIDEST_OFFSET, -step) * Math.signum(share - expected);
    }
    return offset;
  }

  private static double mass(ValidationUser user, Age age, List<Weights.Part> parts) {
    return Arrays.stream(user.scores(age, parts.get(age.ordinal()).terms())[0])
        .map(Math::exp)
        .sum();
  }
}
