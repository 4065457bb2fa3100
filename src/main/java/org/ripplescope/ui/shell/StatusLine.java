package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.model.Session;

/** Beside the menus: where the work is saved, and the switch of the theme. */
final class StatusLine extends HBox {
  StatusLine(Session session) {
    Controls.styled(this, "row", "status");
    Label place = Controls.named("saved-in", Controls.label("", Styles.TEXT_MUTED));
    place.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    place
        .textProperty()
        .bind(
            session
                .workspace()
                .map(
                    open ->
                        open.map(w -> say("window.status.saved", w.project().folder()))
                            .orElse("")));
    Button theme =
        Controls.iconButton(
            say("window.status.theme"),
            Feather.MOON,
            () -> session.dark().set(!session.dark().get()));
    theme.setId("theme");
    Views.follow(
        this,
        session.dark(),
        () -> theme.setGraphic(Controls.icon(session.dark().get() ? Feather.SUN : Feather.MOON)));
    getChildren().addAll(place, theme);
    setMinWidth(0);
    setPrefWidth(0);
  }
}
