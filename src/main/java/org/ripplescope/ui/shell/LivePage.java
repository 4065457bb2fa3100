package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Figure;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;

/** A run in progress, with its latest figure, such as the loss curve. */
final class LivePage extends VBox {
  LivePage(Job job, ObservableBooleanValue dark) {
    getStyleClass().add("page");
    Label status = Controls.label("", Styles.TEXT_MUTED);
    status.textProperty().bind(job.status());
    Label title = Controls.label("", Styles.TITLE_4);
    StackPane body = Controls.grow(new StackPane(Controls.loading()));
    FigureView view = new FigureView(dark, new SimpleObjectProperty<>());
    view.setId("live-figure");
    job.preview()
        .subscribe(
            report -> {
              if (!report.items().isEmpty() && report.items().getFirst() instanceof Figure figure) {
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
}
