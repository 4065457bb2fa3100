package org.ripplescope.ui.report;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Item;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.ui.explore.Pinboard;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.table.TablePane;

/** One table or figure under its title and caption, with its Export button. */
public final class ItemView extends VBox {
  private final Label title = Controls.label("", Styles.TITLE_4);
  private final Label caption = Controls.paragraph("", Styles.TEXT_MUTED, "caption");
  private final HBox header;
  private final Region view;
  private Item item;
  private boolean leading;
  private boolean presented;

  ItemView(Item first, ViewContext views, ObservableValue<Boolean> presenting) {
    getStyleClass().add("item");
    item = first;
    view =
        first instanceof Table table
            ? new TablePane(table, views.selectedUser())
            : new FigureView(views.dark(), views.selectedUser());
    if (view instanceof FigureView figures && first instanceof Figure figure) {
      figures.setPrimary(true);
      figures.setFigure(figure);
      // A sheet's type is as small as in print, which nobody at the back could read.
      Views.follow(
          this,
          presenting,
          () -> {
            if (presenting.getValue() != presented) {
              presented = !presented;
              figures.fillRoom(leading || presented);
            }
          });
    }
    view.setMinSize(0, 0);
    Button button =
        Controls.button(
            say("window.item.export"), Feather.SHARE, () -> whenShown(views.export()), "export");
    header = Controls.row(title, Controls.spacer());
    if (view instanceof FigureView figures) {
      header.getChildren().addAll(figures.actions());
    }
    header.getChildren().addAll(Pinboard.button(this::whenShown), button);
    getChildren()
        .addAll(
            header,
            Controls.shownWhen(caption, caption.textProperty().isNotEmpty()),
            Controls.grow(view));
    describe();
  }

  public static Ikon icon(Item item) {
    if (!(item instanceof Figure figure)) {
      return Feather.LIST;
    }
    return switch (figure.plot()) {
      case Chart _ -> Feather.TRENDING_UP;
      case Bars _ -> Feather.BAR_CHART_2;
      case Heatmap _ -> Feather.GRID;
      case Contours _ -> Feather.TARGET;
      case Network _ -> Feather.SHARE_2;
      case Panels _ -> Feather.COLUMNS;
    };
  }

  @SuppressWarnings("ReferenceEquality") // Comparing a million rows would cost more than it saves.
  void setItem(Item latest) {
    if (latest != item) {
      item = latest;
      describe();
      if (view instanceof TablePane tables && latest instanceof Table table) {
        tables.setTable(table);
      } else if (view instanceof FigureView figures && latest instanceof Figure figure) {
        figures.setFigure(figure);
      }
    }
  }

  /** Puts a control of the page beside the title. */
  void addControl(Node control) {
    header.getChildren().add(2, control);
  }

  /** Gives the item all the room, as a result's main one has it, and hands over its caption. */
  ObservableValue<String> lead() {
    leading = true;
    getChildren().remove(caption);
    if (view instanceof FigureView figures) {
      figures.fillRoom(true);
    }
    return caption.textProperty();
  }

  /** Shows an item made on demand in place of the stored one of that name. */
  void setOnDemand() {
    if (view instanceof FigureView figures) {
      figures.setPrimary(false);
    }
  }

  /**
   * Gives the item as the user sees it: sorted and filtered, or styled and at the slider's moment.
   */
  void whenShown(Consumer<Item> use) {
    if (view instanceof TablePane table) {
      use.accept(table.shown());
    } else {
      ((FigureView) view).whenShown(use::accept);
    }
  }

  void focusFilter() {
    if (view instanceof TablePane table) {
      table.focusFilter();
    }
  }

  /**
   * Lets the user pick a post: in a table by its row, beside a graph that unfolds in time from a
   * list.
   */
  void offerPosts(Report report, Consumer<String> picked) {
    if (view instanceof TablePane table) {
      table.setOnPostOpened(picked);
    } else if (item instanceof Figure figure
        && figure.plot() instanceof Network network
        && network.nodes().time().anyPresent()) {
      PostPicker.of(report, picked).ifPresent(picker -> header.getChildren().add(2, picker));
    }
  }

  /** Lets a graph be sized and coloured by the columns of the report's tables. */
  void offerColumns(Report report) {
    if (view instanceof FigureView figures) {
      figures.setTables(report.tables());
    }
  }

  private void describe() {
    title.setText(item.title().format());
    caption.setText(item.caption().format());
  }
}
