package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.data.IdIndex;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.network.NetworkStyle;
import org.ripplescope.render.network.NodeColumns;
import org.ripplescope.render.network.Viewpoint;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** A network with its controls: search, neighbours, filter, names, size, colour, zoom and time. */
final class NetworkView extends BorderPane {
  /** All that takes a pass over the network, and so is done off the FX thread. */
  private record Prepared(NetworkScene scene, IdIndex users, double[] times) {}

  private static final PseudoClass TINY = PseudoClass.getPseudoClass("tiny");
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

  private final ObservableBooleanValue dark;
  private final ObjectProperty<@Nullable String> selectedUser;
  private final LatestTaskRunner preparing = new LatestTaskRunner();
  private final NodeSearch search = new NodeSearch(this::goTo);
  private final ToggleButton neighbours =
      new ToggleButton(say("view.neighbours"), new FontIcon(Feather.SHARE_2));
  private final ColumnMenu size;
  private final ColumnMenu colour;
  private final SettingsMenu filter;
  private final SettingsMenu names;
  private final TimeBar timeBar = new TimeBar(this::timeMoved);
  private final FigureEditor editor;

  /** A viewpoint becomes a part of the style once the user has rested on it. */
  private final PauseTransition rest = new PauseTransition(Duration.millis(600));

  private List<Table> tables = List.of();
  private @Nullable Figure given;
  private boolean onPaper;

  /** The viewpoint's settings as the style last had them; the canvas may have moved on since. */
  private Map<String, String> agreed = Map.of();

  /** Whether the controls are being set to match the style, and so are not to be listened to. */
  private boolean matching;

  private @Nullable Prepared prepared;
  private @Nullable NetworkCanvas canvas;
  private @Nullable Consumer<String> onUserClicked;

  NetworkView(
      ObservableBooleanValue dark,
      ObjectProperty<@Nullable String> selectedUser,
      FigureEditor editor) {
    this.dark = dark;
    this.editor = editor;
    size = new ColumnMenu("size", say("view.size"), Feather.DISC, StyleSettings.SIZE_BY, editor);
    colour =
        new ColumnMenu(
            "colour", say("view.colour"), Feather.DROPLET, StyleSettings.COLOUR_BY, editor);
    filter =
        new SettingsMenu(
            "filter-network", "view.filters", Feather.FILTER, StyleSettings.FILTERS, editor);
    names =
        new SettingsMenu(
            "names",
            "view.names",
            Feather.TYPE,
            List.of(StyleSettings.LABELS, StyleSettings.NAMED),
            editor);
    rest.setOnFinished(_ -> report());
    this.selectedUser = selectedUser;

    neighbours.setId("neighbours");
    neighbours.getStyleClass().add(Styles.FLAT);
    neighbours.setTooltip(Controls.tooltip(say("view.neighbours.help")));
    neighbours.setOnAction(
        _ -> {
          onCanvas(
              c ->
                  c.move(
                      selecting(
                          c.view().around(neighbours.isSelected() ? c.view().selected() : -1))));
          onCanvas(NetworkCanvas::fit);
        });
    HBox bar =
        new HBox(
            search.box(),
            search.count(),
            Controls.spacer(),
            neighbours,
            filter,
            names,
            size,
            colour,
            button(
                "zoom-out",
                Feather.ZOOM_OUT,
                say("view.zoom-out"),
                c -> c.zoom(1 / NetworkCanvas.ZOOM_STEP)),
            button(
                "zoom-in",
                Feather.ZOOM_IN,
                say("view.zoom-in"),
                c -> c.zoom(NetworkCanvas.ZOOM_STEP)),
            button("fit", Feather.MAXIMIZE, say("view.fit"), NetworkCanvas::fit));
    bar.getStyleClass().add("view-bar");
    bar.setMinWidth(0);
    widthProperty()
        .subscribe(
            width -> {
              bar.pseudoClassStateChanged(NARROW, width.doubleValue() < 900);
              bar.pseudoClassStateChanged(TINY, width.doubleValue() < 480);
            });
    setMinSize(0, 0);
    setPrefSize(640, 520);
    setTop(bar);
    setBottom(timeBar);
    Views.follow(this, selectedUser, this::selectionChanged);
  }

  static boolean samePlaces(Network one, Network other) {
    return one.nodes().x().equals(other.nodes().x()) && one.nodes().y().equals(other.nodes().y());
  }

  private static List<String> measureNames(Figure figure) {
    return ((Network) figure.plot()).details().measures().stream().map(Column::name).toList();
  }

  /** Shows a dressed figure from the viewpoint that its style gives. */
  void setFigure(Figure figure, boolean asSheet) {
    boolean otherMeasures =
        !measureNames(figure).equals(given == null ? List.of() : measureNames(given));
    given = figure;
    onPaper = asSheet;
    if (otherMeasures) {
      offerColumns();
    }
    filter.show(figure);
    names.show(figure);
    size.show(figure);
    colour.show(figure);
    if (prepared != null && shows(figure) && !preparing.busy().get()) {
      present(prepared);
      return;
    }
    Network network = (Network) figure.plot();
    preparing.submit(
        _ -> {
          double[] times =
              network.nodes().time().stream().filter(Double::isFinite).sorted().toArray();
          return new Prepared(
              new NetworkScene(network), new IdIndex(network.nodes().user()), times);
        },
        this::present);
  }

  void setTables(List<Table> newTables) {
    tables = newTables;
    offerColumns();
  }

  private void offerColumns() {
    List<NodeColumns.Choice> choices =
        given == null
            ? NodeColumns.choices(tables)
            : NodeColumns.choices((Network) given.plot(), tables);
    size.offer(choices.stream().filter(NodeColumns.Choice::numeric).toList());
    colour.offer(choices);
  }

  /** The figure that this view was given, with the settings of the viewpoint on screen. */
  Figure seen(Figure figure) {
    return canvas != null && shows(figure)
        ? NetworkStyle.seen(figure, canvas.network(), canvas.view())
        : figure;
  }

  /** Such a figure, ready to be written. */
  Figure settled(Figure figure) {
    return NetworkStyle.settled(
        figure,
        canvas != null && shows(figure)
            ? canvas.network()
            : new NetworkScene((Network) figure.plot()));
  }

  /** Tells the style where the user has moved to, if anywhere. */
  void report() {
    rest.stop();
    Map<String, String> now =
        given == null || !shows(given)
            ? agreed
            : StyleSettings.only(seen(given).style(), StyleSettings.VIEWPOINT);
    if (!now.equals(agreed)) {
      agreed = now;
      editor.look(now);
    }
  }

  private boolean shows(Figure figure) {
    return canvas != null && canvas.network().network().equals(figure.plot());
  }

  private Button button(String id, Feather icon, String help, Consumer<NetworkCanvas> action) {
    Button button = Views.icon(new Button(), id, icon, help);
    button.setOnAction(_ -> onCanvas(action));
    return button;
  }

  private void onCanvas(Consumer<NetworkCanvas> action) {
    if (canvas != null) {
      action.accept(canvas);
    }
  }

  private void present(Prepared next) {
    Figure figure = Objects.requireNonNull(given);
    Network network = next.scene().network();
    // Overtaken by a figure whose viewpoint and groups may not fit this network.
    if (!samePlaces(network, (Network) figure.plot())) {
      figure = StyleSettings.without(figure, StyleSettings.VIEWPOINT);
    }
    Map<String, String> viewpoint = StyleSettings.only(figure.style(), StyleSettings.VIEWPOINT);
    Viewpoint view =
        canvas != null
                && samePlaces(network, canvas.network().network())
                && viewpoint.equals(agreed)
            ? canvas.view().hiding(Series.hidden(figure))
            : NetworkStyle.view(figure, next.scene());
    if (canvas == null) {
      canvas = new NetworkCanvas(dark, figure, next.scene(), this::click, rest::playFromStart);
      setCenter(canvas);
    }
    prepared = next;
    search.setScene(next.scene());
    agreed = viewpoint;
    matching = true;
    timeBar.setTimes(next.times(), network.timeUnit());
    if (Double.compare(timeBar.moment(), view.moment()) != 0) {
      timeBar.setMoment(view.moment());
    }
    matching = false;
    neighbours.setSelected(view.around() >= 0);
    canvas.show(figure, onPaper, next.scene(), selecting(view));
  }

  private void timeMoved() {
    if (!matching) {
      onCanvas(c -> c.move(c.view().at(timeBar.moment())));
    }
  }

  /** While only neighbours show, they are those of whoever was selected last. */
  private void selectionChanged() {
    onCanvas(
        c -> {
          Viewpoint view = selecting(c.view());
          if (view.selected() != c.view().selected()) {
            c.move(
                view.around() >= 0 && view.selected() >= 0 ? view.around(view.selected()) : view);
          }
        });
  }

  /** {@code view} with the user who is selected now. */
  private Viewpoint selecting(Viewpoint view) {
    String user = selectedUser.get();
    int node = user == null || prepared == null ? -1 : prepared.users().find(user);
    neighbours.setDisable(node < 0 && !neighbours.isSelected());
    return view.selecting(node);
  }

  void setOnUserClicked(@Nullable Consumer<String> action) {
    onUserClicked = action;
  }

  private void click(int node) {
    if (node >= 0 && onUserClicked != null && canvas != null) {
      onUserClicked.accept(canvas.network().network().nodes().user().get(node));
    } else {
      select(node);
    }
  }

  private void select(int node) {
    onCanvas(
        c -> selectedUser.set(node < 0 ? null : c.network().network().nodes().user().get(node)));
  }

  private void goTo(int node) {
    select(node);
    onCanvas(c -> c.approach(node));
  }
}
