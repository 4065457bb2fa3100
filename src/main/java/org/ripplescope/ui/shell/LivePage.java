package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.explore.ItemCard;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.AnswerView;
import org.ripplescope.ui.kit.Controls;

/** A run in progress: its latest figure, such as the loss curve, and then its answer. */
final class LivePage extends VBox {
  LivePage(Job job, ViewContext views) {
    getStyleClass().add("page");
    Label status = Controls.label("", Styles.TEXT_MUTED);
    status.textProperty().bind(job.status());
    Label title = Controls.label("", Styles.TITLE_4);
    StackPane body = Controls.grow(new StackPane(Controls.loading()));
    FigureView view = new FigureView(views.dark(), views.selectedUser());
    view.setId("live-figure");
    job.preview()
        .subscribe(
            report -> {
              if (!report.answer().isEmpty()) {
                title.setText(say("window.live.unchecked"));
                body.getChildren().setAll(answer(report, views));
              } else if (!report.items().isEmpty()
                  && report.items().getFirst() instanceof Figure figure) {
                title.setText(figure.title().format());
                view.setFigure(figure);
                if (view.getParent() == null) {
                  body.getChildren().setAll(view);
                }
              }
            });
    VBox heading = new VBox(2, Controls.label(job.title().format(), Styles.TITLE_3), status);
    HBox header =
        Controls.row(
            heading,
            Controls.spacer(),
            Controls.button(say("window.cancel"), Feather.X, job::cancel));
    getChildren()
        .addAll(
            Controls.styled(header, "page-header"),
            Controls.grow(Controls.styled(new VBox(title, body), "item")));
  }

  private static Node answer(Report report, ViewContext views) {
    VBox page = new VBox(12, new AnswerView(report.answer()));
    page.setId("live-answer");
    report
        .mainTable()
        .ifPresent(
            table -> {
              ItemCard card = Controls.grow(new ItemCard(views));
              card.show(table);
              page.getChildren().add(card);
            });
    return page;
  }
}
