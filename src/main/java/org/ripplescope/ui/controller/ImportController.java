package org.ripplescope.ui.controller;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.detect.SavedProfiles;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.workbench.ImportAccount;
import org.ripplescope.workbench.Imports;

/**
 * Imports files into a project, which need not exist yet.
 *
 * @param imported hears of the first entry that an import has made or changed
 */
public record ImportController(
    Session session, Project project, List<Path> files, Consumer<Entry> imported) {
  public String defaultName() {
    return Imports.defaultName(files);
  }

  /** With the profiles that the user has saved. */
  public ImportOptions defaultOptions() {
    return ImportOptions.DEFAULTS.withProfiles(SavedProfiles.folder(session.home()));
  }

  /** Writes how the files are read to a file that can be passed on. */
  public void saveProfile(ImportOptions options, Path target, Consumer<Message> said) {
    Function<Progress, Message> work =
        progress ->
            SavedProfiles.save(
                files, options, SavedProfiles.file(session.home(), target.toString()), progress);
    session.jobs().start(Message.of("imports.profile.save"), work, said, said);
  }

  /**
   * Adds to {@code dataset}, or makes it; an empty name lets one be made up. {@code ask} hears of a
   * question that only came up beyond the previewed rows.
   *
   * @param remember whether files like these are to be recognised from now on
   */
  public void start(
      boolean append,
      String dataset,
      ImportOptions options,
      boolean remember,
      FormDialog dialog,
      Consumer<Question> ask) {
    Function<Progress, Runnable> work =
        progress -> {
          try {
            Imports.Outcome outcome =
                append
                    ? Imports.append(project, files, dataset, options, progress)
                    : Imports.create(
                        project, files, dataset.isEmpty() ? null : dataset, options, progress);
            Optional<Message> saved =
                remember
                    ? Optional.of(
                        SavedProfiles.save(
                            files,
                            options,
                            SavedProfiles.freeFile(session.home(), defaultName()),
                            progress.quiet()))
                    : Optional.empty();
            return () -> {
              dialog.close();
              saved.ifPresent(said -> session.tell(Notice.Level.SUCCESS, said));
              imported.accept(outcome.entries().getFirst());
              session.tell(Notice.Level.SUCCESS, ImportAccount.summary(outcome.report()));
            };
          } catch (Question.Unanswered open) {
            return () -> ask.accept(open.question());
          }
        };
    Job job =
        session.jobs().start(Message.of("window.job.import"), work, Runnable::run, dialog::refuse);
    dialog.setOnHidden(_ -> job.cancel());
  }
}
