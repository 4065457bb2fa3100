package org.ripplescope.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column.Role;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Makes a table column by column, each from a function of the row. A column is titled by {@code
 * term.column.NAME} and explained as {@link Table#over} says, unless {@link #titled} or {@link
 * #help} follows it.
 *
 * @param <R> what a row is about
 */
public final class TableBuilder<R> {
  private final String area;
  private final int size;
  private final IntFunction<R> rows;
  private final List<Column> columns = new ArrayList<>();

  TableBuilder(String area, int size, IntFunction<R> rows) {
    this.area = area;
    this.size = size;
    this.rows = rows;
  }

  /** The places from 1 up, as the column {@code rank}. */
  public TableBuilder<R> ranks() {
    return numbers("rank", Role.COUNT, Doubles.generate(size, row -> row + 1));
  }

  /** The ids of users, who are given by their rows. */
  public TableBuilder<R> user(String name, Users users, ToIntFunction<R> user) {
    return coded(name, Role.USER, users.id(), user);
  }

  /** The column {@code name} for the latest column of users, if any user has a name. */
  public TableBuilder<R> names(Users users) {
    return users.name().anyPresent() ? names("name", latestUsers().name(), users.name()) : this;
  }

  /** The names of the users in the column {@code owners}, in the order of its values. */
  public TableBuilder<R> names(String name, String owners, Texts names) {
    Column.Text ids = (Column.Text) build().column(owners);
    return add(new Column.Text(header(name, Role.NAME).ownedBy(owners), names, ids.codes()));
  }

  /** The same with each name from its row. */
  public TableBuilder<R> names(String name, Function<R, String> cell) {
    String owners = latestUsers().name();
    return text(name, Role.NAME, cell).headed(header -> header.ownedBy(owners));
  }

  /** Cells that share {@code values}: each row gives the place of its own, or -1. */
  public TableBuilder<R> coded(String name, Role role, Texts values, ToIntFunction<R> code) {
    return coded(name, role, values, Ints.generate(size, row -> code.applyAsInt(rows.apply(row))));
  }

  public TableBuilder<R> coded(String name, Role role, Texts values, Ints codes) {
    return add(new Column.Text(header(name, role), values, codes));
  }

  /** Constants of an enum, by their ordinals. */
  public <E extends Enum<E>> TableBuilder<R> keyword(
      String name, Class<E> type, ToIntFunction<R> code) {
    return coded(name, Role.KEYWORD, Texts.of(Names.all(type)), code);
  }

  public TableBuilder<R> text(String name, Role role, Function<R, String> cell) {
    return text(name, role, Texts.generate(size, row -> cell.apply(rows.apply(row))));
  }

  public TableBuilder<R> text(String name, Role role, Texts cells) {
    return add(new Column.Text(header(name, role), cells));
  }

  /** Cells that people read in their language, and that files get {@link Message#spelled}. */
  public TableBuilder<R> phrase(String name, Role role, Function<R, Message> cell) {
    return text(
        name, role, Texts.worded(IntStream.range(0, size).mapToObj(rows).map(cell).toList()));
  }

  public TableBuilder<R> time(String name, Clock clock, ToDoubleFunction<R> cell) {
    return time(name, clock, each(cell));
  }

  public TableBuilder<R> time(String name, Clock clock, Doubles cells) {
    return add(new Column.Times(header(name, Role.TIME), clock, cells));
  }

  public TableBuilder<R> count(String name, ToDoubleFunction<R> cell) {
    return numbers(name, Role.COUNT, each(cell));
  }

  public TableBuilder<R> share(String name, ToDoubleFunction<R> cell) {
    return numbers(name, Role.SHARE, each(cell));
  }

  public TableBuilder<R> measure(String name, ToDoubleFunction<R> cell) {
    return numbers(name, Role.MEASURE, each(cell));
  }

  public TableBuilder<R> numbers(String name, Role role, Doubles cells) {
    return add(new Column.Numbers(header(name, role), cells));
  }

  /** Numbers with their 95% intervals. */
  public TableBuilder<R> estimate(String name, Role role, Function<R, Interval> cell) {
    Doubles.Builder values = new Doubles.Builder();
    Doubles.Builder low = new Doubles.Builder();
    Doubles.Builder high = new Doubles.Builder();
    for (int row = 0; row < size; row++) {
      Interval interval = cell.apply(rows.apply(row));
      values.add(interval.value());
      low.add(interval.low());
      high.add(interval.high());
    }
    Bounds bounds = new Bounds(low.build(), high.build());
    return add(
        new Column.Numbers(
            header(name, role), values.build(), Doubles.missing(size), Ints.of(), bounds));
  }

  /** A held-out score, then the {@code margin} of its interval and the trivial {@code baseline}. */
  public TableBuilder<R> score(
      String name,
      ToDoubleFunction<R> score,
      ToDoubleFunction<R> margin,
      ToDoubleFunction<R> baseline) {
    return measure(name, score).measure("margin", margin).measure("baseline", baseline);
  }

  /** Gives the last column, of numbers, its standard deviations. */
  public TableBuilder<R> deviations(Doubles spread) {
    Column.Numbers last = (Column.Numbers) columns.removeLast();
    return add(
        new Column.Numbers(last.header(), last.values(), spread, last.bold(), last.bounds()));
  }

  /** Stresses these rows of the last column, of numbers. */
  public TableBuilder<R> bold(Predicate<R> stressed) {
    Column.Numbers last = (Column.Numbers) columns.removeLast();
    int[] bold = IntStream.range(0, size).filter(row -> stressed.test(rows.apply(row))).toArray();
    return add(
        new Column.Numbers(
            last.header(), last.values(), last.spread(), Ints.of(bold), last.bounds()));
  }

  /** Explains the last column. */
  public TableBuilder<R> help(String key, Object... args) {
    return help(Message.of(key, args));
  }

  public TableBuilder<R> help(Message help) {
    return headed(header -> header.explained(help));
  }

  /** Gives the last column a title of its own. */
  public TableBuilder<R> titled(Message title) {
    return headed(header -> header.titled(title));
  }

  /** Keeps the last column only if the condition holds. Its cells have been computed by then. */
  public TableBuilder<R> onlyIf(boolean wanted) {
    if (!wanted) {
      columns.removeLast();
    }
    return this;
  }

  /** Keeps the last column only if it has a value. */
  public TableBuilder<R> unlessEmpty() {
    return onlyIf(columns.getLast().anyPresent());
  }

  /** A dataset's further columns. */
  public TableBuilder<R> further(Extras extras, Clock clock) {
    DatasetTables.extras(extras, clock).forEach(this::add);
    return this;
  }

  public TableBuilder<R> add(Column column) {
    columns.add(column);
    return this;
  }

  /** The table, titled by the message {@code key} and explained by {@code key.caption}. */
  public Table build(String name, String key, Object... captionArgs) {
    return build(name, Message.of(key), Message.of(key + ".caption", captionArgs));
  }

  public Table build(String name, Message title, Message caption) {
    return new Table(name, title, caption, columns);
  }

  /** A table that is no item of a report, and so has no name. */
  public Table build() {
    return build("", Message.NONE, Message.NONE);
  }

  private Column.Header header(String name, Role role) {
    return Column.Header.of(
        name, area.isEmpty() ? Message.NONE : Message.of(area + "." + name), role);
  }

  private TableBuilder<R> headed(UnaryOperator<Column.Header> change) {
    Column last = columns.removeLast();
    return add(last.with(change.apply(last.header())));
  }

  private Column latestUsers() {
    return columns.reversed().stream().filter(c -> c.role() == Role.USER).findFirst().orElseThrow();
  }

  private Doubles each(ToDoubleFunction<R> cell) {
    return Doubles.generate(size, row -> cell.applyAsDouble(rows.apply(row)));
  }
}
