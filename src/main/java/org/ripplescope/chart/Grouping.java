package org.ripplescope.chart;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ripplescope.task.Message;

/** The series and the panels into which a chart's rows fall. */
record Grouping(Optional<Variable> by, Classes groups, Classes panels) {
  /** More could not be told apart in a legend. */
  private static final int MOST_GROUPS = 8;

  /** To be made once the rows are final. */
  static Grouping of(ChartRows chart, Optional<Variable> by, Classes panels) {
    return new Grouping(
        by,
        by.map(variable -> chart.groups(variable, MOST_GROUPS)).orElse(Classes.whole(Message.NONE)),
        panels);
  }

  /** A series for every group, also for one that has none of these rows. */
  <S> List<S> series(int[] rows, BiFunction<Message, int[], S> series) {
    int[][] parts = groups.split(rows);
    return IntStream.range(0, parts.length)
        .mapToObj(g -> series.apply(groups.label().apply(g), parts[g]))
        .toList();
  }

  /** The title of a quantity by a column, and by the groups if there are any. */
  Message titleBy(Message quantity, Variable x) {
    return by.map(group -> Message.of("chart.title.by-both", quantity, x.title(), group.title()))
        .orElse(Message.of("chart.title.by", quantity, x.title()));
  }

  /** The title of a chart, with its groups if it has any. */
  Message title(String key, Object... args) {
    Message plain = Message.of("chart.title." + key, args);
    return by.map(variable -> Message.of("chart.title.grouped", plain, variable.title()))
        .orElse(plain);
  }
}
