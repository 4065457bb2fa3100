package org.ripplescope.chart;

import it.unimi.dsi.fastutil.doubles.DoubleOpenHashSet;
import it.unimi.dsi.fastutil.doubles.DoubleSet;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Terms;

/** A column as a chart uses it. It notes the cells that become labels, for pseudonyms. */
final class Variable {
  /** A tail is heavy when the largest value is this many times the median. */
  private static final double HEAVY = 50;

  private static final int SAMPLED = 10_000;

  private final Column column;
  private final Message title;
  private final @Nullable Column names;
  private final Doubles values;
  private final IntSet labelled = new IntLinkedOpenHashSet();

  private Variable(Column column, Message title, @Nullable Column names) {
    this.column = column;
    this.title = title;
    this.names = names;
    values =
        switch (column) {
          case Column.Numbers numbers -> numbers.values();
          case Column.Times times -> times.values();
          case Column.Text _ -> Doubles.missing(column.size());
        };
  }

  /** Users are told apart by their ids and shown by their names, whichever column is named. */
  static Variable of(Selectable rows, String name) {
    Column column = rows.column(name);
    Optional<Column> owners = rows.table().find(column.header().owners());
    if (owners.isPresent()) {
      return new Variable(owners.get(), column.heading(), column);
    }
    Optional<Column> names =
        rows.table().columns().stream()
            .filter(other -> other.header().owners().equals(column.name()))
            .findFirst();
    if (column.name().equals("user") && rows.joined().containsKey("name")) {
      names = Optional.of(rows.column("name")).filter(joined -> joined.role() == Role.NAME);
    }
    return new Variable(column, column.heading(), names.orElse(null));
  }

  Column column() {
    return column;
  }

  Message title() {
    return title;
  }

  /** Whether it holds numbers or times. */
  boolean continuous() {
    return !(column instanceof Column.Text);
  }

  /** Empty unless it holds dates. */
  Optional<Clock> clock() {
    return column instanceof Column.Times times
        ? Optional.of(times.clock()).filter(Clock::dated)
        : Optional.empty();
  }

  boolean has(int row) {
    return !continuous() ? !column.text(row).isEmpty() : Double.isFinite(values.get(row));
  }

  double value(int row) {
    return values.get(row);
  }

  Doubles values(int[] rows) {
    return values.select(rows);
  }

  DoubleStream stream(int[] rows) {
    return Arrays.stream(rows).mapToDouble(values::get).filter(Double::isFinite);
  }

  /** Its different values in order, if there are no more than {@code most}. */
  Optional<double[]> distinct(int[] rows, int most) {
    DoubleSet seen = new DoubleOpenHashSet();
    for (int row : rows) {
      // Adding zero makes -0 into 0.
      if (has(row) && seen.add(value(row) + 0.0) && seen.size() > most) {
        return Optional.empty();
      }
    }
    return Optional.of(seen.doubleStream().sorted().toArray());
  }

  /** Whether it needs a log scale, which would lose no more than this share of it as zeros. */
  boolean heavy(int[] rows, double zeros) {
    DoubleSummaryStatistics all = stream(rows).summaryStatistics();
    if (clock().isPresent() || all.getCount() < 10 || all.getMin() < 0) {
      return false;
    }
    double[] sample =
        IntStream.iterate(0, i -> i < rows.length, i -> i + 1 + rows.length / SAMPLED)
            .mapToDouble(i -> value(rows[i]))
            .filter(value -> value > 0)
            .sorted()
            .toArray();
    return sample.length > 0
        && all.getMax() >= HEAVY * Summary.quantile(sample, 0.5)
        && stream(rows).filter(value -> value == 0).count() <= zeros * all.getCount();
  }

  Axis axis(boolean logarithmic) {
    return clock()
        .map(clock -> Axis.time(Message.of("chart.axis.time", title, clock.zoneName()), clock))
        .orElse(logarithmic ? Axis.log(title) : Axis.linear(title));
  }

  /** The id of the user whom a cell stands for; empty if none. */
  String user(int row) {
    return listsUsers() ? column.text(row) : "";
  }

  /** A cell of text as a label. */
  Message label(int row) {
    Column.Text text = (Column.Text) column;
    if (text.values().wording().isPresent()) {
      return text.values().wording().get().get(text.codes().get(row));
    }
    String cell = shown(row);
    if (column.role() == Role.KEYWORD) {
      return Names.find(Sentiment.class, cell).map(Sentiment::label).orElse(Terms.keyword(cell));
    }
    labelled.add(row);
    return Message.text(cell);
  }

  /** The cells that became labels; of numbers, the extremes among these rows. */
  Column cells(int[] rows) {
    if (continuous()) {
      DoubleSummaryStatistics range = stream(rows).summaryStatistics();
      return column.select(
          DoubleStream.of(range.getMin(), range.getMax())
              .flatMap(
                  end ->
                      Arrays.stream(rows)
                          .filter(row -> value(row) == end)
                          .limit(1)
                          .asDoubleStream())
              .mapToInt(row -> (int) row)
              .toArray());
    }
    // Whether a column of the user's own is a category is judged by all its values.
    if (column.role() == Role.FURTHER) {
      return column.select(labelled.toIntArray());
    }
    return Column.of(
        column.name(),
        Message.NONE,
        listsUsers() ? Role.NAME : column.role(),
        Texts.of(labelled.intStream().mapToObj(this::shown).toList()));
  }

  private boolean listsUsers() {
    return column.role() == Role.USER || column.role() == Role.COUNTERPART;
  }

  private String shown(int row) {
    return names == null || names.text(row).isEmpty() ? column.text(row) : names.text(row);
  }
}
