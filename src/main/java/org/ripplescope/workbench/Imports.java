package org.ripplescope.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Importer;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Bringing files into a project. */
public final class Imports {
  private Imports() {}

  /** Joins the files into one new dataset; a null name is taken from the first file. */
  public static Entry files(
      Project project,
      List<Path> files,
      @Nullable String name,
      ImportOptions options,
      Progress progress) {
    if (name != null) {
      project.manifest().checkFree(name);
    }
    Dataset dataset = Importer.read(files, options, progress).dataset();
    String names =
        files.stream()
            .map(file -> String.valueOf(file.getFileName()))
            .collect(Collectors.joining(", "));
    String stem = String.valueOf(files.getFirst().getFileName()).replaceFirst("(?<=.)\\..*", "");
    progress.update(1);
    return Datasets.add(
        project,
        Objects.requireNonNullElse(name, stem),
        dataset,
        List.of(Message.of("workbench.step.imported", names)));
  }
}
