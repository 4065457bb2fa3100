package org.ripplescope.ui.entry;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.ui.controller.AnalysisController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Readiness;

/** A study as a question in plain words, with the way in and with what stands in the way. */
public final class QuestionCard extends VBox {
  public QuestionCard(ProjectContext context, Readiness ready, String... datasets) {
    Study study = ready.study();
    getStyleClass().add("question-card");
    getChildren()
        .addAll(
            Controls.row(
                Controls.badge(AnalysisPages.icon(study.id())),
                Controls.paragraph(study.question().format(), "question")),
            Controls.paragraph(study.summary().format(), Styles.TEXT_MUTED),
            Controls.spacer());
    ready
        .cause()
        .ifPresent(
            cause -> {
              Label warning = Controls.paragraph(cause.format(), Styles.WARNING);
              warning.setGraphic(Controls.icon(Feather.ALERT_TRIANGLE));
              getChildren().add(warning);
            });
    AnalysisController analyses = new AnalysisController(context);
    HBox actions = Controls.row();
    if (ready.runs()) {
      Button ask =
          Controls.button(
              say("window.question.ask"),
              Feather.PLAY,
              () -> analyses.ask(study, false, datasets),
              "ask-" + study.id());
      actions
          .getChildren()
          .add(ready.cause().isEmpty() ? Controls.styled(ask, Styles.ACCENT) : ask);
    }
    if (study instanceof Analysis<?> analysis) {
      if (ready.runs()) {
        actions
            .getChildren()
            .add(
                Controls.button(
                    say("window.question.compare"),
                    Feather.BAR_CHART_2,
                    () -> analyses.ask(study, true, datasets),
                    "compare-" + study.id()));
      }
      analysis
          .lesson()
          .ifPresent(
              lesson ->
                  actions
                      .getChildren()
                      .addAll(
                          Controls.spacer(),
                          Controls.styled(
                              Controls.iconButton(
                                  say("lesson.open"),
                                  Feather.BOOK_OPEN,
                                  () -> context.navigator().open(lesson)),
                              "learn-" + study.id())));
    }
    getChildren().add(actions);
  }
}
