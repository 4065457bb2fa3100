package org.ripplescope.analysis.cascades.views;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Where the users stand in one sentiment class. Arrays are by user.
 *
 * @param id the class in tables and item names
 * @param measure the method's own influence
 * @param norms the L1 norms of the influence vectors, to which the model's rates add up
 * @param ranking the members by {@code measure}
 */
record ClassRanking(
    String id,
    Message label,
    int sentiment,
    Leaders leaders,
    Influence measure,
    double[] norms,
    double[] susceptibility,
    int[] ranking,
    Influentials influentials) {
  private static final double ORIGINAL_BELOW_MEDIAN = 0.25;

  /** The paper's two kinds of influential user, the most influential first. */
  record Influentials(int[] original, int[] secondary) {}

  static ClassRanking of(
      CascadeData data, int k, LisFactors factors, Leaders leaders, Influence measure) {
    int sentiment = data.classes().sentiments().get(k);
    String id =
        Sentiment.of(sentiment)
            .map(Names::of)
            .orElse(data.classCount() == 1 ? "all" : "unlabelled");
    int[] ranking =
        measure.equals(leaders.influence())
            ? leaders.ranking()
            : measure.ranking(measure.counts().members(), data.dataset().users().id());
    double[] susceptibility = factors.susceptibilityNorms();
    return new ClassRanking(
        id,
        data.classes().label(k),
        sentiment,
        leaders,
        measure,
        factors.influenceNorms(),
        susceptibility,
        ranking,
        influentials(leaders, measure.counts(), ranking, susceptibility));
  }

  RepostCounts counts() {
    return measure.counts();
  }

  /** The users who are in a cascade of this class; nothing is known of the others' influence. */
  IntStream members() {
    return counts().members();
  }

  double[] influence() {
    return measure.values();
  }

  /** Whether the influence is the expected reposts, and so has their intervals. */
  boolean expectsReposts() {
    return measure.equals(leaders.influence());
  }

  /** The message that names the influence on an axis; its further labels stand below it. */
  String influenceKey() {
    return expectsReposts() ? "lis.reposts" : "lis.influence";
  }

  /** The user's own reposts: the events behind their susceptibility. */
  int made(int user) {
    return counts().appearances(user, false);
  }

  /** Makes a user's rates to all others add up to the influence that the table gives them. */
  double rateScale(int user) {
    return expectsReposts() && norms[user] > 0 ? influence()[user] / norms[user] : 1;
  }

  private static Influentials influentials(
      Leaders leaders, RepostCounts counts, int[] ranking, double[] susceptibility) {
    IntPredicate reposted = user -> counts.appearances(user, false) > 0;
    int[] top = Arrays.stream(ranking).filter(leaders::standsOut).toArray();
    double[] reposters =
        counts.members().filter(reposted).mapToDouble(u -> susceptibility[u]).toArray();
    double low = ORIGINAL_BELOW_MEDIAN * StatUtils.percentile(reposters, 50);
    IntPredicate original = user -> !reposted.test(user) || susceptibility[user] < low;
    return new Influentials(
        Arrays.stream(top).filter(original).toArray(),
        Arrays.stream(top).filter(original.negate()).toArray());
  }
}
