package org.ripplescope.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.ripplescope.project.AtomicFiles;
import org.ripplescope.project.Project;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Where an export goes. Unless it may {@code overwrite}, it replaces no file that was imported into
 * the project, and in a folder only what an earlier export wrote.
 */
public record Destination(Project project, Path path, boolean overwrite) {
  /** A refusal that the user can overrule. Nothing has been written. */
  public static final class WouldReplace extends InputException {
    private final Message cause;

    WouldReplace(Message cause) {
      super(Message.of("export.replace.command", cause));
      this.cause = cause;
    }

    /** Without the advice on the command line's option. */
    public Message reason() {
      return cause;
    }
  }

  public String extension() {
    return Exports.extension(path);
  }

  public Path item(Item item, Progress progress) {
    protectOriginals(List.of(path));
    return ExportedFiles.noted(Exports.item(item, path, progress));
  }

  public Path write(AtomicFiles.Content content) {
    protectOriginals(List.of(path));
    return ExportedFiles.noted(Exports.write(path, content));
  }

  /** Writes items into a folder: tables as CSV, figures as PDF, SVG and PNG. */
  public List<Path> folder(List<Item> items, Progress progress) {
    SequencedMap<Path, Item> files = new LinkedHashMap<>();
    for (Item item : items) {
      for (String extension : item instanceof Table ? List.of("csv") : FigureFiles.USUAL) {
        files.put(path.resolve(item.name() + "." + extension), item);
      }
    }
    List<Path> paths = List.copyOf(files.keySet());
    protectOriginals(paths);
    ExportedFiles exported = new ExportedFiles(path);
    refuse(paths, file -> !exported.has(file), "export.replace.foreign");
    List<Path> written = new CopyOnWriteArrayList<>();
    try {
      Parallel.forEach(
          paths.size(),
          f -> {
            Item item = Objects.requireNonNull(files.get(paths.get(f)));
            written.add(Exports.item(item, paths.get(f), progress.quiet()));
            progress.update(written.size() / (double) paths.size());
          });
    } finally {
      // Also after a cancel, so that the next try may replace what this one left.
      exported.add(written);
    }
    return paths;
  }

  private void protectOriginals(List<Path> files) {
    refuse(files, project.originals(), "export.replace.original");
  }

  private void refuse(List<Path> files, Predicate<Path> guarded, String key) {
    List<Path> taken =
        files.stream().filter(file -> !overwrite && Files.exists(file)).filter(guarded).toList();
    if (!taken.isEmpty()) {
      throw new WouldReplace(Message.of(key, taken.getFirst().normalize(), taken.size() - 1));
    }
  }
}
