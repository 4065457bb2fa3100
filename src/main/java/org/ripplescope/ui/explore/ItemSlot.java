package org.ripplescope.ui.explore;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.table.TablePane;

/** The place of a table or a figure that comes later and is replaced often. */
public final class ItemSlot extends StackPane implements Exportable {
  private final ViewContext views;
  private @Nullable TablePane table;
  private @Nullable FigureView figure;
  private List<Table> columns = List.of();

  /** The newest item, until the slot is on screen and shows it. */
  private @Nullable Item waiting;

  public ItemSlot(ViewContext views) {
    this.views = views;
    setMinSize(0, 0);
    setPrefSize(0, 0);
    getChildren().add(Controls.loading());
    sceneProperty().subscribe(this::catchUp);
  }

  /** A table keeps the sort and filter of the one before it. */
  public void show(Item item) {
    waiting = item;
    catchUp();
  }

  /** Lets a network be sized and coloured by the columns of these tables. */
  public void offerColumns(List<Table> tables) {
    columns = tables;
    if (figure != null) {
      figure.setTables(tables);
    }
  }

  @Override
  public Optional<Item> shown() {
    return Optional.ofNullable(
        waiting != null
            ? waiting
            : table != null ? table.shown() : figure != null ? figure.shown() : null);
  }

  private void catchUp() {
    if (getScene() == null) {
      return;
    }
    if (waiting instanceof Table rows && table != null) {
      table.setTable(rows);
    } else if (waiting instanceof Table rows) {
      table = new TablePane(rows, views.selectedUser());
      table.setMinSize(0, 0);
      getChildren().setAll(table);
    } else if (waiting instanceof Figure picture) {
      if (figure == null) {
        figure = new FigureView(views.dark(), views.selectedUser());
        figure.setTables(columns);
        getChildren().setAll(figure);
      }
      figure.setFigure(picture);
    }
    waiting = null;
  }
}
