package org.ripplescope.ui.table;

import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.TableFiles;
import org.ripplescope.report.Table;
import org.ripplescope.ui.view.Backstage;

/** Copies parts of a table as tab-separated text, in which no cell can act as a formula. */
final class TableClipboard {
  private final Backstage backstage = new Backstage();

  /** Copies the rows under their headers, or only their cells in one column. */
  void copy(Table table, int[] rows, @Nullable ResultColumn only) {
    if (rows.length == 0) {
      return;
    }
    Table source =
        only == null
            ? table
            : new Table(table.name(), table.title(), table.caption(), List.of(only.column()));
    backstage.submit(
        _ -> {
          String text = TableFiles.text(source.select(rows), '\t');
          return only == null ? text : text.substring(text.indexOf('\n') + 1).stripTrailing();
        },
        text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
  }

  ReadOnlyBooleanProperty busy() {
    return backstage.busy();
  }
}
