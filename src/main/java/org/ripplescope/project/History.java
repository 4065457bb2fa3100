package org.ripplescope.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.project.legacy.OlderManifests;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The manifest and its earlier versions on disk. Every version, the current one too, has a copy in
 * the history folder, which serves both undo and the recovery of a damaged manifest.
 */
record History(Path manifest, Path folder) {
  private static final Pattern VERSION = Pattern.compile("[0-9]{1,18}\\.json");

  boolean exists() {
    return Files.exists(manifest) || !revisions().isEmpty();
  }

  /** The manifest itself; empty if it is damaged or gone. */
  Optional<Manifest> intact() {
    return read(manifest);
  }

  /** The current version, from its copy if need be. */
  Manifest current() {
    return intact()
        .or(() -> revisions().reversed().stream().flatMap(r -> version(r).stream()).findFirst())
        .or(() -> exists() ? Optional.empty() : Optional.of(Manifest.EMPTY))
        .orElseThrow(() -> InputException.of("project.manifest.damaged", manifest));
  }

  Optional<Manifest> version(long revision) {
    return read(file(revision));
  }

  /** Makes {@code next} the current version. Replacing the manifest is the moment that counts. */
  void write(Manifest next) throws IOException {
    byte[] json = Mappers.JSON.writeValueAsBytes(next);
    Files.createDirectories(folder);
    AtomicFiles.replace(file(next.revision()), file -> Files.write(file, json));
    // Written in the history folder so that a crash leaves nothing in the user's view.
    Path temporary = AtomicFiles.temporaryBeside(file(next.revision()));
    AtomicFiles.publish(Files.write(temporary, json), manifest);
  }

  /** What a sweep goes by: the versions that history has let go of, and all the others. */
  record Versions(List<Manifest> released, List<Manifest> kept) {}

  Versions versions(Manifest current) {
    Versions versions = new Versions(new ArrayList<>(), new ArrayList<>(List.of(current)));
    for (long revision : revisions()) {
      if (revision != current.revision()) {
        version(revision)
            .ifPresent((isReleased(revision, current) ? versions.released : versions.kept)::add);
      }
    }
    return versions;
  }

  /** Deletes the versions that were let go of; their files must be gone first. */
  void sweep(Manifest current) throws IOException {
    for (long revision : revisions()) {
      if (isReleased(revision, current)) {
        AtomicFiles.delete(file(revision));
      }
    }
    Folders.sweepTemporaries(folder);
  }

  /** A later version is another machine's, whose manifest has yet to arrive. */
  private static boolean isReleased(long revision, Manifest current) {
    return revision < current.revision()
        && Stream.concat(current.undo().stream(), current.redo().stream())
            .noneMatch(step -> step.revision() == revision);
  }

  private Path file(long revision) {
    return folder.resolve(revision + ".json");
  }

  private List<Long> revisions() {
    return Folders.names(folder).stream()
        .filter(VERSION.asMatchPredicate())
        .map(name -> Long.valueOf(name.substring(0, name.indexOf('.'))))
        .sorted()
        .toList();
  }

  /** Empty for a file that is damaged or gone; one that merely cannot be read now is an error. */
  private static Optional<Manifest> read(Path file) {
    try {
      JsonNode tree = Mappers.JSON.readTree(AtomicFiles.retrying(() -> Files.readAllBytes(file)));
      int format = tree.path("formatVersion").asInt(0);
      if (format > Manifest.FORMAT_VERSION) {
        throw InputException.of("project.manifest.newer", file, format, Manifest.FORMAT_VERSION);
      }
      OlderManifests.upgrade(tree, format);
      return format < 1
          ? Optional.empty()
          : Optional.of(Mappers.JSON.treeToValue(tree, Manifest.class));
    } catch (NoSuchFileException | JacksonException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new InputException(Message.of("project.manifest.unreadable", file), e);
    }
  }
}
