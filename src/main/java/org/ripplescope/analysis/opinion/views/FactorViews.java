package org.ripplescope.analysis.opinion.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.tensor.CpFactors;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The components of a factorisation, and how it converged. */
final class FactorViews {
  private static final int LISTED = 10;

  /** About how many users a heatmap has room for. */
  private static final int HEATMAP_ROWS = 32;

  private final List<CpFactors.Component> components;
  private final Users users;

  private FactorViews(CpFactors factors, Users users) {
    this.components = factors.components();
    this.users = users;
  }

  static Report of(CpFactors factors, Users users) {
    FactorViews views = new FactorViews(factors, users);
    Report.Fact fit =
        Report.Fact.of("opinion.metric.fit", Column.Numbers.quantity(factors.residual().fit()));
    return new Report(
        List.of(fit),
        List.of(),
        List.of(
            views.table(),
            views.heatmap(
                "factors-commented", "opinion.factors.commented", CpFactors.Component::commented),
            views.heatmap(
                "factors-commenters", "opinion.factors.commenters", CpFactors.Component::commenter),
            views.polarity(),
            convergence(factors.objectives())));
  }

  private Table table() {
    record Row(int component, String role, int user, double loading) {}
    List<Row> rows = new ArrayList<>();
    for (int r = 0; r < components.size(); r++) {
      for (String role : List.of("commented", "commenter")) {
        Doubles mode =
            role.equals("commented")
                ? components.get(r).commented()
                : components.get(r).commenter();
        for (int user : top(mode, LISTED)) {
          rows.add(new Row(r, role, user, mode.get(user)));
        }
      }
    }
    return Table.over("opinion.column", rows)
        .count("component", row -> row.component + 1)
        .measure("weight", row -> components.get(row.component).weight())
        .text("role", Role.KEYWORD, Row::role)
        .user("user", users, Row::user)
        .names(users)
        .measure("loading", Row::loading)
        .build("components", "opinion.components", LISTED);
  }

  private Figure heatmap(String name, String key, Function<CpFactors.Component, Doubles> mode) {
    int each = Math.clamp(HEATMAP_ROWS / Math.max(1, components.size()), 1, LISTED);
    int[] rows =
        components.stream()
            .flatMapToInt(c -> Arrays.stream(top(mode.apply(c), each)))
            .distinct()
            .toArray();
    Heatmap.Side side = Heatmap.Categories.of(Message.of("opinion.factors.user"), users, rows);
    return new Figure(
        name,
        Message.of(key),
        Message.of("opinion.factors.caption", each),
        loadings(side, rows, mode));
  }

  private Figure polarity() {
    int[] rows = IntStream.range(0, PolarityCounts.POLARITIES).toArray();
    Texts names = Texts.worded(Arrays.stream(Sentiment.values()).map(Sentiment::label).toList());
    Heatmap.Side side = Heatmap.Categories.of(Message.of("opinion.factors.tone"), names);
    return Figure.of(
        "factors-polarity",
        "opinion.factors.polarity",
        loadings(side, rows, CpFactors.Component::polarity));
  }

  private Heatmap loadings(
      Heatmap.Side side, int[] rows, Function<CpFactors.Component, Doubles> mode) {
    int rank = components.size();
    return new Heatmap(
        Heatmap.Categories.of(
            Message.of("opinion.factors.component"),
            Texts.generate(rank, r -> Integer.toString(r + 1))),
        side,
        Axis.linear("opinion.factors.loading").between(0, Double.NaN),
        Doubles.generate(
            rows.length * rank, at -> mode.apply(components.get(at % rank)).get(rows[at / rank])));
  }

  private static Figure convergence(Doubles objectives) {
    return Figure.of(
        "convergence",
        "opinion.convergence",
        Chart.bySteps("opinion.convergence.iteration", "opinion.convergence.objective", objectives),
        objectives.size());
  }

  private static int[] top(Doubles loadings, int count) {
    return Sorted.top(
        IntStream.range(0, loadings.size()).filter(row -> loadings.get(row) > 0).toArray(),
        loadings::get,
        count);
  }
}
