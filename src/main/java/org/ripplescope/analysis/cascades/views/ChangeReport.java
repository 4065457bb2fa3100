package org.ripplescope.analysis.cascades.views;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.cascades.influence.ExpectedReposts;
import org.ripplescope.analysis.cascades.influence.InfluenceChange;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Two sets of cascades side by side: who rose or fell by more than chance. */
public record ChangeReport(Side first, Side second, List<InfluenceChange> changes) {
  private static final int DRAWN = 15;

  /** A run, a period or a group. */
  public record Side(Message label, Users users, RepostCounts counts) {}

  /** The answer, the table {@code changes} and the figure {@code clearest-changes}. */
  public static Report of(Side first, Side second, Progress progress) {
    int[] inSecond =
        first.users().equals(second.users())
            ? IntStream.range(0, first.users().size()).toArray()
            : new IdIndex(second.users().id()).findAll(first.users().id());
    List<InfluenceChange> changes =
        InfluenceChange.between(first.counts(), second.counts(), inSecond);
    if (changes.isEmpty()) {
      throw InputException.of(
          "changes.nobody", first.label(), second.label(), InfluenceChange.LEAST_REPOSTS);
    }
    ChangeReport report = new ChangeReport(first, second, changes);
    Table table =
        report.table(
            Parallel.map(
                2, side -> new ExpectedReposts((side == 0 ? first : second).counts(), progress)));
    return Report.of(report.answer()).and(table, report.figure(table));
  }

  private Answer answer() {
    List<InfluenceChange> clear = changes.stream().filter(InfluenceChange::clear).toList();
    if (clear.isEmpty()) {
      return Answer.doubt(
          Message.of("changes.none", first.label(), second.label(), changes.size()));
    }
    long rose = clear.stream().filter(InfluenceChange::rose).count();
    InfluenceChange clearest = clear.getFirst();
    return Answer.of(
        Message.of(
            "changes.finding",
            first.label(),
            second.label(),
            rose,
            clear.size() - rose,
            changes.size(),
            first.users().label(clearest.first()),
            Message.of(clearest.rose() ? "changes.rose" : "changes.fell")),
        List.of());
  }

  private Table table(List<ExpectedReposts> expected) {
    Texts directions =
        Texts.worded(
            Stream.of("fell", "rose")
                .map(word -> Message.titled(word, Message.of("changes." + word)))
                .toList());
    TableBuilder<InfluenceChange> table =
        Table.over("lis.table", changes)
            .user("user", first.users(), InfluenceChange::first)
            .names(first.users())
            .coded(
                "change",
                Role.KEYWORD,
                directions,
                c -> !c.clear() ? Ints.MISSING : c.rose() ? 1 : 0)
            .help("changes.column.change")
            .estimate("first_influence", Role.MEASURE, c -> expected.getFirst().of(c.first()))
            .help("changes.column.influence", first.label())
            .estimate("second_influence", Role.MEASURE, c -> expected.getLast().of(c.second()))
            .help("changes.column.influence", second.label())
            .share("q", InfluenceChange::q)
            .help("changes.column.q");
    counts(table, "first", first, InfluenceChange::first);
    counts(table, "second", second, InfluenceChange::second);
    return table.build(
        "changes",
        Message.of("changes.title"),
        Message.of(
            "changes.caption", first.label(), second.label(), InfluenceChange.LEAST_REPOSTS));
  }

  private static void counts(
      TableBuilder<InfluenceChange> table,
      String name,
      Side side,
      ToIntFunction<InfluenceChange> user) {
    table
        .count(
            name + "_reposts",
            c -> Math.rint(100 * side.counts().received(user.applyAsInt(c))) / 100)
        .help("changes.column.reposts", side.label())
        .count(name + "_cascades", c -> side.counts().appearances(user.applyAsInt(c)))
        .help("changes.column.cascades", side.label());
  }

  private Figure figure(Table table) {
    Table drawn = table.head(DRAWN);
    int[] users = changes.stream().limit(DRAWN).mapToInt(InfluenceChange::first).toArray();
    long clear = changes.stream().limit(DRAWN).filter(InfluenceChange::clear).count();
    return Figure.of(
        "clearest-changes",
        "changes.figure",
        Bars.of(
            first.users(),
            users,
            Axis.linear("lis.reposts"),
            List.of(
                Bars.Series.of(first.label(), (Column.Numbers) drawn.column("first_influence")),
                Bars.Series.of(second.label(), (Column.Numbers) drawn.column("second_influence")))),
        clear);
  }
}
