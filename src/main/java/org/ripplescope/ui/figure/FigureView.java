package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/**
 * Shows any figure. Pointing at it tells the values, and clicking a user selects them. Under a
 * {@link FigureHost} it has its stored style, and buttons to style, combine and copy it.
 */
public final class FigureView extends BorderPane {
  private final ObservableBooleanValue dark;
  private final ObjectProperty<@Nullable String> selectedUser;
  private final FigureEditor editor = new FigureEditor();
  private final FigureCanvas easel;
  private final ScrollPane scroll;
  private final ToggleButton style = new ToggleButton();
  private final ToggleButton sheet =
      Views.icon(new ToggleButton(), "sheet", Feather.FILE, say("style.sheet"));
  private final Button combine = new Button();
  private final Button copy = Views.icon(new Button(), "copy", Feather.COPY, say("style.copy"));
  private @Nullable NetworkView networkView;
  private @Nullable RangeBrush brush;
  private @Nullable BoundaryHandles boundaries;
  private @Nullable Figure given;
  private @Nullable FigureHost host;
  private Subscription following = Subscription.EMPTY;
  private @Nullable Consumer<String> onUserClicked;
  private List<Table> tables = List.of();

  public FigureView(ObservableBooleanValue dark, ObjectProperty<@Nullable String> selectedUser) {
    this.dark = dark;
    this.selectedUser = selectedUser;
    getStyleClass().add("figure-view");
    setMinSize(0, 0);
    easel = new FigureCanvas(dark);
    scroll = Controls.scrolling(easel);
    scroll.setFitToHeight(true);
    scroll.setMinSize(0, 0);
    easel.setOnMouseClicked(
        click ->
            easel
                .spotAt(click)
                .filter(_ -> click.getButton() == MouseButton.PRIMARY)
                .ifPresent(this::select));
    FigureCursor.install(easel, easel, this::select);
    easel.setAccessibleHelp(say("keys.figure.help"));
    Views.follow(easel, selectedUser, this::highlight);
    style.setOnAction(_ -> withHost(page -> page.toggleStyle(editor)));
    sheet.setOnAction(_ -> display());
    combine.setOnAction(_ -> editor.afterChanges(() -> withHost(page -> page.combine(seen()))));
    copy.setOnAction(_ -> whenShown(figure -> withHost(page -> page.copy(figure))));
    editor.placer.install(this);
    editor.current().subscribe((_, _) -> display());
    sceneProperty().subscribe((_, scene) -> enter(scene != null));
  }

  /**
   * Cheap to call often: only the newest figure is drawn. A network whose positions are those of
   * the last one keeps its zoom and its dragged nodes.
   */
  public void setFigure(Figure figure) {
    given = figure;
    setAccessibleText(figure.title().format());
    editor.setFigure(figure);
  }

  /** Offers the columns of these tables for sizing and colouring a network's nodes. */
  public void setTables(List<Table> newTables) {
    tables = List.copyOf(newTables);
    if (networkView != null) {
      networkView.setTables(tables);
    }
    editor.setTables(tables);
  }

  /**
   * Hands a click on a network's user to {@code action} instead of selecting them. Set it first.
   */
  public void setOnUserClicked(Consumer<String> action) {
    onUserClicked = action;
  }

  /**
   * Makes this the one figure of its page, shown as the sheet that an export writes.
   *
   * @param stored whether the figure is the project's own, so that its viewpoint is stored too
   */
  public void setPrimary(boolean stored) {
    sheet.setSelected(true);
    editor.setPrimary(stored);
  }

  /** Puts lines on a chart that the user can move. */
  public BoundaryHandles boundaries() {
    if (boundaries == null) {
      boundaries = new BoundaryHandles(easel);
    }
    return boundaries;
  }

  /** Lets a drag across a chart choose a range of x. */
  public RangeBrush brush() {
    if (brush == null) {
      brush = new RangeBrush(easel);
    }
    return brush;
  }

  /** Draws over the whole view or as a sheet, until the user asks for the other. */
  public void fillRoom(boolean fill) {
    sheet.setSelected(!fill);
    display();
  }

  /** The buttons of a primary figure, for its page to place. */
  public List<Node> actions() {
    return List.of(
        labelled(style, "style", Feather.EDIT_3, say("style.open"), say("style.open.help")),
        labelled(combine, "combine", Feather.COLUMNS, say("panels.open"), say("panels.open.help")),
        sheet,
        copy);
  }

  /** The figure as it is on screen, in its style: a network with its zoom, moment and colours. */
  public Figure shown() {
    Figure seen = seen();
    return networkView != null && seen.plot() instanceof Network ? networkView.settled(seen) : seen;
  }

  /** The same, once a setting that was typed a moment ago has taken effect. */
  public void whenShown(Consumer<Figure> use) {
    editor.afterChanges(() -> use.accept(shown()));
  }

  /** The dressed figure, whose style says how it is seen. */
  private Figure seen() {
    FigureEditor.Styled styled = editor.current().getValue();
    Figure figure =
        styled == null ? Objects.requireNonNull(given, "No figure has been set") : styled.dressed();
    return networkView != null && figure.plot() instanceof Network
        ? networkView.seen(figure)
        : figure;
  }

  private static ButtonBase labelled(
      ButtonBase button, String id, Feather icon, String text, String help) {
    button.setId(id);
    button.setText(text);
    button.setGraphic(Controls.icon(icon));
    button.setMinWidth(USE_PREF_SIZE);
    return Controls.explained(button, help);
  }

  private void withHost(Consumer<FigureHost> action) {
    Optional.ofNullable(host).ifPresent(action);
  }

  /** Listens to the host only while on screen, so that a page does not keep its old views alive. */
  private void enter(boolean onScreen) {
    following.unsubscribe();
    if (!onScreen && networkView != null) {
      networkView.report();
    }
    FigureHost found = onScreen ? FigureHost.of(this) : null;
    editor.setHost(found);
    if (found != null) {
      host = found;
      if (editor.isPrimary() && found.entry().getValue().isCombined()) {
        combine.setText(say("panels.edit"));
      }
      following =
          found
              .edited()
              .subscribe(
                  edited -> {
                    style.setSelected(editor.equals(edited));
                    // Sizes and fonts can only be judged on the sheet.
                    if (style.isSelected() && !sheet.isSelected()) {
                      sheet.fire();
                    }
                  });
      if (!editor.isPrimary() && getRight() == null) {
        setRight(
            Controls.styled(
                new VBox(
                    Views.icon(style, "style", Feather.EDIT_3, say("style.open.help")),
                    Views.icon(combine, "combine", Feather.COLUMNS, say("panels.open.help")),
                    sheet,
                    copy),
                "figure-actions"));
      }
    }
    withHost(page -> page.shown(editor, onScreen));
  }

  private void display() {
    FigureEditor.Styled styled = editor.current().getValue();
    if (styled == null) {
      return;
    }
    Figure figure = styled.dressed();
    boolean paper = sheet.isSelected();
    if (figure.plot() instanceof Network) {
      if (networkView == null) {
        networkView = new NetworkView(dark, selectedUser, editor);
        networkView.setTables(tables);
        networkView.setOnUserClicked(onUserClicked);
      }
      networkView.setFigure(figure, paper);
      setCenter(networkView);
    } else {
      easel.setFigure(figure, paper);
      easel.show(
          page -> new FigureCanvas.Painted(Renderer.draw(figure, page), this::highlight), true);
      setCenter(scroll);
    }
  }

  private void select(HitMap.Spot spot) {
    if (!spot.user().isEmpty()) {
      selectedUser.set(spot.user());
    }
  }

  private void highlight() {
    easel.highlight(selectedUser.get());
    if (boundaries != null) {
      boundaries.refresh();
    }
    if (brush != null) {
      brush.refresh();
    }
  }
}
