package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;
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

  /** What stands in for the menus and the contents, which are hidden. */
  static Node controls(Session session, Runnable toggleSidebar) {
    HBox row = Controls.styled(new HBox(), "presenter");
    row.getChildren()
        .addAll(
            Controls.iconButton(
                say("keys.previous-item"),
                Feather.CHEVRON_LEFT,
                () -> GoMenu.turn(row.getScene(), -1)),
            Controls.iconButton(
                say("keys.next-item"), Feather.CHEVRON_RIGHT, () -> GoMenu.turn(row.getScene(), 1)),
            Controls.iconButton(say("window.menu.tree"), Feather.SIDEBAR, toggleSidebar),
            Controls.iconButton(
                say("window.present.leave"), Feather.X, () -> session.presenting().set(false)));
    row.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    StackPane.setAlignment(row, Pos.TOP_RIGHT);
    return Controls.shownWhen(row, session.presenting());
  }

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
