package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** Counts the nodes that match what is typed, and goes from one to the next at each Enter. */
final class NodeSearch {
  private final TextField field = new TextField();
  private final Node box = Views.search(field, "find", say("view.find"));
  private final Label count = Controls.named("matches", new Label());
  private final LatestTaskRunner searching = new LatestTaskRunner();
  private final IntConsumer goTo;
  private @Nullable NetworkScene scene;

  /** Which of the matches Enter goes to next. */
  private int turn;

  NodeSearch(IntConsumer goTo) {
    this.goTo = goTo;
    field.setOnAction(_ -> find(true));
    field
        .textProperty()
        .subscribe(
            (_, _) -> {
              turn = 0;
              find(false);
            });
  }

  Node box() {
    return box;
  }

  Node count() {
    return count;
  }

  void setScene(NetworkScene shown) {
    scene = shown;
  }

  private void find(boolean go) {
    NetworkScene searched = scene;
    String query = field.getText();
    if (searched == null) {
      return;
    }
    searching.submit(
        _ -> searched.search(query),
        found -> {
          count.setText(query.isBlank() ? "" : say("view.matches", found.length));
          if (go && found.length > 0 && searched.equals(scene)) {
            int match = turn++ % found.length;
            count.setText(say("view.match", match + 1, found.length));
            goTo.accept(found[match]);
          }
        });
  }
}
