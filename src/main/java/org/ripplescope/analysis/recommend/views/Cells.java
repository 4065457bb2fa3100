package org.ripplescope.analysis.recommend.views;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;

/** Makes the columns of small tables. Each column's help is {@code recommend.column.NAME}. */
final class Cells {
  private Cells() {}

  static <T> Column ids(String name, Column.Role role, List<T> rows, Function<T, String> cell) {
    return Column.ids(name, help(name), role, Texts.of(rows.stream().map(cell).toList()));
  }

  static <T> Column words(String name, List<T> rows, Function<T, String> cell) {
    return ids(name, Column.Role.PLAIN, rows, cell);
  }

  static <T> Column worded(String name, List<T> rows, Function<T, Message> cell) {
    return Column.words(name, help(name), Texts.worded(rows.stream().map(cell).toList()));
  }

  static Column signals(List<Cue> cues) {
    return Column.words("signal", help("signal"), Cue.names(cues));
  }

  static <T> Column numbers(String name, List<T> rows, ToDoubleFunction<T> cell) {
    return Column.reals(name, help(name), Doubles.of(rows.stream().mapToDouble(cell).toArray()));
  }

  static Column ranks(int count) {
    return Column.ranks(help("rank"), count);
  }

  private static Message help(String name) {
    return Message.of("recommend.column." + name);
  }
}
