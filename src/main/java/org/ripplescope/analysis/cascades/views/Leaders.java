package org.ripplescope.analysis.cascades.views;

import java.util.Arrays;
import org.ripplescope.analysis.cascades.influence.ExpectedReposts;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;

/**
 * The users of some cascades by their expected reposts, and whom the data sets apart.
 *
 * @param average the direct reposts of an average appearance
 * @param repeated unless somebody takes part twice, a user's pull cannot be told from their post's
 */
record Leaders(
    ExpectedReposts expected,
    Influence influence,
    int[] ranking,
    int[] ranks,
    double average,
    boolean repeated) {
  /** An influential is in the first share of the users, and surely in the second. */
  private static final double TOP_SHARE = 0.05;

  private static final double SURE_SHARE = 0.1;

  static Leaders of(RepostCounts counts, Texts ids, Progress progress) {
    ExpectedReposts expected = new ExpectedReposts(counts, progress);
    Influence influence = new Influence(counts, expected.values(), true);
    int[] ranking = influence.ranking(counts.members(), ids);
    int[] ranks = ranks(ranking, influence);
    double average = counts.perAppearance();
    boolean repeated = counts.members().anyMatch(user -> counts.appearances(user) > 1);
    return new Leaders(expected, influence, ranking, ranks, average, repeated);
  }

  /** By user, from 1; equals share the best of their places. */
  static int[] ranks(int[] ranking, Influence influence) {
    int[] ranks = new int[influence.counts().users()];
    for (int i = 0; i < ranking.length; i++) {
      boolean tied = i > 0 && influence.rankKey(ranking[i]) == influence.rankKey(ranking[i - 1]);
      ranks[ranking[i]] = tied ? ranks[ranking[i - 1]] : i + 1;
    }
    return ranks;
  }

  int rank(int user) {
    return ranks[user];
  }

  int bestRank(int user) {
    return Math.min(ranks[user], expected.bestRank(user));
  }

  int worstRank(int user) {
    return Math.max(ranks[user], expected.worstRank(user));
  }

  boolean standsOut(int user) {
    return repeated
        && ranks[user] <= Math.ceil(TOP_SHARE * ranking.length)
        && worstRank(user) <= Math.ceil(SURE_SHARE * ranking.length)
        && influence.counts().received(user) >= Influence.LEAST_RECEIVED
        && expected.of(user).low() > average;
  }

  /** The first first. */
  int[] influentials() {
    return Arrays.stream(ranking).filter(this::standsOut).toArray();
  }
}
