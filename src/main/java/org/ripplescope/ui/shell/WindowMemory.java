package org.ripplescope.ui.shell;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.WindowPlace;

/** Puts the window where it was last time. */
final class WindowMemory {
  private WindowMemory() {}

  /** To be called before the stage shows. A place on a screen that has gone is not taken. */
  static void install(Stage stage, Session session) {
    session
        .window()
        .ifPresent(
            place -> {
              if (!Screen.getScreensForRectangle(
                      place.x() + place.width() / 2, place.y() + 20, 1, 1)
                  .isEmpty()) {
                stage.setX(place.x());
                stage.setY(place.y());
                stage.setWidth(place.width());
                stage.setHeight(place.height());
              }
              stage.setMaximized(place.maximised());
            });
    // After a pause, because the new size can arrive before the news that it is the maximised one.
    PauseTransition pause = new PauseTransition(Duration.millis(300));
    pause.setOnFinished(_ -> session.keepWindow(place(stage, session.window())));
    Stream.of(
            stage.xProperty(),
            stage.yProperty(),
            stage.widthProperty(),
            stage.heightProperty(),
            stage.maximizedProperty())
        .forEach(part -> part.subscribe((_, _) -> pause.playFromStart()));
  }

  private static WindowPlace place(Stage stage, Optional<WindowPlace> before) {
    return before
        .filter(_ -> stage.isMaximized() || stage.isIconified())
        .map(
            old ->
                new WindowPlace(old.x(), old.y(), old.width(), old.height(), stage.isMaximized()))
        .orElse(
            new WindowPlace(
                stage.getX(),
                stage.getY(),
                stage.getWidth(),
                stage.getHeight(),
                stage.isMaximized()));
  }
}
