package org.ripplescope.ui.table;

import atlantafx.base.theme.Styles;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.NodeColumns;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.view.Backstage;
import org.ripplescope.ui.view.Views;

/**
 * A table that sorts, filters and copies, at any length: all passes over it run off the FX thread.
 */
public final class TablePane extends BorderPane {
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");
  private static final KeyCombination SELECT_ALL = KeyCombination.valueOf("Shortcut+A");

  private static final double ROW_EMS = 2.3;

  private final ObjectProperty<@Nullable String> selectedUser;
  private final ObservableValue<Font> font = Views.font(this);
  private final TableView<Integer> view = new TableView<>();
  private final RowSelection selection = new RowSelection(view, this::count);
  private final TextField filter = new TextField();
  private final Label count = new Label();
  private final Label placeholder = new Label();

  private final Backstage ordering = new Backstage();
  private final Backstage seeking = new Backstage();
  private final TableClipboard clipboard = new TableClipboard();
  private List<ResultColumn> columns = List.of();
  private Consumer<String> onPostOpened = _ -> {};

  /** The newest table, and the one on screen with its rows; they differ while rows are ordered. */
  private Table wanted;

  private Table table;
  private int[] rows = {};

  /** The column last pressed. */
  private @Nullable ResultColumn pressed;

  /** Whether this class, not the user, is changing the view. */
  private boolean updating;

  public TablePane(Table table, ObjectProperty<@Nullable String> selectedUser) {
    this.wanted = table;
    this.table = table;
    this.selectedUser = selectedUser;
    getStyleClass().add("table-pane");
    getStylesheets().add(Views.STYLESHEET);
    count.setId("row-count");

    ProgressIndicator spinner = new ProgressIndicator();
    spinner.visibleProperty().bind(ordering.busy().or(clipboard.busy()));
    HBox bar =
        new HBox(Views.search(filter, "filter", Controls.say("view.filter")), count, spinner);
    bar.getStyleClass().add("view-bar");
    setTop(bar);
    setCenter(view);
    view.getStyleClass().add(Styles.DENSE);
    font.subscribe(now -> view.setFixedCellSize(Math.ceil(ROW_EMS * now.getSize())));
    font.subscribe((_, now) -> columns.forEach(column -> column.fit(now)));
    view.setPlaceholder(placeholder);
    view.setContextMenu(menu());
    view.addEventFilter(KeyEvent.KEY_PRESSED, this::type);
    view.addEventFilter(
        MouseEvent.MOUSE_PRESSED, press -> pressed = columnAt(press.getPickResult()));
    view.setOnMouseClicked(this::click);
    view.getSelectionModel().selectedItemProperty().subscribe((_, _) -> announceUser());
    view.setSortPolicy(
        _ -> {
          reorder();
          return true;
        });
    filter.textProperty().subscribe((_, _) -> reorder());
    filter.setOnAction(_ -> view.requestFocus());
    Views.follow(this, selectedUser, () -> markUser(true));
    setTable(table);
  }

  /** Shows another table with the same filter, sorted by the same columns where it has them. */
  public void setTable(Table newTable) {
    wanted = newTable;
    reorder();
  }

  /** The rows on screen, in their order. */
  public Table shown() {
    return table.select(rows);
  }

  /** Called with a post's id when its cell is double-clicked, or Enter is pressed on its row. */
  public void setOnPostOpened(Consumer<String> action) {
    onPostOpened = action;
  }

  public void focusFilter() {
    filter.requestFocus();
  }

  private void reorder() {
    if (updating) {
      return;
    }
    Table next = wanted;
    List<RowOrder.Sort> sorts =
        view.getSortOrder().stream()
            .map(
                c ->
                    new RowOrder.Sort(
                        ((ResultColumn) c).column().name(),
                        c.getSortType() == TableColumn.SortType.DESCENDING))
            .filter(sort -> next.columns().stream().anyMatch(c -> c.name().equals(sort.column())))
            .toList();
    RowOrder order = new RowOrder(filter.getText(), sorts);
    if (order.plain() && !ordering.busy().get()) {
      present(next, order.apply(next, Progress.NONE));
    } else {
      ordering.submit(progress -> order.apply(next, progress), ordered -> present(next, ordered));
    }
  }

  private void present(Table next, int[] ordered) {
    updating = true;
    // A new sort or filter is read from the top; fresh values leave the reader where they are.
    boolean toTop = next.equals(table) || ordered.length < rows.length;
    table = next;
    rows = ordered;
    // New items would make the view forget how it is sorted.
    List<TableColumn<Integer, ?>> sortOrder = new ArrayList<>(view.getSortOrder());
    selection.clear();
    columns = next.columns().stream().map(this::onScreen).toList();
    if (!view.getColumns().equals(columns)) {
      view.getColumns().setAll(columns);
    }
    view.setItems(FXCollections.observableList(IntArrayList.wrap(ordered)));
    sortOrder.retainAll(columns);
    view.getSortOrder().setAll(sortOrder);
    view.refresh();
    if (toTop) {
      view.scrollTo(0);
    }
    updating = false;
    placeholder.setText(
        next.rows() == 0 ? Controls.say("view.no-rows") : Controls.say("view.no-match"));
    count();
    markUser(false);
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

  private void count() {
    String text =
        rows.length == table.rows()
            ? Controls.say("view.rows", rows.length)
            : Controls.say("view.some-rows", rows.length, table.rows());
    count.setText(
        selection.count() > 1 ? Controls.say("view.selected", text, selection.count()) : text);
  }

  private ContextMenu menu() {
    MenuItem open = item(Controls.say("view.open-post"), this::openPost);
    MenuItem copy = item(Controls.say("view.copy-rows"), () -> copy(null));
    MenuItem copyCells = item(Controls.say("view.copy-cells"), () -> copy(pressed));
    ContextMenu menu =
        new ContextMenu(
            open, copy, copyCells, item(Controls.say("view.select-all"), selection::all));
    menu.setOnShowing(
        _ -> {
          open.setVisible(cell(Column.Role.POST).isPresent());
          copy.setDisable(selection.count() == 0);
          copyCells.setDisable(selection.count() == 0 || pressed == null);
        });
    return menu;
  }

  private static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setOnAction(_ -> action.run());
    return item;
  }

  private void type(KeyEvent key) {
    if (COPY.match(key)) {
      copy(null);
    } else if (SELECT_ALL.match(key)) {
      selection.all();
    } else if (key.getCode() == KeyCode.ENTER) {
      openPost();
    } else {
      return;
    }
    key.consume();
  }

  private void click(MouseEvent click) {
    if (pressed != null && click.getButton() == MouseButton.PRIMARY) {
      announceUser();
      if (click.getClickCount() == 2 && pressed.holds(Column.Role.POST)) {
        openPost();
      }
    }
  }

  private static @Nullable ResultColumn columnAt(PickResult pick) {
    for (Node node = pick.getIntersectedNode(); node != null; node = node.getParent()) {
      if (node instanceof TableCell<?, ?> cell && !cell.isEmpty()) {
        return (ResultColumn) (Object) cell.getTableColumn();
      }
    }
    return null;
  }

  /** The id in the cursor's row: from the pressed column if it has this role, else the first. */
  private Optional<String> cell(Column.Role role) {
    Integer row = view.getSelectionModel().getSelectedItem();
    return row == null
        ? Optional.empty()
        : Stream.concat(Stream.ofNullable(pressed).filter(columns::contains), columns.stream())
            .filter(column -> column.holds(role))
            .map(column -> column.column().text(row))
            .filter(id -> !id.isEmpty())
            .findFirst();
  }

  private void openPost() {
    cell(Column.Role.POST).ifPresent(onPostOpened);
  }

  private void announceUser() {
    if (!updating) {
      cell(Column.Role.USER).ifPresent(selectedUser::set);
    }
  }

  /** Moves the cursor to the selected user's first row, unless it is on one of theirs. */
  private void markUser(boolean scroll) {
    String user = selectedUser.get();
    Optional<Column.Text> users = NodeColumns.users(table);
    if (users.isEmpty() || cell(Column.Role.USER).equals(Optional.ofNullable(user))) {
      return;
    }
    int[] searched = rows;
    seeking.submit(
        _ ->
            IntStream.range(0, user == null ? 0 : searched.length)
                .filter(i -> users.get().text(searched[i]).equals(user))
                .findFirst()
                .orElse(-1),
        place -> {
          if (Arrays.equals(searched, rows) && Objects.equals(user, selectedUser.get())) {
            moveCursor(place, scroll);
          }
        });
  }

  private void moveCursor(int place, boolean scroll) {
    updating = true;
    pressed = null;
    selection.clear();
    if (place >= 0) {
      view.getSelectionModel().select(place);
      if (scroll && !inView(place)) {
        view.scrollTo(Math.max(0, place - 3));
      }
    }
    updating = false;
  }

  private boolean inView(int place) {
    return view.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getFirstVisibleCell() != null
        && place >= flow.getFirstVisibleCell().getIndex()
        && place < flow.getLastVisibleCell().getIndex();
  }

  private void copy(@Nullable ResultColumn only) {
    clipboard.copy(table, selection.places().map(place -> rows[place]).toArray(), only);
  }
}
