package org.ripplescope.ui.opinion;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.Job;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.table.TablePane;

/** Tabs that each show one table or figure, with one Export button for the tab in front. */
final class Sheets extends StackPane {
  static final String STYLESHEET =
      Objects.requireNonNull(Sheets.class.getResource("/org/ripplescope/ui/opinion.css"))
          .toExternalForm();

  private final TabPane tabs = new TabPane();
  private final List<Supplier<@Nullable Item>> items = new ArrayList<>();
  private final ObservableBooleanValue dark;
  private final ObjectProperty<@Nullable String> selectedUser;

  Sheets(
      ObservableBooleanValue dark,
      ObjectProperty<@Nullable String> selectedUser,
      Consumer<Item> export) {
    this.dark = dark;
    this.selectedUser = selectedUser;
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add(Styles.DENSE);
    Button button =
        Controls.iconButton(
            Controls.say("window.item.export"),
            Feather.SHARE,
            () ->
                Optional.ofNullable(items.get(tabs.getSelectionModel().getSelectedIndex()).get())
                    .ifPresent(export));
    setAlignment(button, Pos.TOP_RIGHT);
    setMinSize(0, 0);
    getChildren().addAll(tabs, button);
  }

  /** A spinner while the job runs, and a way to start again once it has been cancelled. */
  static Node waiting(Session session, Job job, Button again) {
    ObservableList<Job> running = session.jobs().running();
    BooleanBinding busy = Bindings.createBooleanBinding(() -> running.contains(job), running);
    return new StackPane(
        Controls.shownWhen(Controls.loading(), busy), Controls.shownWhen(again, busy.not()));
  }

  /** Adds a tab, and returns what fills it. */
  Consumer<Figure> figure(String key) {
    FigureView view = new FigureView(dark, selectedUser);
    int tab = add(key, view);
    return figure -> {
      view.setFigure(figure);
      items.set(tab, view::shown);
    };
  }

  Consumer<Table> table(String key) {
    StackPane slot = new StackPane();
    int tab = add(key, slot);
    return table -> {
      if (slot.getChildren().isEmpty()) {
        TablePane pane = new TablePane(table, selectedUser);
        slot.getChildren().add(pane);
        items.set(tab, pane::shown);
      } else {
        ((TablePane) slot.getChildren().getFirst()).setTable(table);
      }
    };
  }

  Consumer<Table> texts(String key) {
    TextList list = new TextList();
    items.set(add(key, list), list::table);
    return list::setTable;
  }

  private int add(String key, Region view) {
    view.setMinSize(0, 0);
    tabs.getTabs().add(new Tab(Controls.say(key), view));
    items.add(() -> null);
    return items.size() - 1;
  }
}
