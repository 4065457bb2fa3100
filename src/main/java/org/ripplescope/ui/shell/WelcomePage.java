package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.label;
import static org.ripplescope.ui.kit.Controls.say;
import static org.ripplescope.ui.kit.Controls.styled;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.controller.ProjectController;
import org.ripplescope.ui.kit.CardGrid;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Scroller;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.model.Session;

/** The first page: drop files, open a sample, or reopen a project. */
final class WelcomePage extends Scroller {
  private static final int MOST_RECENT = 3;

  WelcomePage(Session session, ProjectCommands commands) {
    CardGrid samples = new CardGrid();
    new ProjectController(session)
        .samples(
            all ->
                all.forEach(
                    sample ->
                        samples
                            .getChildren()
                            .add(new SampleTile(sample, () -> commands.openSample(sample)))));
    CardGrid recent = new CardGrid();
    Views.follow(this, session.recent(), () -> fillRecent(recent, session, commands));
    VBox column =
        styled(
            new VBox(
                hero(session),
                dropZone(commands),
                Controls.shownWhen(
                    Controls.section("window.welcome.recent", recent),
                    Bindings.isNotEmpty(recent.getChildren())),
                Controls.section("window.welcome.samples", samples),
                commands.learning().welcomeSection()),
            "welcome-column");
    column.setMaxHeight(USE_PREF_SIZE);
    setContent(styled(new StackPane(column), "welcome"));
    setFitToWidth(true);
    setFitToHeight(true);
  }

  private static Node hero(Session session) {

    VBox words =
        new VBox(
            2,
            label(say("window.title"), "hero-title"),
            Controls.paragraph(say("window.welcome.tagline"), "hero-tagline"));
    words.setAlignment(Pos.CENTER_LEFT);
    return new HBox(
        20, MainWindow.logoView(72), Controls.grow(words), LanguageSwitch.buttons(session));
  }

  private static Node dropZone(ProjectCommands commands) {
    HBox buttons =
        Controls.row(
            Controls.button(
                say("window.welcome.choose"),
                Feather.DOWNLOAD,
                commands::chooseFiles,
                Styles.ACCENT),
            Controls.button(say("window.menu.open"), Feather.FOLDER, commands::chooseProject),
            Controls.button(say("window.menu.new"), Feather.FOLDER_PLUS, commands::newProject));

    buttons.getStyleClass().add("centred");
    return styled(
        new VBox(
            label(say("window.welcome.drop"), Styles.TITLE_4),
            Controls.paragraph(say("window.welcome.formats"), Styles.TEXT_MUTED),
            buttons),
        "drop-zone");
  }

  private static void fillRecent(CardGrid box, Session session, ProjectCommands commands) {
    box.getChildren().clear();
    for (Path folder : session.recent().stream().limit(MOST_RECENT).toList()) {
      Label place = label(String.valueOf(folder.getParent()));
      place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
      box.getChildren()
          .add(
              styled(
                  Controls.tile(
                      Feather.FOLDER,
                      String.valueOf(folder.getFileName()),
                      place,
                      () -> commands.open(folder)),
                  "recent"));
    }
  }
}
