package org.ripplescope.ui.explore;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.ripplescope.report.Item;
import org.ripplescope.ui.kit.Controls;

/**
 * Tabs that each show one table or figure, with one Export button for the tab in front. A tab is
 * filled when it first comes there.
 */
public final class ItemTabs extends StackPane {
  private final TabPane tabs = new TabPane();
  private final List<Exportable> contents = new ArrayList<>();
  private final ViewContext views;

  public ItemTabs(ViewContext views) {
    this.views = views;
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add(Styles.DENSE);
    Supplier<Optional<Item>> front =
        () -> contents.get(tabs.getSelectionModel().getSelectedIndex()).shown();
    HBox export =
        new HBox(Pinboard.button(pin -> front.get().ifPresent(pin)), views.exportButton(front));
    export.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setAlignment(export, Pos.TOP_RIGHT);
    setMinSize(0, 0);
    getChildren().addAll(tabs, export);
    Controls.grow(Controls.styled(this, "sheets"));
  }

  /** Adds a tab for a table or a figure. */
  public ItemSlot add(String title) {
    return add(title, new ItemSlot(views));
  }

  /** Adds a tab with a view of its own. */
  public <V extends Region & Exportable> V add(String title, V view) {
    view.setMinSize(0, 0);
    Tab tab = new Tab(title);
    tab.setOnSelectionChanged(_ -> tab.setContent(view));
    contents.add(view);
    tabs.getTabs().add(tab);
    return view;
  }
}
