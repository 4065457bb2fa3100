package org.ripplescope.selection;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Terms;

/**
 * Rows divided into a few groups by a column, or into two by conditions.
 *
 * @param group each row's place among the labels
 * @param column what they are divided by, for a table of the rows
 */
public record Grouping(List<Message> labels, Ints group, Column column) {
  /** More lines than this cannot be told apart in a figure. */
  private static final int MOST = 8;

  /**
   * Values go in their order. Where they are many, numbers and times are halved, and the rarer
   * texts are pooled.
   */
  public static Grouping of(String by, Selectable rows) {
    if (rows.find(by).isEmpty() && Selection.isCondition(by, rows)) {
      Selection chosen = Selection.of(by, "");
      BitSet inside = Bits.of(chosen.rows(rows, Progress.NONE));
      Ints group = Ints.generate(rows.size(), row -> inside.get(row) ? 0 : 1);
      Column.Header header =
          Column.Header.of(
              "selected", Message.of("selection.selected", chosen.describe()), Column.Role.KEYWORD);
      return new Grouping(
          List.of(chosen.describe(), rest()),
          group,
          new Column.Text(header, Texts.of("yes", "no"), group));
    }
    Column column = rows.column(by);
    Map<String, IntArrayList> values = new HashMap<>();
    for (int row = 0; row < column.size(); row++) {
      values.computeIfAbsent(column.text(row), _ -> new IntArrayList()).add(row);
    }
    boolean gaps = values.remove("") != null;
    List<Message> labels = new ArrayList<>();
    int[] group = Ints.missing(column.size()).toArray();
    if (column instanceof Column.Text || values.size() <= MOST) {
      commonest(column, values.values(), labels, group);
    } else {
      halves(column, labels, group);
    }
    if (gaps) {
      Arrays.setAll(group, row -> group[row] == Ints.MISSING ? labels.size() : group[row]);
      labels.add(Message.of("selection.missing", column.heading()));
    }
    return new Grouping(labels, Ints.of(group), column);
  }

  /** The columns that divide rows into groups: no ids and no free text. */
  public static List<String> columns(Selectable rows) {
    return rows.names().stream()
        .filter(
            name ->
                !(rows.column(name) instanceof Column.Text text)
                    || text.role() == Column.Role.KEYWORD
                    || (text.role() != Column.Role.POST
                        && ColumnType.repeat(text.size(), text::text)))
        .toList();
  }

  /** The label of all that is in no other group. */
  public static Message rest() {
    return Message.of("selection.rest");
  }

  private static void commonest(
      Column column, Collection<IntArrayList> values, List<Message> labels, int[] group) {
    Comparator<IntArrayList> inOrder =
        column instanceof Column.Text
            ? Comparator.comparing(
                rows -> column.text(rows.getInt(0)),
                Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
            : Comparator.comparingDouble(rows -> CellTests.numbers(column).get(rows.getInt(0)));
    int named = values.size() <= MOST ? MOST : MOST - 1;
    values.forEach(rows -> rows.intStream().forEach(row -> group[row] = named));
    for (IntArrayList rows :
        values.stream()
            .sorted(
                Comparator.<IntArrayList>comparingInt(some -> -some.size()).thenComparing(inOrder))
            .limit(named)
            .sorted(inOrder)
            .toList()) {
      rows.intStream().forEach(row -> group[row] = labels.size());
      String value = column.text(rows.getInt(0));
      labels.add(
          column.role() == Column.Role.KEYWORD
              ? Names.find(Sentiment.class, value)
                  .map(Sentiment::label)
                  .orElse(Terms.keyword(value))
              : column instanceof Column.Text
                  ? Message.text(value)
                  : compared(column, "=", rows.getInt(0)));
    }
    if (values.size() > MOST) {
      labels.add(Message.of("selection.others"));
    }
  }

  private static void halves(Column column, List<Message> labels, int[] group) {
    Doubles values = CellTests.numbers(column);
    int[] ascending =
        Sorted.descending(
            IntStream.range(0, values.size()).filter(values::has), row -> -values.get(row));
    // Where most values are the least, the upper half begins after them.
    int least =
        Sorted.count(
            0, ascending.length, i -> values.get(ascending[i]) == values.get(ascending[0]));
    int cut = ascending[Math.max(least, ascending.length / 2)];
    IntStream.of(ascending).forEach(row -> group[row] = values.get(row) >= values.get(cut) ? 0 : 1);
    labels.addAll(List.of(compared(column, "≥", cut), compared(column, "<", cut)));
  }

  private static Message compared(Column column, String sign, int row) {
    return Message.of("selection.compared", column.heading(), sign, column.display(row))
        .marked(Message.Mark.IMPERSONAL);
  }
}
