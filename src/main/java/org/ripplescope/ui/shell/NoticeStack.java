package org.ripplescope.ui.shell;

import atlantafx.base.controls.Notification;
import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.Notice;

/** Notices in the lower right corner. They never take the focus or block the window. */
final class NoticeStack extends VBox {
  private static final int MOST = 4;
  private static final Duration SUCCESS_STAYS = Duration.seconds(5);

  private final Map<Notice, Node> shown = new HashMap<>();

  NoticeStack(ObservableList<Notice> notices) {
    getStyleClass().add("notices");
    setPickOnBounds(false);
    notices.subscribe(
        () -> {
          shown.keySet().retainAll(notices);
          getChildren()
              .setAll(
                  notices.stream()
                      .skip(Math.max(0, notices.size() - MOST))
                      .map(
                          notice ->
                              shown.computeIfAbsent(
                                  notice, _ -> card(notice, () -> notices.remove(notice))))
                      .toList());
        });
  }

  private static Node card(Notice notice, Runnable dismiss) {
    String text = notice.message().format();
    Notification card =
        switch (notice.level()) {
          case SUCCESS ->
              Controls.styled(
                  new Notification(text, Controls.icon(Feather.CHECK_CIRCLE)), Styles.SUCCESS);
          case WARNING ->
              Controls.styled(
                  new Notification(text, Controls.icon(Feather.ALERT_TRIANGLE)), Styles.WARNING);
          case ERROR ->
              Controls.styled(
                  new Notification(text, Controls.icon(Feather.ALERT_CIRCLE)), Styles.DANGER);
        };
    card.getStyleClass().add(Styles.ELEVATED_2);
    card.setMaxHeight(USE_PREF_SIZE);
    card.setOnClose(_ -> dismiss.run());
    if (notice.level() == Notice.Level.SUCCESS) {
      PauseTransition fade = new PauseTransition(SUCCESS_STAYS);
      fade.setOnFinished(_ -> dismiss.run());
      fade.play();
    }
    return card;
  }
}
