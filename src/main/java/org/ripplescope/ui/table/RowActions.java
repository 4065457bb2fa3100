package org.ripplescope.ui.table;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.data.Sentiment;
import org.ripplescope.render.network.NodeColumns;
import org.ripplescope.report.Column;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.Views;

/**
 * What the mouse, the keys and the menu do in a table, and how its cursor and the selected user
 * follow each other.
 */
final class RowActions {
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");
  private static final KeyCombination SELECT_ALL = KeyCombination.valueOf("Shortcut+A");

  private final RowView view;
  private final ObjectProperty<@Nullable String> selectedUser;
  private final LatestTaskRunner seeking = new LatestTaskRunner();
  private final TableClipboard clipboard = new TableClipboard();
  private Consumer<String> onPostOpened;

  RowActions(RowView view, ObjectProperty<@Nullable String> selectedUser) {
    this.view = view;
    this.selectedUser = selectedUser;
    onPostOpened = post -> DataLinks.around(view).ifPresent(links -> links.openTree(post));
    view.setOnContextMenuRequested(
        request ->
            menu().show(view.getScene().getWindow(), request.getScreenX(), request.getScreenY()));
    view.addEventFilter(KeyEvent.KEY_PRESSED, this::type);
    view.addEventFilter(
        MouseEvent.MOUSE_PRESSED, press -> view.setCurrent(columnAt(press.getPickResult())));
    view.setOnMouseClicked(this::click);
    view.getSelectionModel().selectedItemProperty().subscribe((_, _) -> announce());
    Views.follow(view, selectedUser, () -> findUser(true));
  }

  void setOnPostOpened(Consumer<String> action) {
    onPostOpened = action;
  }

  ReadOnlyBooleanProperty busy() {
    return clipboard.busy();
  }

  /** Moves the cursor to the selected user's first row, unless it is on one of theirs. */
  void findUser(boolean scroll) {
    String user = selectedUser.get();
    Optional<Column.Text> users = NodeColumns.users(view.table());
    if (users.isEmpty() || view.cell(Column.Role.USER).equals(Optional.ofNullable(user))) {
      return;
    }
    int[] searched = view.rows();
    seeking.submit(
        _ ->
            IntStream.range(0, user == null ? 0 : searched.length)
                .filter(i -> users.get().text(searched[i]).equals(user))
                .findFirst()
                .orElse(-1),
        place -> {
          if (view.shows(searched) && Objects.equals(user, selectedUser.get())) {
            view.moveCursor(place, scroll);
          }
        });
  }

  private ContextMenu menu() {
    MenuItem open = Controls.menuItem(say("card.post.tree"), Feather.SHARE_2, this::openPost);
    MenuItem rows = Controls.menuItem(say("view.copy-rows"), Feather.COPY, () -> copy(null));
    MenuItem cells =
        Controls.menuItem(
            say("view.copy-cells"), Feather.COLUMNS, () -> view.current().ifPresent(this::copy));
    open.setVisible(view.cell(Column.Role.POST).isPresent());
    rows.setDisable(view.selection().count() == 0);
    cells.setDisable(rows.isDisable() || view.current().isEmpty());
    return new ContextMenu(
        open,
        corrections(),
        rows,
        cells,
        Controls.menuItem(say("view.select-all"), Feather.CHECK_SQUARE, view.selection()::all));
  }

  private Menu corrections() {
    Menu menu = new Menu(say("coding.correct"), Controls.icon(Feather.TAG));
    Integer row = view.getSelectionModel().getSelectedItem();
    Optional<IntConsumer> correction =
        DataLinks.around(view)
            .filter(_ -> row != null)
            .flatMap(links -> links.correction(view.table(), row));
    menu.setVisible(correction.isPresent());
    for (Sentiment tone : Sentiment.values()) {
      menu.getItems()
          .add(
              Controls.menuItem(
                  tone.label().format(),
                  Feather.TAG,
                  () -> correction.ifPresent(store -> store.accept(tone.ordinal()))));
    }
    return menu;
  }

  private void type(KeyEvent key) {
    if (COPY.match(key)) {
      copy(null);
    } else if (SELECT_ALL.match(key)) {
      view.selection().all();
    } else {
      switch (key.getCode()) {
        case ENTER -> openPost();
        case SPACE -> view.sortByCurrent(key.isShiftDown());
        case LEFT, RIGHT -> {
          view.stepColumn(key.getCode() == KeyCode.LEFT ? -1 : 1);
          announce();
        }
        default -> {
          return;
        }
      }
    }
    key.consume();
  }

  private void click(MouseEvent click) {
    view.current()
        .filter(_ -> click.getButton() == MouseButton.PRIMARY)
        .ifPresent(
            column -> {
              announce();
              if (click.getClickCount() == 2 && column.holds(Column.Role.POST)) {
                openPost();
              }
            });
  }

  private static @Nullable ResultColumn columnAt(PickResult pick) {
    for (Node node : Focus.outwards(pick.getIntersectedNode()).toList()) {
      if (node instanceof TableCell<?, ?> cell && !cell.isEmpty()) {
        return (ResultColumn) (Object) cell.getTableColumn();
      }
    }
    return null;
  }

  private void openPost() {
    view.cell(Column.Role.POST).ifPresent(onPostOpened);
  }

  /**
   * Opens the card of the row's post or user: the clicked one, or else the one that leads the row.
   */
  private void announce() {
    if (view.updating()) {
      return;
    }
    boolean onUser =
        view.current()
            .filter(column -> column.holds(Column.Role.USER) || column.holds(Column.Role.NAME))
            .isPresent();
    boolean onPost =
        view.current().filter(column -> column.holds(Column.Role.POST)).isPresent()
            || (!onUser && view.table().columns().getFirst().role() == Column.Role.POST);
    Optional<DataLinks> links = DataLinks.around(view);
    if (onPost && links.isPresent()) {
      view.cell(Column.Role.POST).ifPresent(links.get()::openPost);
    } else {
      view.cell(Column.Role.USER).ifPresent(selectedUser::set);
    }
  }

  private void copy(@Nullable ResultColumn only) {
    int[] rows = view.rows();
    clipboard.copy(
        view, view.table(), view.selection().places().map(place -> rows[place]).toArray(), only);
  }
}
