package org.ripplescope.chart;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ripplescope.chart.ChartOptions.Kind;
import org.ripplescope.data.ColumnType;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.Names;

/** Fills in what the user has left open, from the types of a table's columns. */
record Proposal(Selectable source, int[] rows) {
  /** With a kind and an x. */
  Options complete(Options given) {
    Options options = given.get(ChartOptions.X).isEmpty() ? withColumns(given) : given;
    return options.get(ChartOptions.KIND) == Kind.AUTO
        ? options.with(ChartOptions.KIND, Names.of(kind(options)))
        : options;
  }

  private Options withColumns(Options given) {
    Kind kind = given.get(ChartOptions.KIND);
    String y = given.get(ChartOptions.Y);
    // The program's own measures come before the user's further columns, and ranks last.
    List<Column> numbers =
        columns(column -> column.isNumeric() && !column.name().equals(y)).stream()
            .sorted(
                Comparator.comparingInt(
                    column -> isRank(column) ? 2 : column.role() == Role.SETTING ? 1 : 0))
            .toList();
    Optional<Column> number = numbers.stream().findFirst();
    Optional<Column> time = columns(Column.Times.class::isInstance).stream().findFirst();
    List<Column> categories = columns(this::isCategory);
    Optional<Column> category = categories.stream().findFirst();
    Optional<Column> names = columns(column -> column instanceof Column.Text).stream().findFirst();
    Optional<Column> measure =
        number.filter(column -> column.role() != Role.FURTHER && !column.name().equals("count"));
    boolean ranked =
        !columns(Proposal::isRank).isEmpty()
            || rows.length <= ChartOptions.TOP.parse(ChartOptions.TOP.defaultText());
    Optional<Column> first =
        time.filter(
            column -> measure.isEmpty() || column.equals(source.table().columns().getFirst()));
    Optional<Column> none = Optional.empty();
    List<Optional<Column>> pair =
        switch (kind) {
          case LINE, AREA ->
              time.isPresent()
                  ? List.of(time, measure)
                  : List.of(number, numbers.stream().skip(1).findFirst());
          case SCATTER ->
              numbers.size() > 1
                  ? List.of(number, Optional.of(numbers.get(1)))
                  : List.of(time.or(() -> number), number);
          case HISTOGRAM, CCDF -> List.of(number.or(() -> time), none);
          case BOX -> category.isPresent() ? List.of(category, number) : List.of(number, none);
          case HEATMAP ->
              categories.size() > 1
                  ? List.of(category, Optional.of(categories.get(1)))
                  : List.of(
                      category.or(() -> time).or(() -> numbers.stream().skip(1).findFirst()),
                      number);
          case BARS -> List.of(ranked ? names : category.or(() -> names), measure);
          case AUTO ->
              first.isPresent()
                  ? List.of(first, measure)
                  : ranked && names.isPresent() && measure.isPresent()
                      ? List.of(names, measure)
                      : y.isEmpty()
                          ? List.of(measure.or(() -> category).or(() -> number), none)
                          : List.of(category.or(() -> number), none);
        };
    return given
        .with(ChartOptions.X, pair.getFirst().orElse(source.table().columns().getFirst()).name())
        .with(ChartOptions.Y, y.isEmpty() ? pair.getLast().map(Column::name).orElse("") : y);
  }

  private Kind kind(Options options) {
    Variable x = Variable.of(source, options.get(ChartOptions.X));
    boolean time = x.column() instanceof Column.Times;
    boolean few = !x.continuous() || (!time && x.distinct(rows, ChartRows.FEW_VALUES).isPresent());
    if (options.get(ChartOptions.Y).isEmpty()) {
      return time ? Kind.LINE : few ? Kind.BARS : x.heavy(rows, 1) ? Kind.CCDF : Kind.HISTOGRAM;
    }
    Variable y = Variable.of(source, options.get(ChartOptions.Y));
    if (!y.continuous()) {
      return few || time ? Kind.HEATMAP : Kind.BOX;
    }
    boolean summed = options.get(ChartOptions.SUMMARY) != Summary.AUTO;
    if (!x.continuous()) {
      // A box needs several rows.
      return summed || 5L * Classes.ofText(x, rows).size() > rows.length ? Kind.BARS : Kind.BOX;
    }
    boolean rising =
        IntStream.range(1, rows.length).allMatch(i -> x.value(rows[i]) > x.value(rows[i - 1]));
    return time || summed || rising || few ? Kind.LINE : Kind.SCATTER;
  }

  private List<Column> columns(Predicate<Column> wanted) {
    return source.table().columns().stream().filter(Column::anyPresent).filter(wanted).toList();
  }

  private boolean isCategory(Column column) {
    return column instanceof Column.Text
        && (column.role() == Role.KEYWORD
            || column.role() == Role.FURTHER
            || column.role() == Role.SETTING)
        && ColumnType.repeat(rows.length, i -> column.text(rows[i]));
  }

  private static boolean isRank(Column column) {
    return column.name().equals("rank");
  }
}
