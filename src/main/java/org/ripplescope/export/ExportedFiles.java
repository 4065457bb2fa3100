package org.ripplescope.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ripplescope.project.Store;

/**
 * The files that exports wrote into a folder, by their hashes, so that one that was edited since
 * counts as the user's. The list lies in the folder, where any project finds it.
 */
final class ExportedFiles {
  static final String NAME = ".ripplescope-export";
  private static final String GAP = "  ";

  private final Path list;
  private final Map<String, String> hashes = new TreeMap<>();

  ExportedFiles(Path folder) {
    list = folder.resolve(NAME);
    try {
      for (String line : Files.readAllLines(list)) {
        String[] cells = line.split(GAP, 2);
        hashes.put(cells[cells.length - 1], cells[0]);
      }
    } catch (IOException absentOrDamaged) {
      // Then no file is known to be an export, and none is replaced.
    }
  }

  /** A single file joins a list that is there, but starts none. */
  static Path noted(Path file) {
    if (Files.exists(file.resolveSibling(NAME))) {
      new ExportedFiles(file.resolveSibling("")).add(List.of(file));
    }
    return file;
  }

  boolean has(Path file) {
    try {
      return hashes.containsKey(name(file)) && Store.hashOf(file).equals(hashes.get(name(file)));
    } catch (IOException unreadable) {
      return false;
    }
  }

  void add(List<Path> files) {
    if (!files.isEmpty()) {
      Exports.write(
          list,
          to -> {
            for (Path file : files) {
              hashes.put(name(file), Store.hashOf(file));
            }
            Files.write(
                to, hashes.entrySet().stream().map(e -> e.getValue() + GAP + e.getKey()).toList());
          });
    }
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
