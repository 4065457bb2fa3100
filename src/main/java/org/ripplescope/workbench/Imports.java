package org.ripplescope.workbench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Reference;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.Imported;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.project.Content.StoredDataset;
import org.ripplescope.project.Content.StoredReference;
import org.ripplescope.project.Edit;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Lineage;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Bringing files into a project. Nothing is written until every file has been read. */
public final class Imports {
  private Imports() {}

  /**
   * What an import added to the project.
   *
   * @param entries the dataset first, if the files made one, and then the reference tables
   */
  public record Outcome(List<Entry> entries, ImportReport report) {}

  /** Joins the files into one new dataset; a null name is taken from the first file. */
  public static Outcome create(
      Project project,
      List<Path> files,
      @Nullable String name,
      ImportOptions options,
      Progress progress) {
    if (name != null) {
      project.manifest().checkFree(name);
    }
    Imported imported = Importer.read(files, options, progress);
    progress.update(1);
    project.addOriginals(files);
    String used = Objects.requireNonNullElse(name, defaultName(files));
    return project.change(
        Message.of("workbench.change.add", used),
        edit -> {
          List<Entry> entries = new ArrayList<>();
          if (imported.hasDataset()) {
            entries.add(
                edit.add(
                    used,
                    store(edit, imported, List.of(step(files)), Lineage.IMPORTED, Report.EMPTY)));
          }
          return withReferences(edit, entries, imported, name);
        });
  }

  /** Adds the files to a dataset; a null name means the project's only one. */
  public static Outcome append(
      Project project,
      List<Path> files,
      @Nullable String name,
      ImportOptions options,
      Progress progress) {
    Entry target = name == null ? onlyDataset(project) : project.manifest().named(name);
    StoredDataset before = target.as(StoredDataset.class);
    Imported imported = Importer.append(Datasets.load(project, target), files, options, progress);
    Report earlier =
        before.report() == null
            ? Report.EMPTY
            : project.read(before.report(), Report.class, target.name());
    List<Message> steps = new ArrayList<>(before.steps());
    steps.add(step(files));
    project.addOriginals(files);
    progress.update(1);
    return project.change(
        Message.of("imports.change.append", target.name()),
        edit -> {
          List<Entry> entries = new ArrayList<>();
          if (imported.hasDataset()) {
            Entry now =
                edit.state()
                    .withId(target.id())
                    .filter(entry -> entry.as(StoredDataset.class).file().equals(before.file()))
                    .orElseThrow(() -> InputException.of("imports.append.changed", target.name()));
            entries.add(
                edit.replace(
                    now.withContent(
                        store(edit, imported, steps, before.lineage().appended(), earlier))));
          }
          return withReferences(edit, entries, imported, null);
        });
  }

  /** The first file's name without its extensions. */
  public static String defaultName(List<Path> files) {
    return fileName(files.getFirst())
        .replaceFirst("^out\\.", "")
        .replaceFirst("(?<=.)\\..*", "")
        .strip();
  }

  private static Entry onlyDataset(Project project) {
    List<Entry> datasets = project.manifest().ofKind(StoredDataset.class);
    if (datasets.size() != 1) {
      throw InputException.of(
          datasets.isEmpty() ? "workbench.dataset.none" : "imports.append.which");
    }
    return datasets.getFirst();
  }

  private static StoredDataset store(
      Edit edit, Imported imported, List<Message> steps, Lineage lineage, Report earlier)
      throws IOException {
    Report report =
        earlier.and(
            ImportAccount.of(imported.report(), steps.size() == 1 ? "" : "-" + steps.size()));
    return new StoredDataset(
        edit.put(imported.dataset()),
        Counts.of(imported.dataset()),
        steps,
        lineage,
        edit.put(report));
  }

  /** A table that is all that the files held takes the user's name. */
  private static Outcome withReferences(
      Edit edit, List<Entry> entries, Imported imported, @Nullable String name) throws IOException {
    boolean alone = entries.isEmpty() && imported.references().size() == 1;
    for (Map.Entry<String, Reference> named : imported.references().entrySet()) {
      Reference table = named.getValue();
      entries.add(
          edit.add(
              alone && name != null ? name : named.getKey(),
              new StoredReference(edit.put(table), table.type(), table.size())));
    }
    return new Outcome(entries, imported.report());
  }

  private static Message step(List<Path> files) {
    return Message.of(
        "workbench.step.imported",
        files.stream().map(Imports::fileName).collect(Collectors.joining(", ")));
  }

  private static String fileName(Path file) {
    return String.valueOf(file.toAbsolutePath().normalize().getFileName());
  }
}
