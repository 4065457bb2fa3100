package org.ripplescope.ui.table;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/**
 * A table that sorts, filters and copies, at any length: all passes over it run off the FX thread.
 */
public final class TablePane extends BorderPane {
  /** Merely numbering more rows would hold up the FX thread. */
  private static final int MOST_NUMBERED_AT_ONCE = 1_000_000;

  private final RowView view;
  private final RowActions actions;
  private final TextField filter = new TextField();
  private final Label count = Controls.named("row-count", new Label());
  private final LatestTaskRunner ordering = new LatestTaskRunner();
  private final LatestTaskRunner copying = new LatestTaskRunner();

  /** The newest table. It differs from the one on screen while its rows are being ordered. */
  private Table wanted;

  /** The rows on screen as a table of their own, made ahead since a long one takes a while. */
  private @Nullable Table copy;

  public TablePane(Table table, ObjectProperty<@Nullable String> selectedUser) {
    wanted = table;
    view = new RowView(table, Views.font(this), this::reorder, this::count);
    actions = new RowActions(view, selectedUser);
    getStyleClass().add("table-pane");
    Label working = Controls.label(say("window.loading"));
    Controls.shownWhen(working, ordering.busy().or(actions.busy()));
    count.setMinWidth(USE_PREF_SIZE);
    setTop(
        Controls.styled(
            new HBox(Views.search(filter, "filter", say("view.filter")), count, working),
            "view-bar"));
    setCenter(view);
    filter.textProperty().subscribe((_, _) -> reorder());
    filter.setOnAction(_ -> view.requestFocus());
    reorder();
  }

  /** Shows another table with the same filter, sorted by the same columns where it has them. */
  public void setTable(Table newTable) {
    wanted = newTable;
    reorder();
  }

  /** The rows on screen, in their order. */
  public Table shown() {
    return copy != null ? copy : view.table().select(view.rows());
  }

  /** Called with a post's id when its cell is double-clicked, or Enter is pressed on its row. */
  public void setOnPostOpened(Consumer<String> action) {
    actions.setOnPostOpened(action);
  }

  public void focusFilter() {
    filter.requestFocus();
  }

  private void reorder() {
    Table next = wanted;
    RowOrder order = new RowOrder(filter.getText(), view.sortsFor(next));
    if (order.plain() && next.rows() <= MOST_NUMBERED_AT_ONCE && !ordering.busy().get()) {
      present(next, order, order.apply(next, Progress.NONE));
    } else {
      ordering.submit(progress -> order.apply(next, progress), rows -> present(next, order, rows));
    }
  }

  private void present(Table next, RowOrder order, int[] rows) {
    view.show(next, rows);
    count();
    actions.findUser(false);
    copy = order.plain() ? next : null;
    if (copy == null) {
      copying.submit(
          _ -> next.select(rows),
          made -> {
            if (view.shows(rows) && view.table().equals(next)) {
              copy = made;
            }
          });
    }
  }

  private void count() {
    int rows = view.rows().length;
    int selected = view.selection().count();
    String text =
        rows == view.table().rows()
            ? say("view.rows", rows)
            : say("view.some-rows", rows, view.table().rows());
    count.setText(selected > 1 ? say("view.selected", text, selected) : text);
  }
}
