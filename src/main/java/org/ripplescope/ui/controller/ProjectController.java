package org.ripplescope.ui.controller;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.task.FileNames;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Generation;
import org.ripplescope.workbench.Imports;
import org.ripplescope.workbench.Samples;

/** Opens and creates projects. Each {@code then} runs once the project shows. */
public record ProjectController(Session session) {
  private record Opened(Project project, Manifest manifest, Optional<Message> warning) {}

  /** What a project says of itself, in the user's language if it is a sample. */
  public static String description(Project project, Manifest manifest) {
    return Samples.description(project, manifest);
  }

  public void samples(Consumer<List<Samples.Sample>> found) {
    session.jobs().load(Samples::all, found);
  }

  /** Shows a project, keeping its tabs if it is the open one. */
  public void open(Supplier<Project> source, Runnable then) {
    session
        .jobs()
        .load(
            () -> {
              Project project = source.get();
              return new Opened(project, project.manifest(), project.recovery());
            },
            opened -> {
              show(opened);
              then.run();
            });
  }

  /** Opens the user's own copy. */
  public void openSample(Samples.Sample sample, Runnable then) {
    open(() -> sample.copyInto(samplesFolder()), then);
  }

  /** A lesson whose sample is not installed makes do with the open project, or the sandbox's. */
  public void openSample(Lesson lesson, Runnable then) {
    Supplier<Project> fallback = openOrSandbox();
    open(
        () ->
            Samples.all().stream()
                .filter(sample -> sample.folder().endsWith(lesson.sample()))
                .findFirst()
                .map(sample -> sample.copyInto(samplesFolder()))
                .orElseGet(fallback),
        then);
  }

  /** Stays in the open project, or else opens the one that is kept for the sandbox. */
  public void openAny(Runnable then) {
    open(openOrSandbox(), then);
  }

  private Supplier<Project> openOrSandbox() {
    Optional<Project> current = session.workspace().get().map(Workspace::project);
    Path folder = session.projectsFolder().resolve("sandbox");
    return () -> {
      Project project = current.orElseGet(() -> Project.at(folder));
      if (!project.exists()) {
        project.checkWritable();
      }
      return project;
    };
  }

  public void create(Path folder, FormDialog dialog) {
    Project project = Project.at(folder);
    session
        .jobs()
        .load(
            () -> {
              project.checkWritable();
              return project.folder();
            },
            created -> {
              dialog.close();
              open(() -> Project.open(created), () -> {});
            },
            dialog::refuse);
  }

  /** Imports into the open project, or else into a new one. */
  public ImportController importing(List<Path> files, Consumer<Entry> then) {
    Project project = openOrNew(Imports.defaultName(files));
    return new ImportController(session, project, files, opening(project, then));
  }

  /** Generates into the open project, or else into a new one. */
  public void generate(
      Generator generator,
      Map<String, String> settings,
      long seed,
      FormDialog dialog,
      Consumer<Entry> then) {
    Project project = openOrNew("generated-" + generator.id());
    dialog.run(
        session.jobs(),
        Message.of("generate.job"),
        progress -> Generation.generate(project, generator, settings, seed, null, progress),
        opening(project, then));
  }

  public Path freeFolder(String wanted) {
    String name = FileNames.portable(wanted);
    Path folder = session.projectsFolder().resolve(name);
    for (int n = 2; Files.exists(folder); n++) {
      folder = session.projectsFolder().resolve(name + "-" + n);
    }
    return folder;
  }

  private Consumer<Entry> opening(Project project, Consumer<Entry> then) {
    return entry -> open(() -> project, () -> then.accept(entry));
  }

  private Project openOrNew(String name) {
    return session
        .workspace()
        .get()
        .map(Workspace::project)
        .orElseGet(() -> Project.at(freeFolder(name)));
  }

  private Path samplesFolder() {
    return session.projectsFolder().resolve("Samples");
  }

  private void show(Opened opened) {
    session
        .workspace()
        .get()
        .filter(current -> current.project().folder().equals(opened.project().folder()))
        .ifPresentOrElse(
            current -> current.show(opened.manifest()),
            () -> session.open(opened.project(), opened.manifest()));
    opened.warning().ifPresent(warning -> session.tell(Notice.Level.WARNING, warning));
  }
}
