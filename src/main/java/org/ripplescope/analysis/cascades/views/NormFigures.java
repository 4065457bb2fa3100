package org.ripplescope.analysis.cascades.views;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Users;
import org.ripplescope.math.Buckets;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;

/**
 * How influence and susceptibility are spread over users (the paper's Figure 7) and over activity
 * (Figure 8).
 */
final class NormFigures {
  private static final int MARKED = 6;

  /** Each bin of activity ends at this multiple of its start. */
  private static final double BIN_GROWTH = 1.4;

  private NormFigures() {}

  static Figure influenceAgainstSusceptibility(Users users, ClassRanking standing) {
    double[] x = standing.susceptibility();
    double[] y = standing.influence();
    int[] members = standing.members().toArray();
    ClassRanking.Influentials influentials = standing.influentials();
    List<Contours.Marked> marked =
        Stream.of(
                marked(Message.of("lis.original"), users, influentials.original(), x, y),
                marked(Message.of("lis.secondary"), users, influentials.secondary(), x, y))
            .filter(group -> group.users().size() > 0)
            .toList();
    return Figure.of(
            "norms-" + standing.id(),
            "lis.norms",
            new Contours(
                Axis.log("lis.susceptibility"),
                Axis.log(standing.influenceKey()),
                Doubles.of(x).select(members),
                Doubles.of(y).select(members),
                marked))
        .about(standing.label());
  }

  private static Contours.Marked marked(
      Message label, Users users, int[] group, double[] x, double[] y) {
    int[] rows = Sorted.first(MARKED, group);
    Message counted = Message.of("lis.marked", label, rows.length, group.length);
    return new Contours.Marked(
        Message.titled(label.id(), counted),
        users.id().select(rows),
        users.labels(rows),
        Doubles.of(x).select(rows),
        Doubles.of(y).select(rows));
  }

  /** Positive against negative, for influence and for susceptibility; none if one is absent. */
  static List<Figure> acrossSentiments(List<ClassRanking> standings) {
    List<ClassRanking> poles =
        standings.stream()
            .filter(s -> Sentiment.of(s.sentiment()).orElse(Sentiment.NEUTRAL) != Sentiment.NEUTRAL)
            .toList();
    if (poles.size() < 2) {
      return List.of();
    }
    ClassRanking positive = poles.getFirst();
    ClassRanking negative = poles.getLast();
    int[] both =
        positive.members().filter(user -> negative.counts().appearances(user) > 0).toArray();
    if (both.length == 0) {
      return List.of();
    }
    return List.of(
        across(
            "influence", positive.influenceKey(), both, positive.influence(), negative.influence()),
        across(
            "susceptibility",
            "lis.susceptibility",
            both,
            positive.susceptibility(),
            negative.susceptibility()));
  }

  private static Figure across(
      String trait, String key, int[] users, double[] positive, double[] negative) {
    return new Figure(
        trait + "-by-sentiment",
        Message.of("lis." + trait + ".across"),
        Message.of("lis.across.caption"),
        new Contours(
            Axis.log(key + ".positive"),
            Axis.log(key + ".negative"),
            Doubles.of(positive).select(users),
            Doubles.of(negative).select(users),
            List.of(),
            true));
  }

  static List<Figure> againstActivity(ClassRanking standing) {
    return List.of(
        activity(
            "susceptibility",
            "lis.susceptibility",
            standing,
            standing::made,
            standing.susceptibility()),
        activity(
            "influence",
            standing.influenceKey(),
            standing,
            u -> Math.rint(standing.counts().received(u)),
            standing.influence()));
  }

  private static Figure activity(
      String trait,
      String key,
      ClassRanking standing,
      IntToDoubleFunction reposts,
      double[] norms) {
    int[] active = standing.members().filter(user -> reposts.applyAsDouble(user) >= 1).toArray();
    int[] bins =
        Arrays.stream(active)
            .map(user -> (int) (Math.log(reposts.applyAsDouble(user)) / Math.log(BIN_GROWTH)))
            .toArray();
    int count = Arrays.stream(bins).max().orElse(-1) + 1;
    Buckets byBin = new Buckets(count, active.length, i -> bins[i], i -> active[i]);
    Doubles.Builder x = new Doubles.Builder();
    Doubles.Builder y = new Doubles.Builder();
    Doubles.Builder spread = new Doubles.Builder();
    for (int bin : IntStream.range(0, count).filter(b -> byBin.size(b) > 0).toArray()) {
      int[] users = byBin.of(bin);
      double[] values = Arrays.stream(users).mapToDouble(user -> norms[user]).toArray();
      x.add(StatUtils.mean(Arrays.stream(users).mapToDouble(reposts).toArray()));
      y.add(StatUtils.mean(values));
      spread.add(Math.sqrt(StatUtils.variance(values)));
    }
    Chart.Series series =
        new Chart.Series(
            Message.of(key), Chart.Mark.ERROR_BARS, x.build(), y.build(), spread.build());
    return new Figure(
        trait + "-by-activity-" + standing.id(),
        Message.of("lis." + trait + ".activity", standing.label()),
        Message.of("lis.activity.caption"),
        new Chart(Axis.log("lis." + trait + ".events"), Axis.linear(key), List.of(series)));
  }
}
