package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;

/** An analysis as a question in plain words, with the way in or with what stands in the way. */
final class QuestionCard extends VBox {
  QuestionCard(ProjectView view, Analysis<?> analysis, Optional<Message> lack, String... datasets) {
    getStyleClass().add("question-card");
    getChildren()
        .addAll(
            Controls.row(
                Controls.badge(AnalysisPages.icon(analysis.id())),
                Controls.paragraph(analysis.question().format(), "question")),
            Controls.paragraph(analysis.summary().format(), Styles.TEXT_MUTED),
            Controls.spacer());
    Node learn =
        analysis
            .lesson()
            .<Node>map(
                lesson ->
                    Controls.styled(
                        Controls.iconButton(
                            Controls.say("lesson.open"),
                            Feather.BOOK_OPEN,
                            () -> view.teaching().openLesson(lesson)),
                        "learn-" + analysis.id()))
            .orElseGet(Region::new);
    if (lack.isPresent()) {
      Label missing = Controls.paragraph(lack.get().format(), Styles.WARNING);
      missing.setGraphic(Controls.icon(Feather.ALERT_TRIANGLE));
      getChildren().add(Controls.row(Controls.grow(missing), learn));
      return;
    }
    Button ask =
        Controls.button(
            Controls.say("window.question.ask"),
            Feather.PLAY,
            () -> view.ask(analysis, false, datasets),
            Styles.ACCENT,
            "ask-" + analysis.id());
    Button compare =
        Controls.button(
            Controls.say("window.question.compare"),
            Feather.BAR_CHART_2,
            () -> view.ask(analysis, true, datasets),
            "compare-" + analysis.id());
    getChildren().add(Controls.row(ask, compare, Controls.spacer(), learn));
  }
}
