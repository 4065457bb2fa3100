package org.ripplescope.ui.shell;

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
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.lessons.GeneratorDialog;
import org.ripplescope.ui.lessons.LessonPage;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Generation;
import org.ripplescope.workbench.Samples;

/** The controller that opens lessons and generates data. */
record TeachingCommands(Window window, Session session, ProjectCommands projects) {
  /**
   * Beside the open project, so that the user's work stays in place; else on the lesson's sample.
   */
  void openLesson(Lesson lesson) {
    Consumer<ProjectView> show =
        view -> {
          // A lesson needs the width.
          view.side().hideOptions();
          view.side().hideUser();
          view.pages().open(lesson);
        };
    projects.view().get().ifPresentOrElse(show, () -> onSample(lesson, show));
  }

  LessonPage page(Project project, Lesson lesson) {
    ExportDialogs exports = new ExportDialogs(window, session, project, Optional::empty);
    return new LessonPage(lesson, session.dark(), exports::item, () -> openRun(lesson));
  }

  /** The lessons, then the generator. */
  List<MenuItem> menuItems() {
    List<MenuItem> items = new ArrayList<>();
    for (Lesson lesson : Studies.lessons()) {
      items.add(
          Controls.menuItem(
              lesson.title().format(),
              AnalysisPages.icon(lesson.analysis()),
              "Shortcut+Shift+" + (items.size() + 1),
              () -> openLesson(lesson)));
      items.getLast().setId("learn-" + lesson.analysis());
    }
    items.add(
        Controls.menuItem(
            Controls.say("generate.menu"), Feather.CPU, "Shortcut+G", this::generate));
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
    return OverviewPage.section("lesson.welcome", buttons);
  }

  private void onSample(Lesson lesson, Consumer<ProjectView> then) {
    projects.open(() -> Samples.named(lesson.sample()).copyInto(projects.samplesFolder()), then);
  }

  /** The user's copy of the sample may have lost its run; then the options to make one open. */
  private void openRun(Lesson lesson) {
    onSample(
        lesson,
        view ->
            view.workspace().manifest().get().ofKind(Content.StoredRun.class).stream()
                .filter(
                    run ->
                        run.as(Content.StoredRun.class)
                            .origin()
                            .analysis()
                            .equals(lesson.analysis()))
                .findFirst()
                .ifPresentOrElse(
                    run -> {
                      view.pages().open(run);
                      view.pages()
                          .pageOf(run)
                          .ifPresent(
                              page ->
                                  page.showPanel(
                                      AnalysisPages.of(lesson.analysis()).getFirst().name()));
                    },
                    () -> view.setUp(Setup.of(Studies.analysis(lesson.analysis()), false))));
  }

  private void generate() {
    Optional<Project> open = session.workspace().get().map(Workspace::project);
    GeneratorDialog.show(
        window,
        Message.of(open.isPresent() ? "generate.into.open" : "generate.into.new"),
        (order, dialog) -> {
          Project project =
              open.orElseGet(
                  () -> Project.at(projects.freeFolder("generated-" + order.generator().id())));
          Job job =
              session
                  .jobs()
                  .start(
                      Message.of("generate.job"),
                      progress ->
                          Generation.generate(
                              project,
                              order.generator(),
                              order.settings(),
                              order.seed(),
                              null,
                              progress),
                      data -> {
                        dialog.close();
                        projects.open(() -> project, view -> show(view, order, data));
                      },
                      dialog::refuse);
          dialog.setOnHidden(_ -> job.cancel());
        });
  }

  private void show(ProjectView view, GeneratorDialog.Order order, Entry data) {
    view.pages().open(data);
    if (order.run()) {
      session
          .jobs()
          .start(
              Message.of("generate.job.run"),
              view.workspace()
                  .changing(
                      progress ->
                          Generation.runAll(
                              view.workspace().project(), order.generator(), data, progress)),
              runs -> view.pages().open(runs.getFirst()));
    }
  }
}
