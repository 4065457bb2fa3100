package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Vectors;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.task.Message;

/** The rates between the leading users. Every sentiment has the same users and the same scale. */
final class RateHeatmaps {
  /** The users of each side that are stored, for a style to choose from. */
  private static final int HELD = 100;

  /** So many are drawn at first. They all are in every sentiment, if so many users are. */
  private static final int USUAL = 15;

  /** The scale starts at this percentile of the rates, and spans at most this ratio. */
  private static final double FLOOR = 10;

  private static final double WIDEST = 1e4;

  private RateHeatmaps() {}

  /**
   * @param ranking all users, the most influential first
   * @param rate names the rate with its unit
   */
  static List<Figure> of(
      CascadeModel model, Users users, List<ClassRanking> classes, int[] ranking, Message rate) {
    int[] from = side(ranking, classes, (k, user) -> k.counts().appearances(user) > 0);
    double[] overall = new double[users.size()];
    classes.forEach(k -> Vectors.addScaled(1, k.susceptibility(), 0, overall, 0, overall.length));
    int[] susceptible = Sorted.descending(Arrays.stream(ranking), user -> overall[user]);
    int[] to = side(susceptible, classes, (k, user) -> k.made(user) > 0);
    List<Doubles> cells = classes.stream().map(k -> rates(model, k, from, to)).toList();
    Axis colour = scale(rate, cells);
    List<Figure> figures = new ArrayList<>();
    for (int k = 0; k < classes.size(); k++) {
      Heatmap map =
          new Heatmap(
              Heatmap.Categories.of(Message.of("lis.rates.to"), users, to),
              Heatmap.Categories.of(Message.of("lis.rates.from"), users, from),
              colour,
              cells.get(k),
              USUAL);
      Message caption =
          Message.of(classes.size() > 1 ? "lis.rates.caption.shared" : "lis.rates.caption");
      figures.add(
          new Figure(
              "rates-" + classes.get(k).id(),
              Message.of("lis.rates", classes.get(k).label()),
              caption,
              map));
    }
    return figures;
  }

  private static int[] side(
      int[] ranked, List<ClassRanking> classes, BiPredicate<ClassRanking, Integer> seen) {
    IntPredicate inAll = user -> classes.stream().allMatch(k -> seen.test(k, user));
    IntPredicate inAny = user -> classes.stream().anyMatch(k -> seen.test(k, user));
    int[] common = Arrays.stream(ranked).filter(inAll).limit(HELD).toArray();
    return common.length >= USUAL
        ? common
        : Arrays.stream(ranked).filter(inAny).limit(HELD).toArray();
  }

  /** Blank for a user who never took part in this sentiment, whose rates would be the prior's. */
  private static Doubles rates(CascadeModel model, ClassRanking k, int[] from, int[] to) {
    return Doubles.generate(
        from.length * to.length,
        cell -> {
          int source = from[cell / to.length];
          int target = to[cell % to.length];
          return source == target || k.counts().appearances(source) == 0
              ? Double.NaN
              : k.rateScale(source) * model.rate(source, target, k.sentiment());
        });
  }

  private static Axis scale(Message label, List<Doubles> cells) {
    double[] rates = cells.stream().flatMapToDouble(Doubles::stream).filter(r -> r > 0).toArray();
    if (rates.length == 0) {
      return Axis.log(label);
    }
    double high = StatUtils.max(rates);
    return Axis.log(label)
        .between(Math.clamp(StatUtils.percentile(rates, FLOOR), high / WIDEST, high / 10), high);
  }
}
