package org.ripplescope.ui.shell;

import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;

/**
 * Presentation mode's hold on the scene. It enlarges type by a style sheet, which dialogs and menus
 * take over from their owner; the panels hide themselves.
 */
final class PresentationMode {
  private static final String STYLESHEET = Views.stylesheet("presentation.css");

  private PresentationMode() {}

  static void install(Scene scene, Session session) {
    session
        .presenting()
        .subscribe(
            (_, on) -> {
              if (on) {
                scene.getStylesheets().add(STYLESHEET);
                session.tell(Notice.Level.SUCCESS, Message.of("keys.present.started"));
              } else {
                scene.getStylesheets().remove(STYLESHEET);
                session
                    .notices()
                    .remove(new Notice(Notice.Level.SUCCESS, Message.of("keys.present.started")));
              }
            });
    // A filter, because tables and networks keep Escape to themselves.
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE && session.presenting().get()) {
            session.presenting().set(false);
            key.consume();
          }
        });
  }
}
