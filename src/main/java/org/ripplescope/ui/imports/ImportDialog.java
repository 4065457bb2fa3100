package org.ripplescope.ui.imports;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.stage.Window;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.ui.model.Session;
import org.ripplescope.workbench.Imports;

/** Turns dropped or chosen files into a dataset. */
public final class ImportDialog {
  private ImportDialog() {}

  /**
   * Imports the files into {@code project}, which need not exist yet, and tells {@code imported}
   * the result.
   */
  public static void show(
      Window owner, Session session, Project project, List<Path> files, Consumer<Entry> imported) {
    session
        .jobs()
        .start(
            Message.of("window.job.import"),
            progress -> Imports.files(project, files, null, ImportOptions.DEFAULTS, progress),
            imported);
  }
}
