package org.ripplescope.ui.figure;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.Drawing;
import org.ripplescope.render.Renderer;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.view.Views;

/** Shows any figure. Pointing at it tells the values, and clicking a user selects them. */
public final class FigureView extends StackPane {
  private final ObservableBooleanValue dark;
  private final ObjectProperty<@Nullable String> selectedUser;
  private final Easel easel;
  private @Nullable NetworkView networkView;
  private @Nullable Figure figure;
  private @Nullable Consumer<String> onUserClicked;
  private List<Table> tables = List.of();

  public FigureView(ObservableBooleanValue dark, ObjectProperty<@Nullable String> selectedUser) {
    this.dark = dark;
    this.selectedUser = selectedUser;
    getStyleClass().add("figure-view");

    setMinSize(0, 0);
    easel = new Easel(dark);
    easel.setOnMouseClicked(
        click ->
            easel
                .drawing()
                .at(click.getX(), click.getY())
                .map(Drawing.Spot::user)
                .filter(user -> click.getButton() == MouseButton.PRIMARY && !user.isEmpty())
                .ifPresent(selectedUser::set));
    SpotCursor.install(
        easel,
        easel,
        spot ->
            Optional.of(spot.user()).filter(user -> !user.isEmpty()).ifPresent(selectedUser::set));
    easel.setAccessibleHelp(Controls.say("keys.figure.help"));
    Views.follow(easel, selectedUser, this::highlight);
  }

  /**
   * Cheap to call often: only the newest figure is drawn. A network whose positions are those of
   * the last one keeps its zoom and its dragged nodes.
   */
  public void setFigure(Figure newFigure) {
    figure = newFigure;
    setAccessibleText(newFigure.title().format());
    if (newFigure.plot() instanceof Network network) {
      if (networkView == null) {
        networkView = new NetworkView(dark, selectedUser);
        networkView.setTables(tables);
        networkView.setOnUserClicked(onUserClicked);
      }
      networkView.setNetwork(network);
      display(networkView);
    } else {
      easel.show(page -> new Easel.Painted(Renderer.draw(newFigure, page), this::highlight), true);
      display(easel);
    }
  }

  /** Offers the columns of these tables for sizing and colouring a network's nodes. */
  public void setTables(List<Table> newTables) {
    tables = List.copyOf(newTables);
    if (networkView != null) {
      networkView.setTables(tables);
    }
  }

  /**
   * Hands a click on a network's user to {@code action} instead of selecting them. Set it first.
   */
  public void setOnUserClicked(Consumer<String> action) {
    onUserClicked = action;
  }

  /** The figure as it is on screen: a network with its zoom, moment, colours and dragged nodes. */
  public Figure shown() {
    Figure given = Objects.requireNonNull(figure, "No figure has been set");
    return networkView != null && given.plot() instanceof Network
        ? networkView.shown(given)
        : given;
  }

  private void display(Node view) {
    if (!getChildren().contains(view)) {
      getChildren().setAll(view);
    }
  }

  private void highlight() {
    easel.highlight(selectedUser.get());
  }
}
