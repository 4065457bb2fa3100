package org.ripplescope.analysis.recommend.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** A {@link UserRecommendations} as tables and figures. */
public final class UserReport {
  private static final String HELP = "recommend.column";
  private static final int CHARTED = 10;
  private static final int COLOURS = 6;
  private static final int BAR_LABEL = 30;

  /** One addend of a score. */
  private record Line(
      int rank, Recommendation pick, Cue cue, String source, Message name, double amount) {}

  private UserReport() {}

  public static Report of(UserRecommendations briefing) {
    String user = briefing.user().label();
    List<Recommendation> posts = briefing.posts();
    List<Recommendation> bloggers = briefing.bloggers();
    return Report.of(
        table(
            "user-posts",
            user,
            Table.over(HELP, posts)
                .ranks()
                .text("post", Role.POST, pick -> pick.item().id())
                .measure("score", Recommendation::score)
                .text("author", Role.USER, pick -> pick.author().map(Named::id).orElse(""))
                .text("text", Role.TEXT, pick -> pick.item().label())
                .phrase("why", Role.LABEL, Recommendation::why)),
        breakdown("post", Role.POST, user, posts),
        chart(user, posts.subList(0, Math.min(CHARTED, posts.size()))),
        table(
            "user-bloggers",
            user,
            Table.over(HELP, bloggers)
                .ranks()
                .text("blogger", Role.USER, pick -> pick.item().id())
                .measure("score", Recommendation::score)
                .names("name", pick -> pick.item().label())
                .phrase("why", Role.LABEL, Recommendation::why)),
        breakdown("blogger", Role.USER, user, bloggers),
        briefing.history(),
        briefing.ties(),
        briefing.network());
  }

  private static Table table(String name, String user, TableBuilder<?> table) {
    return table.build(
        name, Message.of("recommend." + name, user), Message.of("recommend." + name + ".caption"));
  }

  private static Table breakdown(String kind, Role role, String user, List<Recommendation> picks) {
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < picks.size(); i++) {
      Recommendation pick = picks.get(i);
      for (Recommendation.Part part : pick.parts()) {
        for (Recommendation.Share share : part.shares()) {
          lines.add(
              new Line(
                  i + 1,
                  pick,
                  part.cue(),
                  share.source().id(),
                  Message.text(share.source().label()),
                  share.amount()));
        }
        if (part.others() > 0 || part.shares().isEmpty()) {
          Message rest =
              part.others() > 0 ? Message.of("recommend.others", part.others()) : Message.NONE;
          lines.add(new Line(i + 1, pick, part.cue(), "", rest, part.rest()));
        }
      }
    }
    return table(
        kind + "-reasons",
        user,
        Table.over(HELP, lines)
            .count("rank", Line::rank)
            .text(kind, role, line -> line.pick.item().id())
            .phrase("signal", Role.KEYWORD, line -> line.cue.titled())
            .text("source", Role.LABEL, Line::source)
            .phrase("name", Role.LABEL, Line::name)
            .measure("amount", Line::amount));
  }

  private static Figure chart(String user, List<Recommendation> picks) {
    double[] weights = new double[Cue.values().length];
    picks.stream()
        .flatMap(pick -> pick.parts().stream())
        .forEach(part -> weights[part.cue().ordinal()] += Math.abs(part.amount()));
    List<Cue> chief =
        Arrays.stream(Sorted.top(weights, COLOURS))
            .filter(cue -> weights[cue] > 0)
            .mapToObj(cue -> Cue.values()[cue])
            .toList();
    List<Bars.Series> series = new ArrayList<>();
    chief.forEach(cue -> series.add(series(cue.label(), picks, cue::equals)));
    if (chief.isEmpty() || Arrays.stream(weights).filter(weight -> weight > 0).count() > COLOURS) {
      series.add(series(Message.of("recommend.chart.rest"), picks, cue -> !chief.contains(cue)));
    }
    Texts names = Texts.of(picks.stream().map(p -> p.item().shortened(BAR_LABEL).label()).toList());
    return Figure.of(
            "score-parts",
            "recommend.chart",
            Bars.of(names, Axis.linear("recommend.chart.axis"), series).stack())
        .about(user);
  }

  private static Bars.Series series(
      Message label, List<Recommendation> picks, Predicate<Cue> counted) {
    Doubles amounts =
        Doubles.generate(
            picks.size(),
            i ->
                picks.get(i).parts().stream()
                    .filter(part -> counted.test(part.cue()))
                    .mapToDouble(Recommendation.Part::amount)
                    .sum());
    return Bars.Series.of(label, amounts);
  }
}
