package org.ripplescope.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Listing and tidying of a project's folders. */
final class Folders {
  private Folders() {}

  /** The names in a folder, sorted; none if it does not exist. */
  static List<String> names(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> String.valueOf(file.getFileName())).sorted().toList();
    } catch (IOException e) {
      throw new InputException(Message.of("project.manifest.unreadable", folder), e);
    }
  }

  /** Deletes what a killed writer left behind. Only safe while holding the project's lock. */
  static void sweepTemporaries(Path folder) throws IOException {
    for (String name : names(folder)) {
      if (name.startsWith(AtomicFiles.TEMPORARY_PREFIX)) {
        AtomicFiles.delete(folder.resolve(name));
      }
    }
  }
}
