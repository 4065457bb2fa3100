package org.ripplescope.export.pseudonym;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** Gives the labels of a chart what their cells would get in its table. */
final class CellLabels {
  private final Pseudonyms pseudonyms;
  private final boolean empty;
  private final Map<Message, Message> replaced = new HashMap<>();
  private final List<String> withheldNumbers = new ArrayList<>();

  CellLabels(List<Column> cells, Pseudonyms pseudonyms) {
    this.pseudonyms = pseudonyms;
    empty = cells.isEmpty();
    for (Column column : cells) {
      Column named =
          pseudonyms
              .table(new Table("", Message.NONE, Message.NONE, List.of(column)))
              .columns()
              .getFirst();
      if (column instanceof Column.Text) {
        for (int row = 0; row < column.size(); row++) {
          replace(column.text(row), named.text(row), row);
        }
      } else if (named instanceof Column.Text) {
        withheldNumbers.add(named.name());
      }
    }
  }

  /** A text that two columns have is hidden if either hides it. */
  private void replace(String cell, String named, int row) {
    // Numbered, so that a legend still tells its entries apart.
    String label =
        named.isEmpty() || named.equals(Pseudonymiser.WITHHELD)
            ? Pseudonymiser.WITHHELD + " " + (row + 1)
            : named;
    replaced.merge(
        Message.text(cell),
        Message.text(label),
        (old, latest) -> label.equals(cell) ? old : latest);
  }

  /** The columns of numbers or times that a table would withhold, and so a chart must not draw. */
  List<String> withheldNumbers() {
    return withheldNumbers;
  }

  /** Whether the figure is no chart of a table. */
  boolean isEmpty() {
    return empty;
  }

  Message say(Message message) {
    if (!quotes(message)) {
      return pseudonyms.message(message);
    }
    return replaced.containsKey(message)
        ? replaced.get(message)
        : message.mapArgs(
            arg ->
                arg instanceof Message inner
                    ? say(inner)
                    : arg instanceof String text ? say(Message.text(text)).format() : arg);
  }

  private boolean quotes(Message message) {
    return replaced.containsKey(message)
        || message.args().stream().anyMatch(arg -> arg instanceof Message inner && quotes(inner));
  }
}
