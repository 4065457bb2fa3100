package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.influence.ExpectedReposts;
import org.ripplescope.analysis.cascades.influence.InfluenceChange;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Two sets of cascades side by side: who rose or fell by more than chance. */
public final class ChangeReport {
  private static final int DRAWN = 15;

  /** A run, a period or a group. */
  public record Side(Message label, Users users, RepostCounts counts) {}

  private final Side first;
  private final Side second;
  private final List<InfluenceChange> changes;

  private ChangeReport(Side first, Side second, List<InfluenceChange> changes) {
    this.first = first;
    this.second = second;
    this.changes = changes;
  }

  /** The answer, the table {@code changes} and the figure {@code clearest-changes}. */
  public static Report of(Side first, Side second, Progress progress) {
    int[] inSecond =
        first.users() == second.users()
            ? IntStream.range(0, first.users().size()).toArray()
            : new IdIndex(second.users().id()).findAll(first.users().id());
    List<InfluenceChange> changes =
        InfluenceChange.between(first.counts(), second.counts(), inSecond);
    if (changes.isEmpty()) {
      throw InputException.of(
          "changes.nobody", first.label(), second.label(), InfluenceChange.LEAST_REPOSTS);
    }
    ChangeReport report = new ChangeReport(first, second, changes);
    List<Column.Numbers> influence =
        Parallel.map(
            2,
            side ->
                side == 0
                    ? report.influence("first", first, InfluenceChange::first, progress)
                    : report.influence("second", second, InfluenceChange::second, progress));
    return Report.of(report.answer())
        .and(Report.of(report.table(influence), report.figure(influence)));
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

  private Column.Numbers influence(
      String name, Side side, ToIntFunction<InfluenceChange> user, Progress progress) {
    ExpectedReposts expected = new ExpectedReposts(side.counts(), progress);
    return Column.reals(
            name + "_influence",
            Message.of("changes.column.influence", side.label()),
            each(change -> expected.of(user.applyAsInt(change)).value()))
        .between(
            each(change -> expected.of(user.applyAsInt(change)).low()),
            each(change -> expected.of(user.applyAsInt(change)).high()));
  }

  private Table table(List<Column.Numbers> influence) {
    Users users = first.users();
    Ints user = Ints.generate(changes.size(), i -> changes.get(i).first());
    List<Column> columns = new ArrayList<>();
    columns.add(
        new Column.Text("user", Message.of("lis.table.user"), Column.Role.USER, users.id(), user));
    if (users.name().anyPresent()) {
      columns.add(
          new Column.Text(
              "name", Message.of("lis.table.name"), Column.Role.PLAIN, users.name(), user));
    }
    columns.add(
        new Column.Text(
            "change",
            Message.of("changes.column.change"),
            Column.Role.PLAIN,
            Texts.of("fell", "rose")
                .shownAs(List.of(Message.of("changes.fell"), Message.of("changes.rose"))),
            Ints.generate(
                changes.size(),
                i -> !changes.get(i).clear() ? Ints.MISSING : changes.get(i).rose() ? 1 : 0)));
    columns.addAll(influence);
    columns.add(Column.reals("q", Message.of("changes.column.q"), each(InfluenceChange::q)));
    columns.addAll(counts("first", first, InfluenceChange::first));
    columns.addAll(counts("second", second, InfluenceChange::second));
    return new Table(
        "changes",
        Message.of("changes.title"),
        Message.of("changes.caption", first.label(), second.label(), InfluenceChange.LEAST_REPOSTS),
        columns);
  }

  private List<Column> counts(String name, Side side, ToIntFunction<InfluenceChange> user) {
    return List.of(
        Column.reals(
            name + "_reposts",
            Message.of("changes.column.reposts", side.label()),
            each(change -> Math.rint(100 * side.counts().received(user.applyAsInt(change))) / 100)),
        Column.reals(
            name + "_cascades",
            Message.of("changes.column.cascades", side.label()),
            each(change -> side.counts().appearances(user.applyAsInt(change)))));
  }

  private Figure figure(List<Column.Numbers> influence) {
    int[] rows = IntStream.range(0, Math.min(DRAWN, changes.size())).toArray();
    int[] users = IntStream.of(rows).map(row -> changes.get(row).first()).toArray();
    long clear = changes.stream().limit(DRAWN).filter(InfluenceChange::clear).count();
    return new Figure(
        "clearest-changes",
        Message.of("changes.figure"),
        Message.of("changes.figure.caption", clear),
        new Bars(
            first.users().labels(users),
            first.users().id().select(users),
            Axis.linear(Message.of("lis.reposts")),
            List.of(
                series(first, influence.getFirst().select(rows)),
                series(second, influence.getLast().select(rows))),
            false));
  }

  private static Bars.Series series(Side side, Column.Numbers values) {
    return new Bars.Series(side.label(), values.values(), values.spread(), values.bounds());
  }

  private Doubles each(ToDoubleFunction<InfluenceChange> value) {
    return Doubles.of(changes.stream().mapToDouble(value).toArray());
  }
}
