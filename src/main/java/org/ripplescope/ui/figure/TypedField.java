package org.ripplescope.ui.figure;

import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.control.TextField;
import javafx.util.Duration;

/** A field that hands on its text after a pause in the typing, on Enter, and when it is left. */
final class TypedField extends TextField {
  private final PauseTransition pause = new PauseTransition(Duration.millis(900));
  private boolean matching;

  TypedField(Consumer<String> entered) {
    setPrefWidth(0);
    setMinWidth(0);
    Runnable commit =
        () -> {
          if (typing()) {
            pause.stop();
            entered.accept(getText());
          }
        };
    textProperty()
        .subscribe(
            (_, _) -> {
              if (!matching) {
                pause.playFromStart();
              }
            });
    pause.setOnFinished(_ -> entered.accept(getText()));
    setOnAction(_ -> commit.run());
    focusedProperty().subscribe(commit);
  }

  /** Shows a value, unless that would get in the way of someone who is typing. */
  void show(String text) {
    if (!typing() && !text.equals(getText()) && !(isFocused() && text.equals(getText().strip()))) {
      matching = true;
      setText(text);
      matching = false;
    }
  }

  private boolean typing() {
    return pause.getStatus() == Animation.Status.RUNNING;
  }
}
