package org.ripplescope.ui.table;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;

/**
 * Some rows of a table on screen, with a cursor on one row and one column. Its items are row
 * numbers.
 */
final class RowView extends TableView<Integer> {
  private static final double ROW_EMS = 2.3;

  private final ObservableValue<Font> font;
  private final RowSelection selection;
  private final Label placeholder = new Label();
  private List<ResultColumn> columns = List.of();
  private Table table;
  private int[] rows = {};
  private @Nullable ResultColumn current;

  /** Whether the program, not the user, is changing the view. */
  private boolean updating;

  /**
   * Shows no rows until it is given them; {@code onSorted} is to do that for the user's new order.
   */
  RowView(Table table, ObservableValue<Font> font, Runnable onSorted, Runnable onSelected) {
    this.table = table;
    this.font = font;
    selection = new RowSelection(this, onSelected);
    getStyleClass().add(Styles.DENSE);
    setPlaceholder(placeholder);
    setAccessibleHelp(say("keys.table.help"));
    font.subscribe(now -> setFixedCellSize(Math.ceil(ROW_EMS * now.getSize())));
    font.subscribe((_, now) -> columns.forEach(column -> column.fit(now)));
    updating = true;
    setSortPolicy(
        _ -> {
          if (!updating) {
            onSorted.run();
          }
          return true;
        });
    updating = false;
  }

  Table table() {
    return table;
  }

  int[] rows() {
    return rows;
  }

  /** Whether these rows are still the ones on screen. */
  boolean shows(int[] ordered) {
    return Arrays.equals(rows, ordered);
  }

  RowSelection selection() {
    return selection;
  }

  boolean updating() {
    return updating;
  }

  /** The user's sort order, as far as {@code next} has those columns. */
  List<RowOrder.Sort> sortsFor(Table next) {
    return getSortOrder().stream()
        .map(
            c ->
                new RowOrder.Sort(
                    ((ResultColumn) c).column().name(),
                    c.getSortType() == TableColumn.SortType.DESCENDING))
        .filter(sort -> next.columns().stream().anyMatch(c -> c.name().equals(sort.column())))
        .toList();
  }

  @SuppressWarnings("ReferenceEquality") // Comparing a million rows would cost more than it tells.
  void show(Table next, int[] ordered) {
    updating = true;
    // A new sort or filter is read from the top; fresh values leave the reader where they are.
    boolean fresh = next != table;
    boolean toTop = !fresh || ordered.length < rows.length;
    table = next;
    rows = ordered;
    // New items would make the view forget how it is sorted.
    List<TableColumn<Integer, ?>> sortOrder = new ArrayList<>(getSortOrder());
    selection.clear();
    columns = nameBesideUser(next).stream().map(this::onScreen).toList();
    if (!getColumns().equals(columns)) {
      getColumns().setAll(columns);
      setCurrent(null);
    }
    setItems(FXCollections.observableList(IntArrayList.wrap(ordered)));
    sortOrder.retainAll(columns);
    getSortOrder().setAll(sortOrder);
    if (fresh) {
      refresh();
    }
    if (toTop) {
      scrollTo(0);
    }
    updating = false;
    setAccessibleText(next.title().format());
    placeholder.setText(next.rows() == 0 ? say("view.no-rows") : say("view.no-match"));
  }

  /** The column that was last clicked, or reached by arrow keys. */
  Optional<ResultColumn> current() {
    return Optional.ofNullable(current);
  }

  void setCurrent(@Nullable ResultColumn column) {
    current = column;
    columns.forEach(each -> each.mark(each.equals(column)));
    setAccessibleHelp(column == null ? say("keys.table.help") : column.help());
  }

  void stepColumn(int step) {
    int place =
        current == null
            ? 0
            : Math.clamp((long) columns.indexOf(current) + step, 0, columns.size() - 1);
    setCurrent(columns.get(place));
    scrollToColumnIndex(Math.max(0, place - 1));
  }

  /** As a click on the current column's header does: upwards, then downwards, then not at all. */
  void sortByCurrent(boolean keepOthers) {
    if (current == null) {
      stepColumn(0);
    }
    ResultColumn column = current().orElseThrow();
    boolean sorted = getSortOrder().contains(column);
    if (sorted && column.getSortType() == TableColumn.SortType.ASCENDING) {
      column.setSortType(TableColumn.SortType.DESCENDING);
    } else if (sorted) {
      getSortOrder().remove(column);
    } else {
      if (!keepOthers) {
        getSortOrder().clear();
      }
      column.setSortType(TableColumn.SortType.ASCENDING);
      getSortOrder().add(column);
    }
  }

  /** The id in the cursor's row: from the current column if it has this role, else the first. */
  Optional<String> cell(Column.Role role) {
    Integer row = getSelectionModel().getSelectedItem();
    return row == null
        ? Optional.empty()
        : Stream.concat(current().stream(), columns.stream())
            .filter(column -> column.holds(role))
            .map(column -> column.column().text(row))
            .filter(id -> !id.isEmpty())
            .findFirst();
  }

  /** Puts the cursor on a place in the view, or on none if that is negative. */
  void moveCursor(int place, boolean scroll) {
    updating = true;
    setCurrent(null);
    selection.clear();
    if (place >= 0) {
      getSelectionModel().select(place);
      if (scroll && !inView(place)) {
        scrollTo(Math.max(0, place - 3));
      }
    }
    updating = false;
  }

  private boolean inView(int place) {
    return lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getFirstVisibleCell() != null
        && place >= flow.getFirstVisibleCell().getIndex()
        && place < flow.getLastVisibleCell().getIndex();
  }

  /** Files keep their order of columns, in which a name may come far after its id. */
  private static List<Column> nameBesideUser(Table table) {
    List<Column> order = new ArrayList<>(table.columns());
    if (table.find("user").filter(user -> order.indexOf(user) == 0).isPresent()) {
      table.find("name").filter(order::remove).ifPresent(name -> order.add(1, name));
    }
    return order;
  }

  /** Reuses the column of the same name and kind, which keeps its width and its sort. */
  private ResultColumn onScreen(Column column) {
    for (ResultColumn old : columns) {
      if (old.column().name().equals(column.name())
          && old.column().getClass() == column.getClass()) {
        old.setColumn(column);
        return old;
      }
    }
    return new ResultColumn(column, font.getValue());
  }
}
