package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.study.simulation.lessons.SandboxToy;
import org.ripplescope.task.Message;
import org.ripplescope.ui.controller.AnalysisController;
import org.ripplescope.ui.controller.ExportController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ProjectController;
import org.ripplescope.ui.controller.Setup;
import org.ripplescope.ui.entry.AnalysisPages;
import org.ripplescope.ui.export.ExportDialogs;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.lessons.GeneratorDialog;
import org.ripplescope.ui.lessons.LessonPage;
import org.ripplescope.ui.posts.TreePage;
import org.ripplescope.ui.sandbox.SandboxPage;

/** The commands of the Learn menu: they open lessons and generate data. */
record LearnCommands(Window window, ProjectController projects, ProjectCommands commands) {
  /**
   * Beside the open project, so that the user's work stays in place; else on the lesson's sample.
   */
  void openLesson(Lesson lesson) {
    Consumer<ProjectView> show = view -> view.open(lesson);
    if (commands.view().get().isPresent()) {
      commands.inView(show);
    } else if (lesson.sample().isEmpty()) {
      projects.openAny(() -> commands.inView(show));
    } else {
      projects.openSample(lesson, () -> commands.inView(show));
    }
  }

  /** Beside the open project, or in an empty one. */
  void openSandbox(Consumer<SandboxPage> then) {
    projects.openAny(
        () ->
            commands.inView(
                view -> {
                  view.side().hideOptions();
                  view.side().hideUser();
                  then.accept(view.pages().openSandbox());
                }));
  }

  LessonPage page(ProjectContext context, Lesson lesson) {
    ExportDialogs exports = new ExportDialogs(new ExportController(context, Optional::empty));
    Consumer<ToyState> onward =
        state -> {
          if (lesson.model() instanceof SandboxToy toy) {
            openSandbox(page -> page.show(toy.setups(state)));
          } else {
            projects.openSample(lesson, () -> commands.inView(view -> openRun(view, lesson.id())));
          }
        };
    return new LessonPage(lesson, context.session().dark(), exports::item, onward);
  }

  /** The sandbox, the lessons, then the generator. */
  List<MenuItem> menuItems() {
    List<MenuItem> items = new ArrayList<>();
    items.add(
        Controls.menuItem(
            say("sandbox.menu"), Feather.EDIT_2, "Shortcut+Shift+S", () -> openSandbox(_ -> {})));
    items.getLast().setId("sandbox");
    for (Lesson lesson : Studies.lessons()) {
      items.add(
          Controls.menuItem(
              lesson.title().format(),
              AnalysisPages.icon(lesson.id()),
              // With a digit, these would be the screenshot keys of macOS.
              "Shortcut+Shift+F" + items.size(),
              () -> openLesson(lesson)));
      items.getLast().setId("learn-" + lesson.id());
    }
    items.add(Controls.menuItem(say("generate.menu"), Feather.CPU, "Shortcut+G", this::generate));
    items.getLast().setId("generate");

    return items;
  }

  Node welcomeSection() {
    FlowPane buttons = Controls.styled(new FlowPane(), "lesson-links");
    for (MenuItem item : menuItems()) {
      Button button = new Button(item.getText(), item.getGraphic());
      button.setId("welcome-" + item.getId());
      button.setOnAction(item.getOnAction());
      buttons.getChildren().add(button);
    }
    return Controls.section("lesson.welcome", buttons);
  }

  /** The user's copy of the sample may have lost its run; then the options to make one open. */
  private static void openRun(ProjectView view, String analysis) {
    for (Entry run : view.context().manifest().ofKind(Content.StoredRun.class)) {
      if (run.as(Content.StoredRun.class).origin().analysis().equals(analysis)) {
        view.open(run);
        // A lesson is about the model, of which the tree shows nothing.
        AnalysisPages.of(analysis).stream()
            .filter(page -> !page.name().equals(TreePage.NAME))
            .findFirst()
            .ifPresent(first -> view.pages().showPanel(first.name()));
        return;
      }
    }
    view.setUp(Setup.of(Studies.analysis(analysis), false));
  }

  private void generate() {
    GeneratorDialog.show(
        window,
        Message.of(commands.view().get().isPresent() ? "generate.into.open" : "generate.into.new"),
        (order, dialog) ->
            projects.generate(
                order.generator(),
                order.settings(),
                order.seed(),
                dialog,
                data -> commands.inView(view -> show(view, order, data))));
  }

  private static void show(ProjectView view, GeneratorDialog.Order order, Entry data) {
    view.open(data);
    if (order.run()) {
      new AnalysisController(view.context()).runAll(order.generator(), data);
    }
  }
}
