package org.ripplescope.analysis.cascades.views;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Sentiment;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Where the users stand in one sentiment class. Arrays are by user.
 *
 * @param id the class in tables and item names
 * @param appearances the cascades that each user is in
 * @param made the reposts that each user made: the events behind their susceptibility
 * @param received the reposts that each user drew: the events behind their influence
 */
record Standing(
    String id,
    Message label,
    int sentiment,
    double[] influence,
    double[] susceptibility,
    int[] appearances,
    int[] made,
    double[] received) {

  /** With fewer reposts behind it, an influence says more about its starting value. */
  static final int LEAST_RECEIVED = 3;

  private static final double INFLUENTIAL_SHARE = 0.05;
  private static final double ORIGINAL_BELOW_MEDIAN = 0.25;

  /** The paper's two kinds of influential user, the most influential first. */
  record Influentials(int[] original, int[] secondary) {}

  static Standing of(CascadeData data, int k, Factors factors, double[] received) {
    Cascades cascades = data.cascades();
    int[] appearances = new int[data.userCount()];
    int[] made = new int[data.userCount()];
    for (int c = 0; c < cascades.count(); c++) {
      if (data.classOf(c) == k) {
        for (int event = cascades.start(c); event < cascades.end(c); event++) {
          appearances[cascades.user(event)]++;
          made[cascades.user(event)] += event == cascades.start(c) ? 0 : 1;
        }
      }
    }
    int sentiment = data.classes().sentiments().get(k);
    String id =
        Sentiment.of(sentiment)
            .map(Names::of)
            .orElse(data.classCount() == 1 ? "all" : "unlabelled");
    return new Standing(
        id,
        data.classes().label(k),
        sentiment,
        factors.influenceNorms(),
        factors.susceptibilityNorms(),
        appearances,
        made,
        received);
  }

  /** The users who are in a cascade of this class; nothing is known of the others' influence. */
  IntStream members() {
    return IntStream.range(0, appearances.length).filter(user -> appearances[user] > 0);
  }

  boolean supported(int user) {
    return received[user] >= LEAST_RECEIVED;
  }

  /** Sorts the supported by influence, and the others after them by the reposts they drew. */
  double rankKey(int user) {
    return supported(user) ? influence[user] : received[user] - LEAST_RECEIVED;
  }

  int[] ranking() {
    return Sorted.descending(members(), this::rankKey);
  }

  Influentials influentials() {
    int[] ranking = ranking();
    int[] top =
        Arrays.stream(ranking)
            .limit((long) Math.ceil(INFLUENTIAL_SHARE * ranking.length))
            .filter(this::supported)
            .toArray();
    double[] reposters =
        members().filter(user -> made[user] > 0).mapToDouble(u -> susceptibility[u]).toArray();
    double low = ORIGINAL_BELOW_MEDIAN * StatUtils.percentile(reposters, 50);
    IntPredicate original = user -> made[user] == 0 || susceptibility[user] < low;
    return new Influentials(
        Arrays.stream(top).filter(original).toArray(),
        Arrays.stream(top).filter(original.negate()).toArray());
  }
}
