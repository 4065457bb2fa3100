package org.ripplescope.analysis.cascades.views;

import java.util.Arrays;
import org.ripplescope.analysis.cascades.influence.ExpectedReposts;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;

/** The users of some cascades by their expected reposts, and whom the data sets apart. */
final class Leaders {
  /** An influential is in the first share of the users, and surely in the second. */
  private static final double TOP_SHARE = 0.05;

  private static final double SURE_SHARE = 0.1;

  private final ExpectedReposts expected;
  private final Influence influence;
  private final int[] ranking;
  private final int[] ranks;
  private final double average;
  private final boolean repeated;

  Leaders(RepostCounts counts, Texts ids, Progress progress) {
    expected = new ExpectedReposts(counts, progress);
    influence = new Influence(counts, expected.values(), true);
    ranking = influence.ranking(counts.members(), ids);
    ranks = ranks(ranking, influence);
    average = counts.perAppearance();
    repeated = counts.members().anyMatch(user -> counts.appearances(user) > 1);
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

  ExpectedReposts expected() {
    return expected;
  }

  Influence influence() {
    return influence;
  }

  int[] ranking() {
    return ranking;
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

  /** The direct reposts of an average appearance. */
  double average() {
    return average;
  }

  /** Unless somebody takes part twice, a user's pull cannot be told from their post's. */
  boolean repeated() {
    return repeated;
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
