package org.ripplescope.ui.table;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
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
  private final SelectionField filter =
      new SelectionField("filter", say("view.filter"), () -> rows().get());
  private final Label problem = Controls.styled(Controls.problem(), "filter-problem");
  private final Button keep =
      Controls.button(say("view.keep"), Feather.DATABASE, this::keep, "keep-rows");
  private final Button chart =
      Controls.button(say("chart.open"), Feather.BAR_CHART_2, this::chart, "chart-rows");
  private final Label count = Controls.named("row-count", new Label());
  private final LatestTaskRunner ordering = new LatestTaskRunner();
  private final LatestTaskRunner copying = new LatestTaskRunner();

  /** The newest table. It differs from the one on screen while its rows are being ordered. */
  private Table wanted;

  /** The rows on screen as a table of their own, made ahead since a long one takes a while. */
  private @Nullable Table copy;

  private Selection selection = Selection.ALL;

  public TablePane(Table table, ObjectProperty<@Nullable String> selectedUser) {
    wanted = table;
    view = new RowView(table, Views.font(this), this::reorder, this::count);
    actions = new RowActions(view, selectedUser);
    getStyleClass().add("table-pane");
    Label working = Controls.label(say("window.loading"));
    Controls.shownWhen(working, ordering.busy().or(actions.busy()));
    count.setMinWidth(USE_PREF_SIZE);
    keep.setMinWidth(USE_PREF_SIZE);
    Controls.explained(chart, say("chart.open.help")).setMinWidth(USE_PREF_SIZE);
    Controls.shownWhen(
        chart, sceneProperty().map(_ -> ChartLink.around(this).isPresent()).orElse(false));
    Controls.explained(keep, say("view.keep.help")).managedProperty().bind(keep.visibleProperty());
    HBox bar =
        Controls.styled(new HBox(Controls.grow(filter), count, working, keep, chart), "view-bar");
    setTop(new VBox(bar, problem));
    setCenter(view);
    filter.text().subscribe((_, _) -> reorder());
    filter.field().setOnAction(_ -> view.requestFocus());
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
    filter.field().requestFocus();
  }

  /** What the filter means. */
  public Selection selection() {
    return selection;
  }

  /** The rows to choose from, to be got off the FX thread. */
  private Supplier<Selectable> rows() {
    Table table = wanted;
    Optional<DataLinks> links = DataLinks.around(this);
    return () -> links.map(data -> data.rows(table)).orElseGet(() -> Selectable.of(table));
  }

  private void chart() {
    ChartLink.around(this).orElseThrow().open().accept(rows(), selection);
  }

  private void keep() {
    DataLinks links = DataLinks.around(this).orElseThrow();
    int[] rows = view.rows();
    if (view.selection().count() > 1) {
      links.keep(view.table(), view.selection().places().map(place -> rows[place]).toArray());
    } else {
      links.keep(view.table(), selection, rows);
    }
  }

  private void reorder() {
    Table next = wanted;
    RowOrder order = new RowOrder(filter.text().get(), view.sortsFor(next));
    if (order.plain() && next.rows() <= MOST_NUMBERED_AT_ONCE && !ordering.busy().get()) {
      present(next, order, order.apply(Selectable.of(next), Progress.NONE));
    } else {
      Supplier<Selectable> rows = rows();
      ordering.submit(
          progress -> order.apply(rows.get(), progress),
          ordered -> present(next, order, ordered),
          cause -> problem.setText(cause.format()));
    }
  }

  private void present(Table next, RowOrder order, RowOrder.Ordered ordered) {
    int[] rows = ordered.rows();
    selection = ordered.selection();
    problem.setText("");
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
    keep.setVisible(
        (selected > 1 || (rows > 0 && rows < view.table().rows()))
            && DataLinks.around(this)
                .filter(links -> links.offersDataset(view.table()))
                .isPresent());
    count.setText(selected > 1 ? say("view.selected", text, selected) : text);
  }
}
