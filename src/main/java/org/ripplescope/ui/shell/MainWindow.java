package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.FocusRing;
import org.ripplescope.ui.kit.Hints;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.model.Session;

/** The window's frame: menus on top, the welcome page or a project in the middle, tasks below. */
public final class MainWindow {
  private static final double WIDTH = 1440;
  private static final double HEIGHT = 900;
  private static final double TITLE_BAR = 36;
  private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
  private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

  private MainWindow() {}

  /** Fills and shows the stage, and returns the commands that open projects in it. */
  public static ProjectCommands show(Stage stage, Session session) {
    session.dark().subscribe(dark -> Application.setUserAgentStylesheet(Views.theme(dark)));
    ProjectCommands commands = new ProjectCommands(stage, session);
    StackPane middle = Controls.styled(new StackPane(), "drop-target");
    acceptFiles(middle, commands);

    BorderPane root = new BorderPane(middle);

    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    Scene scene =
        new Scene(
            root,
            Math.min(WIDTH, screen.getWidth()),
            Math.min(HEIGHT, screen.getHeight() - TITLE_BAR));
    ObjectProperty<Node> welcome = new SimpleObjectProperty<>();
    // Controls take their text once, so a new language means new controls.
    session
        .language()
        .subscribe(
            language -> {
              LanguageSwitch.apply(language, scene);
              welcome.set(new WelcomePage(session, commands));
              middle.getChildren().setAll(welcome.get(), new NoticeStack(session.notices()));
              root.setBottom(new TaskBar(session));
              HBox top =
                  new HBox(
                      new Menus(session, commands).bar(scene),
                      Controls.grow(new StatusLine(session)));
              root.setTop(
                  Controls.shownWhen(Controls.styled(top, "top-bar"), session.presenting().not()));
              commands.view().get().ifPresent(ProjectView::rebuild);
              showPage(stage, middle, commands.view().get(), welcome.get());
            });
    commands.view().subscribe((_, view) -> showPage(stage, middle, view, welcome.get()));
    scene
        .widthProperty()
        .subscribe(width -> root.pseudoClassStateChanged(COMPACT, width.doubleValue() < WIDTH));
    scene.getStylesheets().addAll(Views.STYLESHEETS);
    FocusRing.install(root);
    Hints.install(root);
    GoMenu.overrule(scene);
    scene.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            session.notices().clear();
          }
        });
    PresentationMode.install(scene, session);
    stage.setScene(scene);
    Stream.of(16, 32, 64, 256).forEach(size -> stage.getIcons().add(logo(size)));
    stage.setMinWidth(900);
    stage.setMinHeight(560);
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          commands.quit();
        });
    WindowMemory.install(stage, session);
    stage.show();
    WarmUp.once(session.jobs());
    return commands;
  }

  private static void showPage(
      Stage stage, StackPane middle, Optional<ProjectView> view, Node welcome) {
    middle.getChildren().set(0, view.<Node>map(ProjectView::node).orElse(welcome));
    Focus.intoNew(view.<Node>map(open -> open.pages().node()).orElse(welcome));
    stage.setTitle(
        view.map(open -> say("window.title.project", open.context().workspace().project().name()))
            .orElse(say("window.title")));
  }

  /** Scaled down from the largest, so that it is sharp on any screen. */
  static Node logoView(double size) {
    ImageView logo = new ImageView(logo(256));
    logo.setFitWidth(size);
    logo.setFitHeight(size);
    return logo;
  }

  private static Image logo(int size) {
    return new Image(resource("/org/ripplescope/assets/icon-" + size + ".png"));
  }

  private static String resource(String path) {
    return Objects.requireNonNull(MainWindow.class.getResource(path), path).toExternalForm();
  }

  private static void acceptFiles(Node target, ProjectCommands commands) {
    target.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            target.pseudoClassStateChanged(DROPPING, true);
          }
        });
    target.setOnDragExited(_ -> target.pseudoClassStateChanged(DROPPING, false));
    target.setOnDragDropped(
        event -> {
          List<Path> files = event.getDragboard().getFiles().stream().map(File::toPath).toList();
          target.pseudoClassStateChanged(DROPPING, false);
          event.setDropCompleted(!files.isEmpty());
          // Later, so that the file manager is released before a dialog opens.
          Platform.runLater(() -> commands.drop(files));
        });
  }
}
