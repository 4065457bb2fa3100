package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The report on each user's influence and susceptibility. */
public final class RunReport {
  private static final int LEADERS = 15;
  private static final int HEATMAP_USERS = 20;

  private RunReport() {}

  /** In bytes. */
  public static double memory(Sizes sizes) {
    return 60 * sizes.events() + 250 * sizes.users() + Transmissions.memory(sizes);
  }

  /**
   * The whole report: influence, then the {@link SpreadReport}, then how the fit went.
   *
   * @param data what the model was fitted on, with the labels and classes that it used
   * @param factors one for each class of the data
   * @param loss the negative log-likelihood per repost in each pass of the fit
   */
  public static Report of(
      CascadeModel model,
      CascadeData data,
      List<Factors> factors,
      double[] loss,
      Progress progress) {
    Users users = data.dataset().users();
    Transmissions transmissions = new Transmissions(model, data, progress);
    List<Standing> standings =
        Parallel.map(
            data.classCount(),
            k -> Standing.of(data, k, factors.get(k), transmissions.received(k)));
    progress.checkCancelled();
    List<Item> items = new ArrayList<>();
    items.add(InfluenceTable.of(users, standings, "lis.table"));
    progress.checkCancelled();
    items.add(leaders(users, standings));

    standings.forEach(standing -> items.add(rates(model, users, standing)));
    progress.checkCancelled();
    standings.forEach(s -> items.add(NormFigures.influenceAgainstSusceptibility(users, s)));
    items.addAll(NormFigures.acrossSentiments(standings));
    standings.forEach(standing -> items.addAll(NormFigures.againstActivity(standing)));
    progress.checkCancelled();
    return new Report(facts(users, standings), List.of(), items)
        .and(SpreadReport.of(model, data, transmissions, progress))
        .and(Report.of(loss(loss)));
  }

  /**
   * The table {@code influence} and the {@link SpreadReport}, for a model with one class and no
   * vectors.
   *
   * @param measure the key below which {@code .influence} and {@code .susceptibility} say what
   *     these are
   * @param totals gives them, in one dimension, from the reposts that each user drew
   */
  public static Report ofTotals(
      CascadeModel model,
      CascadeData data,
      String measure,
      Function<double[], Factors> totals,
      Progress progress) {
    Users users = data.dataset().users();
    Transmissions transmissions = new Transmissions(model, data, progress);
    double[] received = transmissions.received(0);
    List<Standing> standings = List.of(Standing.of(data, 0, totals.apply(received), received));
    progress.checkCancelled();
    Table table = InfluenceTable.of(users, standings, measure);
    progress.checkCancelled();
    return Report.of(table).and(SpreadReport.of(model, data, transmissions, progress));
  }

  /** Shows the loss of the first {@code passes} passes to whoever is watching the fit. */
  public static void previewLoss(double[] loss, int passes, Progress progress) {
    double[] snapshot = Arrays.copyOf(loss, passes);
    progress.preview(() -> Report.of(loss(snapshot)));
  }

  private static Figure loss(double[] loss) {
    Doubles passes = Doubles.generate(loss.length, pass -> pass + 1);
    return new Figure(
        "loss",
        Message.of("lis.loss"),
        Message.of("lis.loss.caption"),
        new Chart(
            Axis.linear(Message.of("lis.loss.x")),
            Axis.linear(Message.of("lis.loss.y")),
            List.of(
                Chart.Series.of(
                    Message.of("lis.loss.y"), Chart.Mark.LINE, passes, Doubles.of(loss)))));
  }

  private static List<Report.Fact> facts(Users users, List<Standing> standings) {
    List<Report.Fact> facts = new ArrayList<>();
    for (Standing standing : standings) {
      Arrays.stream(standing.ranking())
          .filter(standing::supported)
          .findFirst()
          .ifPresent(
              user ->
                  facts.add(
                      new Report.Fact(
                          Message.of("lis.fact.leader", standing.label()),
                          Message.text(users.label(user)),
                          Message.of("lis.fact.leader.help", Standing.LEAST_RECEIVED))));
    }
    List<Standing.Influentials> groups = standings.stream().map(Standing::influentials).toList();
    facts.add(count("lis.original", groups.stream().map(Standing.Influentials::original)));
    facts.add(count("lis.secondary", groups.stream().map(Standing.Influentials::secondary)));
    return facts;
  }

  private static Report.Fact count(String key, Stream<int[]> groups) {
    long users = groups.flatMapToInt(Arrays::stream).distinct().count();
    return new Report.Fact(
        Message.of(key), Message.of("lis.fact.users", users), Message.of(key + ".help"));
  }

  private static Figure leaders(Users users, List<Standing> standings) {
    IntStream candidates =
        standings.stream().flatMapToInt(s -> Arrays.stream(s.ranking()).limit(LEADERS)).distinct();
    IntToDoubleFunction best =
        user -> standings.stream().mapToDouble(s -> s.rankKey(user)).max().orElseThrow();
    int[] top = Sorted.first(LEADERS, Sorted.descending(candidates, best));
    List<Bars.Series> series = new ArrayList<>();
    for (Standing s : standings) {
      Doubles values =
          Doubles.generate(
              top.length, i -> s.appearances()[top[i]] > 0 ? s.influence()[top[i]] : Double.NaN);
      series.add(new Bars.Series(s.label(), values, Doubles.missing(top.length)));
    }
    Axis axis = Axis.linear(Message.of("lis.influence"));
    return new Figure(
        "most-influential",
        Message.of("lis.leaders"),
        Message.of("lis.leaders.caption"),
        new Bars(users.labels(top), users.id().select(top), axis, series, false));
  }

  private static Figure rates(CascadeModel model, Users users, Standing standing) {
    int[] from = Sorted.first(HEATMAP_USERS, standing.ranking());
    IntStream reposters = standing.members().filter(user -> standing.made()[user] > 0);
    int[] to =
        Sorted.first(
            HEATMAP_USERS, Sorted.descending(reposters, u -> standing.susceptibility()[u]));
    Doubles.Builder rates = new Doubles.Builder();
    for (int source : from) {
      for (int target : to) {
        rates.add(source == target ? Double.NaN : model.rate(source, target, standing.sentiment()));
      }
    }
    return new Figure(
        "rates-" + standing.id(),
        Message.of("lis.rates", standing.label()),
        Message.of("lis.rates.caption"),
        new Heatmap(
            side(Message.of("lis.rates.to"), users, to),
            side(Message.of("lis.rates.from"), users, from),
            Axis.linear(Message.of("lis.rates.rate")),
            rates.build()));
  }

  private static Heatmap.Side side(Message label, Users users, int[] rows) {
    return new Heatmap.Categories(label, users.labels(rows), users.id().select(rows));
  }
}
