package org.ripplescope.study.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.util.FastMath;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The ranks that models give users, beside their ranks by each centrality. */
public final class RankComparison {
  /** The analyses that rank users. */
  public static final List<String> ANALYSES = List.of("cascades", "opinion", "drivers");

  private static final String COUNTING = "in_degree";
  private static final List<String> MEASURES =
      List.of(COUNTING, "pagerank", "betweenness", "closeness", "eigenvector", "core");
  private static final int TOP = 10;

  /** With fewer users in common, a correlation says nothing. */
  private static final int FEWEST = 5;

  /** A run of one of the {@link #ANALYSES}. */
  public record Run(String analysis, String name, Report report) {}

  /** A rank from 1 for each row of the nodes; NaN for a user who has none. */
  private record Ranking(String column, Message title, double[] ranks) {}

  /** {@code sharedTop} is how many of the model's first users are among the other's. */
  private record Agreement(Ranking model, Ranking other, Interval rho, int users, long sharedTop) {}

  private RankComparison() {}

  public static Report of(Table nodes, List<Run> runs, Progress progress) {
    Column users = nodes.column("user");
    IdIndex rows = new IdIndex(Texts.generate(users.size(), users::text));
    List<Ranking> models = runs.stream().map(run -> ranking(run, rows, nodes.rows())).toList();
    List<Ranking> all = new ArrayList<>(models);
    for (String measure : MEASURES) {
      progress.checkCancelled();
      if (nodes.column(measure).anyPresent()) {
        double[] ranks = ranks(nodes.numbers(measure).stream().map(value -> -value).toArray());
        all.add(new Ranking(measure, nodes.column(measure).heading(), ranks));
      }
    }
    List<Agreement> agreements = new ArrayList<>();
    for (int m = 0; m < models.size(); m++) {
      for (Ranking other : all.subList(m + 1, all.size())) {
        agreements.add(progress.after(agreement(models.get(m), other)));
      }
    }
    return Report.of(answer(models, agreements))
        .and(Report.of(table(nodes, models, all, runs), correlations(agreements)));
  }

  /** The order of the run's table, or the ranks that it states, which may be shared. */
  private static Ranking ranking(Run run, IdIndex rows, int size) {
    Table table = run.report.table("overall-influence").or(run.report::mainTable).orElseThrow();
    Optional<Column> users = table.first(Role.USER);
    Optional<Doubles> stated = table.find("rank").map(_ -> table.numbers("rank"));
    double[] ranks = Doubles.missing(size).toArray();
    for (int place = table.rows() - 1; place >= 0 && users.isPresent(); place--) {
      int row = rows.find(users.get().text(place));
      if (row != Ints.MISSING) {
        ranks[row] = stated.isPresent() ? stated.get().get(place) : place + 1;
      }
    }
    String column =
        switch (run.analysis) {
          case "cascades" -> "influence";
          case "drivers" -> "driver";
          default -> run.analysis;
        };
    return new Ranking(column, Message.of("network.ranks." + column), ranks);
  }

  /** From the lowest value up; equal values share the mean of their places. */
  private static double[] ranks(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return Arrays.stream(values)
        .map(
            v ->
                (1
                        + Sorted.count(0, sorted.length, i -> sorted[i] < v)
                        + Sorted.count(0, sorted.length, i -> sorted[i] <= v))
                    / 2.0)
        .toArray();
  }

  /** Spearman's ρ, with the interval of Bonett and Wright (2000). */
  private static Agreement agreement(Ranking model, Ranking other) {
    int[] both =
        IntStream.range(0, model.ranks.length)
            .filter(row -> !Double.isNaN(model.ranks[row] + other.ranks[row]))
            .toArray();
    Function<Ranking, double[]> among =
        ranking -> ranks(Arrays.stream(both).mapToDouble(row -> ranking.ranks[row]).toArray());
    double rho =
        both.length < FEWEST
            ? Double.NaN
            : Math.clamp(
                new PearsonsCorrelation().correlation(among.apply(model), among.apply(other)),
                -1,
                1);
    double margin = 1.96 * Math.sqrt((1 + rho * rho / 2) / (both.length - 3));
    double z = FastMath.atanh(rho);
    return new Agreement(
        model,
        other,
        new Interval(rho, Math.tanh(z - margin), Math.tanh(z + margin)),
        both.length,
        Arrays.stream(both)
            .filter(row -> model.ranks[row] <= TOP && other.ranks[row] <= TOP)
            .count());
  }

  private static Answer answer(List<Ranking> models, List<Agreement> agreements) {
    Answer answer = Answer.NONE;
    for (Ranking model : models) {
      List<Agreement> own =
          agreements.stream()
              .filter(a -> a.model.column.equals(model.column) && MEASURES.contains(a.other.column))
              .toList();
      Agreement counting = own.getFirst();
      answer =
          answer.and(
              own.stream()
                  .filter(a -> !Double.isNaN(a.rho.value()))
                  .max(Comparator.comparingDouble(a -> a.rho.value()))
                  .map(nearest -> answer(nearest, counting))
                  .orElse(
                      Answer.doubt(
                          Message.of("network.ranks.too-few", model.title, counting.users))));
    }
    return answer;
  }

  private static Answer answer(Agreement nearest, Agreement counting) {
    Message model = nearest.model.title;
    long first = Arrays.stream(nearest.model.ranks).filter(rank -> rank <= TOP).count();
    return Answer.of(
        Message.of(
            "network.ranks.finding", model, nearest.other.title, counting.sharedTop, first, TOP),
        List.of(
            new Headline(
                Message.of("network.ranks.pair", model, nearest.other.title),
                Message.of("network.correlations.spearman"),
                Headline.Unit.NUMBER,
                nearest.rho,
                Message.of("network.ranks.counting"),
                counting.rho.value(),
                Headline.Verdict.UNRANKED,
                Message.of("network.ranks.cases", nearest.users))));
  }

  private static Table table(Table nodes, List<Ranking> models, List<Ranking> all, List<Run> runs) {
    int[] rows =
        Sorted.descending(
            IntStream.range(0, nodes.rows())
                .filter(row -> models.stream().anyMatch(model -> !Double.isNaN(model.ranks[row]))),
            row ->
                -models.stream()
                    .mapToDouble(model -> model.ranks[row])
                    .filter(Double::isFinite)
                    .min()
                    .orElseThrow());
    TableBuilder<Integer> table = Table.over("", rows);
    Stream.of("user", "name")
        .flatMap(name -> nodes.find(name).stream())
        .forEach(column -> table.add(column.select(rows)));
    for (Ranking ranking : all) {
      table
          .count(ranking.column + "_rank", row -> ranking.ranks[row])
          .titled(ranking.title)
          .help("network.ranks.help", ranking.title);
    }
    return table.build(
        "ranks", "network.ranks", runs.stream().map(Run::name).collect(Collectors.joining(", ")));
  }

  private static Table correlations(List<Agreement> agreements) {
    return Table.over("network.correlations", agreements)
        .phrase("ranking", Role.KEYWORD, a -> named(a.model))
        .phrase("beside", Role.KEYWORD, a -> named(a.other))
        .estimate("spearman", Role.MEASURE, Agreement::rho)
        .count("users", Agreement::users)
        .count("shared_top_10", Agreement::sharedTop)
        .build("rank-correlations", "network.correlations");
  }

  private static Message named(Ranking ranking) {
    return Message.titled(ranking.column, ranking.title).marked(Message.Mark.IMPERSONAL);
  }
}
