package org.ripplescope.ui.figure;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.data.IdIndex;
import org.ripplescope.render.NetworkScene;
import org.ripplescope.render.NodeColumns;
import org.ripplescope.render.Viewpoint;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.view.Backstage;
import org.ripplescope.ui.view.Views;

/** A network with its controls: search, neighbours, size, colour, zoom and time. */
final class NetworkView extends BorderPane {
  /** All that takes a pass over the network, and so is done off the FX thread. */
  private record Prepared(Network given, NetworkScene scene, IdIndex users, double[] times) {}

  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

  private final ObservableBooleanValue dark;
  private final ObjectProperty<@Nullable String> selectedUser;
  private final Backstage preparing = new Backstage();
  private final Backstage searching = new Backstage();
  private final TextField search = new TextField();
  private final Label matches = new Label();
  private final ToggleButton neighbours =
      new ToggleButton(Controls.say("view.neighbours"), new FontIcon(Feather.SHARE_2));
  private final ColumnMenu size =
      new ColumnMenu("size", Controls.say("view.size"), Feather.DISC, this::prepare);
  private final ColumnMenu colour =
      new ColumnMenu("colour", Controls.say("view.colour"), Feather.DROPLET, this::prepare);
  private final TimeBar timeBar = new TimeBar(this::update);
  private @Nullable Network given;
  private @Nullable Prepared prepared;
  private @Nullable NetworkCanvas canvas;
  private @Nullable Consumer<String> onUserClicked;

  /** Which of the search's matches Enter goes to next. */
  private int turn;

  NetworkView(ObservableBooleanValue dark, ObjectProperty<@Nullable String> selectedUser) {
    this.dark = dark;
    this.selectedUser = selectedUser;
    matches.setId("matches");
    search.setOnAction(_ -> find(true));
    search
        .textProperty()
        .subscribe(
            (_, _) -> {
              turn = 0;
              find(false);
            });
    neighbours.setId("neighbours");
    neighbours.getStyleClass().add(Styles.FLAT);
    neighbours.setTooltip(Controls.tooltip(Controls.say("view.neighbours.help")));
    neighbours.setOnAction(
        _ -> {
          update();
          onCanvas(NetworkCanvas::fit);
        });
    HBox bar =
        new HBox(
            Views.search(search, "find", Controls.say("view.find")),
            matches,
            Controls.spacer(),
            neighbours,
            size,
            colour,
            button(
                "zoom-out",
                Feather.ZOOM_OUT,
                Controls.say("view.zoom-out"),
                c -> c.zoom(1 / NetworkCanvas.ZOOM_STEP)),
            button(
                "zoom-in",
                Feather.ZOOM_IN,
                Controls.say("view.zoom-in"),
                c -> c.zoom(NetworkCanvas.ZOOM_STEP)),
            button("fit", Feather.MAXIMIZE, Controls.say("view.fit"), NetworkCanvas::fit));
    bar.getStyleClass().add("view-bar");
    bar.setMinWidth(0);
    widthProperty()
        .subscribe(width -> bar.pseudoClassStateChanged(NARROW, width.doubleValue() < 720));
    setMinSize(0, 0);
    setPrefSize(640, 520);
    setTop(bar);
    setBottom(timeBar);
    Views.follow(this, selectedUser, this::update);
  }

  void setNetwork(Network network) {
    given = network;
    prepare();
  }

  void setTables(List<Table> tables) {
    List<NodeColumns.Choice> choices = NodeColumns.choices(tables);
    size.offer(choices.stream().filter(NodeColumns.Choice::numeric).toList());
    colour.offer(choices);
    prepare();
  }

  /** {@code figure}, whose network this view was given, as it is seen now. */
  Figure shown(Figure figure) {
    if (canvas == null || prepared == null || !prepared.given().equals(figure.plot())) {
      return figure;
    }
    Message title =
        Double.isFinite(timeBar.moment())
            ? Message.of("view.title-at", figure.title(), timeBar.momentInWords())
            : figure.title();
    return new Figure(
        figure.name(), title, figure.caption(), canvas.network().seenFrom(canvas.view()));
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

  private void prepare() {
    Network network = given;
    if (network == null) {
      return;
    }
    Optional<NodeColumns.Choice> sizes = size.chosen();
    Optional<NodeColumns.Choice> colours = colour.chosen();
    preparing.submit(
        _ -> {
          Network sized = sizes.map(by -> NodeColumns.sized(network, by)).orElse(network);
          Network styled = colours.map(by -> NodeColumns.coloured(sized, by)).orElse(sized);
          Network.Nodes nodes = network.nodes();
          double[] times = nodes.time().stream().filter(Double::isFinite).sorted().toArray();
          return new Prepared(network, new NetworkScene(styled), new IdIndex(nodes.user()), times);
        },
        this::present);
  }

  private void present(Prepared next) {
    if (canvas == null) {
      canvas = new NetworkCanvas(dark, next.scene(), this::click);
      setCenter(canvas);
    }
    Viewpoint start = next.scene().start();
    Viewpoint before = canvas.network().start();
    boolean samePlaces =
        Arrays.equals(start.x(), before.x()) && Arrays.equals(start.y(), before.y());
    // Without it, moving the slider below draws nothing: the canvas still has the old network.
    prepared = null;
    timeBar.setTimes(next.times(), next.given().timeUnit());
    prepared = next;
    canvas.show(next.scene(), current(samePlaces ? canvas.view() : start, next));
  }

  private void update() {
    if (canvas != null && prepared != null) {
      canvas.move(current(canvas.view(), prepared));
    }
  }

  /** {@code view} with the moment and the selection that the controls now give. */
  private Viewpoint current(Viewpoint view, Prepared network) {
    String user = selectedUser.get();
    int node = user == null ? -1 : network.users().find(user);
    neighbours.setDisable(node < 0 && !neighbours.isSelected());
    return view.at(timeBar.moment()).selecting(node).around(neighbours.isSelected() ? node : -1);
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

  /** Counts the matches, and goes to the next one if asked. */
  private void find(boolean go) {
    Prepared searched = prepared;
    String query = search.getText();
    if (searched == null) {
      return;
    }
    searching.submit(
        _ -> searched.scene().search(query),
        found -> {
          matches.setText(query.isBlank() ? "" : Controls.say("view.matches", found.length));
          if (go && found.length > 0 && searched.equals(prepared)) {
            int match = turn++ % found.length;
            matches.setText(Controls.say("view.match", match + 1, found.length));
            select(found[match]);
            onCanvas(c -> c.approach(found[match]));
          }
        });
  }
}
