package org.ripplescope.study.network;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The nodes in groups by a column of the users: its values from the commonest down, or for numbers
 * and times with many values, five classes of about equal size.
 *
 * @param values what each group has in the column; empty for those who have nothing there
 */
record UserGroups(String column, int[] of, List<String> values) {
  private static final int CLASSES = 5;

  static UserGroups by(String name, Ties ties) {
    Column column = DatasetRows.USERS.of(ties.data()).column(name).select(ties.users());
    String[] cells = new String[ties.size()];
    Arrays.setAll(cells, column::text);
    Doubles numbers =
        switch (column) {
          case Column.Numbers values -> values.values();
          case Column.Times times -> times.values();
          case Column.Text _ -> Doubles.of();
        };
    if (numbers.stream().filter(Double::isFinite).distinct().limit(Flows.SHOWN + 1).count()
        > Flows.SHOWN) {
      return grouped(column.name(), classes(numbers, cells), cells);
    }
    Map<String, Long> counts =
        Stream.of(cells).collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
    if (2 * counts.size() > cells.length && counts.size() > Flows.SHOWN) {
      throw InputException.of("network.by.unique", column.name(), counts.size(), cells.length);
    }
    Comparator<String> commonest =
        Comparator.comparingLong(cell -> -requireNonNull(counts.get(cell)));
    return grouped(
        column.name(),
        counts.keySet().stream().sorted(commonest.thenComparing(cell -> cell)).toList(),
        cells);
  }

  Message label(int group) {
    return values.get(group).isEmpty()
        ? Message.of("network.no-value")
        : Message.text(values.get(group)).marked(Message.Mark.IMPERSONAL);
  }

  /** Replaces each cell by its class, and gives those in ascending order. */
  private static List<String> classes(Doubles numbers, String[] cells) {
    int[] order =
        Sorted.descending(
            IntStream.range(0, cells.length).filter(numbers::has), node -> -numbers.get(node));
    List<String> classes = new ArrayList<>();
    int from = 0;
    for (int to : Sorted.classEnds(order.length, i -> numbers.get(order[i]), CLASSES)) {
      String low = cells[order[from]];
      String high = cells[order[to - 1]];
      classes.add(low.equals(high) ? low : low + " – " + high);
      for (; from < to; from++) {
        cells[order[from]] = classes.getLast();
      }
    }
    if (order.length < cells.length) {
      classes.add("");
    }
    return classes;
  }

  private static UserGroups grouped(String column, List<String> values, String[] cells) {
    Map<String, Integer> number = new HashMap<>();
    values.forEach(value -> number.put(value, number.size()));
    return new UserGroups(column, Stream.of(cells).mapToInt(number::get).toArray(), values);
  }
}
