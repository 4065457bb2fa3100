package org.ripplescope.chart;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bounds;
import org.ripplescope.report.Column;
import org.ripplescope.report.Interval;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * What the length of a bar, the height of a point or the colour of a cell shows.
 *
 * @param variable null for a count of rows
 * @param binary whether all its values are 0 or 1
 * @param signed whether any is negative; if none is, no interval reaches below zero
 */
record Quantity(
    Summary summary,
    @Nullable Variable variable,
    Message name,
    boolean binary,
    boolean signed,
    Progress progress) {
  /** One for each of several cells. The spread is that which the table gives for a single row. */
  record Values(Doubles values, Doubles spread, @Nullable Bounds bounds) {}

  /**
   * @param usual the summary of several rows if the user names none
   * @param single whether every cell has one row at most
   */
  static Quantity of(ChartRows chart, Optional<Variable> y, Summary usual, BooleanSupplier single) {
    Summary asked = chart.options.get(ChartOptions.SUMMARY);
    if (asked == Summary.COUNT || (asked == Summary.AUTO && y.isEmpty())) {
      return new Quantity(Summary.COUNT, null, chart.counted(), false, false, chart.progress);
    }
    Variable variable =
        y.filter(column -> column.continuous() && column.clock().isEmpty())
            .orElseThrow(
                () ->
                    InputException.of(
                        "chart.error.summary", Names.of(asked == Summary.AUTO ? usual : asked)));
    Summary summary = asked;
    if (asked == Summary.AUTO) {
      summary = single.getAsBoolean() ? Summary.NONE : usual;
    } else if (asked == Summary.NONE && !single.getAsBoolean()) {
      throw InputException.of("chart.error.several");
    }
    Message name =
        summary == Summary.NONE
            ? variable.title()
            : Message.of("chart.of." + Names.of(summary), variable.title());
    boolean binary = variable.stream(chart.rows()).allMatch(value -> value == 0 || value == 1);
    return new Quantity(
        summary,
        variable,
        name,
        binary,
        variable.stream(chart.rows()).anyMatch(value -> value < 0),
        chart.progress);
  }

  /** Its axis names the intervals, which an exported figure has no caption to explain. */
  Axis axis(Message label, boolean logarithmic) {
    boolean bounded =
        summary == Summary.MEAN
            || summary == Summary.MEDIAN
            || (summary == Summary.NONE
                && numbers().filter(column -> column.bounds() != null).isPresent());
    Message full = bounded ? Message.of("chart.axis.bounded", label) : label;
    return logarithmic ? Axis.log(full) : Axis.linear(full);
  }

  /** What a row adds to a count or a sum. */
  double weight(int row) {
    return variable == null ? 1 : variable.value(row);
  }

  /** For the rows of each cell. */
  Values in(int[][] cells) {
    if (summary == Summary.NONE && numbers().isPresent()) {
      Column.Numbers column = numbers().get();
      Bounds own = column.bounds();
      return new Values(
          first(column.values(), cells),
          first(column.spread(), cells),
          own == null ? null : new Bounds(first(own.low(), cells), first(own.high(), cells)));
    }
    List<Interval> all =
        Arrays.stream(cells)
            .map(
                rows -> {
                  progress.checkCancelled();
                  return summary
                      .of(Arrays.stream(rows).mapToDouble(this::weight).toArray(), binary)
                      .within(signed ? Double.NEGATIVE_INFINITY : 0, Double.POSITIVE_INFINITY);
                })
            .toList();
    return new Values(
        Doubles.generate(cells.length, c -> all.get(c).value()),
        Doubles.missing(cells.length),
        all.stream().noneMatch(Interval::bounded)
            ? null
            : new Bounds(
                Doubles.generate(cells.length, c -> all.get(c).low()),
                Doubles.generate(cells.length, c -> all.get(c).high())));
  }

  private Optional<Column.Numbers> numbers() {
    return variable != null && variable.column() instanceof Column.Numbers numbers
        ? Optional.of(numbers)
        : Optional.empty();
  }

  private static Doubles first(Doubles column, int[][] cells) {
    return Doubles.generate(
        cells.length, c -> cells[c].length == 0 ? Double.NaN : column.get(cells[c][0]));
  }
}
