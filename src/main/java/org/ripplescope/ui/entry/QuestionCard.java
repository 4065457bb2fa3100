package org.ripplescope.ui.entry;

import static org.ripplescope.ui.kit.Controls.say;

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
import org.ripplescope.ui.controller.AnalysisController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.kit.Controls;

/** An analysis as a question in plain words, with the way in or with what stands in the way. */
public final class QuestionCard extends VBox {
  public QuestionCard(
      ProjectContext context, Analysis<?> analysis, Optional<Message> lack, String... datasets) {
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
                            say("lesson.open"),
                            Feather.BOOK_OPEN,
                            () -> context.navigator().open(lesson)),
                        "learn-" + analysis.id()))
            .orElseGet(Region::new);
    if (lack.isPresent()) {
      Label missing = Controls.paragraph(lack.get().format(), Styles.WARNING);
      missing.setGraphic(Controls.icon(Feather.ALERT_TRIANGLE));
      getChildren().add(Controls.row(Controls.grow(missing), learn));
      return;
    }
    AnalysisController analyses = new AnalysisController(context);
    Button ask =
        Controls.button(
            say("window.question.ask"),
            Feather.PLAY,
            () -> analyses.ask(analysis, false, datasets),
            Styles.ACCENT,
            "ask-" + analysis.id());
    Button compare =
        Controls.button(
            say("window.question.compare"),
            Feather.BAR_CHART_2,
            () -> analyses.ask(analysis, true, datasets),
            "compare-" + analysis.id());
    getChildren().add(Controls.row(ask, compare, Controls.spacer(), learn));
  }
}
