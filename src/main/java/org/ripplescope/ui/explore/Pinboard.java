package org.ripplescope.ui.explore;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Item;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** Takes the tables and figures of a page that the user pins to the report. */
public record Pinboard(Consumer<Item> pin) {
  /** Serves all that lies in {@code page}. */
  public void serve(Node page) {
    page.getProperties().put(Pinboard.class, this);
  }

  /** A button that pins what {@code shown} hands over. It hides on a page that has no pinboard. */
  public static Button button(Consumer<Consumer<Item>> shown) {
    Button button =
        Controls.styled(
            Controls.iconButton(say("pins.pin"), Feather.BOOKMARK, () -> {}), "pin-item");
    button.setOnAction(
        _ -> Views.inherited(button, Pinboard.class).map(Pinboard::pin).ifPresent(shown));
    return Controls.shownWhen(
        button,
        button
            .sceneProperty()
            .map(_ -> Views.inherited(button, Pinboard.class).isPresent())
            .orElse(false));
  }
}
