package org.ripplescope.ui.table;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.ClipboardText;

/** Copies parts of a table as tab-separated text, in which no cell can act as a formula. */
final class TableClipboard {
  private final LatestTaskRunner copying = new LatestTaskRunner();

  /** Copies the rows under their headers, or only their cells in one column. */
  void copy(Node from, Table table, int[] rows, @Nullable ResultColumn only) {
    if (rows.length == 0) {
      return;
    }
    List<String> names = table.columns().stream().map(Column::name).toList();
    int column = only == null ? -1 : names.indexOf(only.column().name());
    Function<Progress, Pseudonymiser> naming = ClipboardText.naming(from);
    copying.submit(
        progress -> {
          // With all its columns, since a name takes its pseudonym from the id beside it.
          Table named = naming.apply(progress).table(table.select(rows));
          Table copied = column < 0 ? named : named.with(List.of(named.columns().get(column)));
          String text = TableFiles.text(copied, "tsv", progress);
          return column < 0 ? text : text.substring(text.indexOf('\n') + 1).stripTrailing();
        },
        text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
  }

  ReadOnlyBooleanProperty busy() {
    return copying.busy();
  }
}
