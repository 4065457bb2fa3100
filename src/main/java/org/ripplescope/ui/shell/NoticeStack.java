package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.HashMap;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.model.Notice;

/** Notices at the foot of the window. They never grab the focus or block the window. */
final class NoticeStack extends VBox {
  private static final int MOST = 4;
  private static final Duration SUCCESS_STAYS = Duration.seconds(5);

  private final Map<Notice, Node> shown = new HashMap<>();

  NoticeStack(ObservableList<Notice> notices) {
    getStyleClass().add("notices");
    setPickOnBounds(false);
    Runnable fill =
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
        };
    fill.run();
    Views.follow(this, notices, fill);
  }

  private static Node card(Notice notice, Runnable dismiss) {
    Ikon icon =
        switch (notice.level()) {
          case SUCCESS -> Feather.CHECK_CIRCLE;
          case WARNING -> Feather.ALERT_TRIANGLE;
          case ERROR -> Feather.ALERT_CIRCLE;
        };
    HBox card =
        Controls.styled(
            Controls.row(
                Controls.icon(icon),
                Controls.grow(Controls.paragraph(notice.message().format())),
                Controls.iconButton(say("keys.dismiss"), Feather.X, dismiss)),
            "notice",
            Names.of(notice.level()));
    if (notice.level() == Notice.Level.SUCCESS) {
      PauseTransition fade = new PauseTransition(SUCCESS_STAYS);
      fade.setOnFinished(_ -> dismiss.run());
      fade.play();
    }
    return card;
  }
}
