package org.ripplescope.ui.lessons;

import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Font;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.ui.figure.NetworkBoard;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The toy's network, whose nodes can be clicked and dragged. */
final class ToyView extends StackPane implements NetworkBoard.Listener {
  private final LessonState player;
  private final NetworkBoard board;
  private final ReadOnlyObjectProperty<Font> font = Views.font(this);

  ToyView(LessonState player, ObservableBooleanValue dark) {
    this.player = player;
    board = Controls.named("lesson-board", new NetworkBoard(dark, this).framed());
    setMinSize(0, 0);
    setPrefSize(0, 0);
    getChildren().add(board);
    Stream.of(layoutBoundsProperty(), font, player.frame(), player.moved())
        .forEach(input -> Views.follow(this, input, this::draw));
  }

  /** Empty until the first frame has been computed. */
  Optional<Figure> figure() {
    // What is left for the network, below a legend and within margins.
    double em = font.get().getSize();
    double shape = Math.max(1, getHeight() - 7 * em) / Math.max(1, getWidth() - 5 * em);
    return player
        .frame()
        .get()
        .map(frame -> player.lesson().figure(frame, shape, player.moved().get()));
  }

  @Override
  public void clicked(NetworkBoard.Hit hit) {
    player.click(hit.node());
  }

  @Override
  public void moved(int node, Point2D to) {
    figure()
        .ifPresent(
            shown ->
                player.arrange(
                    player.moved().get().with(node, to, ((Network) shown.plot()).view())));
  }

  private void draw() {
    board.select(
        player.toy().picks() ? -1 : player.toyState().get().focus(0, Integer.MAX_VALUE, -1));
    figure().ifPresent(board::setFigure);
  }
}
