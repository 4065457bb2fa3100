package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.influence.ExpectedReposts;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Bounds;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The report on each user's influence and susceptibility. */
public final class CascadeReport {
  private static final int LEADERS = 15;

  private CascadeReport() {}

  /** In bytes. */
  public static double memory(Sizes sizes) {
    double cascadesAndParents = 80 * sizes.events();
    double userTables = 500 * sizes.users();
    return cascadesAndParents + userTables + Transmissions.memory(sizes);
  }

  /**
   * The whole report: the answer and influence, then the {@link SpreadReport}, then how the fit
   * went.
   *
   * @param data what the model was fitted on, with the labels and classes that it used
   * @param factors one for each class of the data
   * @param timeUnit that of the rates, where influence is the paper's L1 norm; null where it is the
   *     expected reposts
   * @param loss the negative log-likelihood per repost in each pass of the fit
   */
  public static Report of(
      CascadeModel model,
      CascadeData data,
      List<LisFactors> factors,
      @Nullable Message timeUnit,
      double[] loss,
      Progress progress) {
    boolean byNorm = timeUnit != null;
    Users users = data.dataset().users();
    Transmissions transmissions = new Transmissions(model, data, progress);
    int classes = data.classCount();
    // The last is over all cascades.
    List<Leaders> leaders =
        Parallel.map(
            classes == 1 ? 1 : classes + 1,
            k ->
                Leaders.of(
                    transmissions.reposts().counts(c -> k == classes || data.classOf(c) == k),
                    users.id(),
                    progress));
    List<ClassRanking> standings =
        Parallel.map(
            classes,
            k -> {
              Influence expected = leaders.get(k).influence();
              Influence measure =
                  byNorm
                      ? new Influence(expected.counts(), factors.get(k).influenceNorms(), false)
                      : expected;
              return ClassRanking.of(data, k, factors.get(k), leaders.get(k), measure);
            });
    progress.checkCancelled();
    List<Item> items = new ArrayList<>();
    items.add(InfluenceTable.of(users, standings, "lis.table"));
    if (classes > 1) {
      items.add(InfluenceTable.overall(users, leaders.getLast()));
    }
    progress.checkCancelled();
    int[] ranking = byNorm ? byNorm(standings, leaders.getLast()) : leaders.getLast().ranking();
    items.add(leaders(users, standings, Sorted.first(LEADERS, ranking)));
    items.addAll(
        RateHeatmaps.of(
            model,
            users,
            standings,
            ranking,
            timeUnit != null
                ? Message.of("lis.rates.hazard", timeUnit)
                : Message.of("lis.rates.reposts")));
    progress.checkCancelled();
    standings.forEach(s -> items.add(NormFigures.influenceAgainstSusceptibility(users, s)));
    items.addAll(NormFigures.acrossSentiments(standings));
    standings.forEach(standing -> items.addAll(NormFigures.againstActivity(standing)));
    progress.checkCancelled();
    return InfluenceAnswer.of(data, leaders.getLast())
        .and(new Report(facts(standings), List.of(), items))
        .and(SpreadReport.of(model, data, transmissions, standings, progress))
        .and(loss(loss));
  }

  /**
   * The answer, the table {@code influence} and the {@link SpreadReport}, for a model with one
   * class and no vectors.
   *
   * @param measure the key below which {@code .influence} and {@code .susceptibility} say what
   *     these are
   * @param totals in one dimension; only the susceptibility is read from it
   */
  public static Report ofTotals(
      CascadeModel model, CascadeData data, String measure, LisFactors totals, Progress progress) {
    Users users = data.dataset().users();
    Transmissions transmissions = new Transmissions(model, data, progress);
    RepostCounts counts = transmissions.reposts().counts();
    Leaders leaders = Leaders.of(counts, users.id(), progress);
    List<ClassRanking> standings =
        List.of(ClassRanking.of(data, 0, totals, leaders, model.influence(counts, progress)));
    progress.checkCancelled();
    Table table = InfluenceTable.of(users, standings, measure);
    progress.checkCancelled();
    return InfluenceAnswer.of(data, leaders)
        .and(table)
        .and(SpreadReport.of(model, data, transmissions, standings, progress));
  }

  /** Shows the loss of the first {@code passes} passes to whoever is watching the fit. */
  public static void previewLoss(double[] loss, int passes, Progress progress) {
    double[] snapshot = Arrays.copyOf(loss, passes);
    progress.preview(() -> Report.of(loss(snapshot)));
  }

  private static Figure loss(double[] loss) {
    return Figure.of(
        "loss", "lis.loss", Chart.bySteps("lis.loss.x", "lis.loss.y", Doubles.of(loss)));
  }

  private static List<Report.Fact> facts(List<ClassRanking> standings) {
    List<ClassRanking.Influentials> groups =
        standings.stream().map(ClassRanking::influentials).toList();
    return List.of(
        count("lis.original", groups.stream().map(ClassRanking.Influentials::original)),
        count("lis.secondary", groups.stream().map(ClassRanking.Influentials::secondary)));
  }

  private static Report.Fact count(String key, Stream<int[]> groups) {
    long users = groups.flatMapToInt(Arrays::stream).distinct().count();
    return new Report.Fact(
        Message.of(key), Message.of("lis.fact.users", users), Message.of(key + ".sure"));
  }

  /** Each user counts with the class in which they are most influential. */
  private static int[] byNorm(List<ClassRanking> standings, Leaders overall) {
    return Sorted.descending(
        Arrays.stream(overall.ranking()),
        user ->
            standings.stream()
                .filter(s -> s.counts().appearances(user) > 0)
                .mapToDouble(s -> s.measure().rankKey(user))
                .max()
                .orElseThrow());
  }

  private static Figure leaders(Users users, List<ClassRanking> standings, int[] top) {
    boolean expects = standings.getFirst().expectsReposts();
    return new Figure(
        "most-influential",
        Message.of("lis.leaders"),
        Message.of(expects ? "lis.leaders.caption.reposts" : "lis.leaders.caption"),
        Bars.of(
            users,
            top,
            Axis.linear(standings.getFirst().influenceKey()),
            standings.stream().map(standing -> bars(standing, top)).toList()));
  }

  private static Bars.Series bars(ClassRanking standing, int[] top) {
    Function<IntToDoubleFunction, Doubles> each =
        value ->
            Doubles.generate(
                top.length,
                i ->
                    standing.counts().appearances(top[i]) > 0
                        ? value.applyAsDouble(top[i])
                        : Double.NaN);
    ExpectedReposts expected = standing.leaders().expected();
    return new Bars.Series(
        standing.label(),
        each.apply(user -> standing.influence()[user]),
        Doubles.missing(top.length),
        standing.expectsReposts()
            ? new Bounds(
                each.apply(user -> expected.of(user).low()),
                each.apply(user -> expected.of(user).high()))
            : null);
  }
}
