package org.ripplescope.workbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.export.Exports;
import org.ripplescope.project.AtomicFiles;
import org.ripplescope.project.Content;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** The sample projects that come with the program. The user works on a copy. */
public final class Samples {
  private Samples() {}

  /** A sample, with the first line of its description as its title and the rest as its summary. */
  public record Sample(Path folder, String title, String summary) {

    /** The user's copy in {@code parent}, made on first use. */
    public Project copyInto(Path parent) {
      Path target = parent.resolve(String.valueOf(folder.getFileName()));
      Project copy = Project.at(target);
      if (!copy.exists()) {
        try (Stream<Path> files = Files.walk(folder)) {
          // The manifests go last, so that a copy cut short is not taken for a project.
          Comparator<Path> order = Comparator.comparing(file -> file.toString().endsWith(".json"));
          for (Path file : files.filter(Files::isRegularFile).sorted(order).toList()) {
            // Written, not copied: an installed sample is read-only.
            Exports.write(
                target.resolve(folder.relativize(file)),
                to -> Files.write(to, Files.readAllBytes(file)));
          }
        } catch (IOException e) {
          throw AtomicFiles.failure(target, e);
        }
      }
      return copy;
    }
  }

  /** The samples in the program's folder, which the launchers give as {@code ripplescope.home}. */
  public static List<Sample> all() {
    Path root = Path.of(System.getProperty("ripplescope.home", "."), "sample-projects");
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> folders = Files.list(root)) {
      return folders
          .filter(f -> Files.exists(f.resolve(Project.MANIFEST)))
          .map(Project::open)
          .sorted(Comparator.comparingInt(Samples::place).thenComparing(Project::name))
          .map(Samples::read)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The sample in the folder of this name. */
  public static Sample named(String name) {
    return all().stream()
        .filter(sample -> sample.folder.endsWith(name))
        .findFirst()
        .orElseThrow(() -> InputException.of("lesson.no-sample", name));
  }

  /** A project's description; that of a sample or of its copy is in the user's language. */
  public static String description(Project project, Manifest manifest) {
    Message known = Message.of("sample." + project.name());
    return known.translatable() && !manifest.description().isEmpty()
        ? known.format()
        : manifest.description();
  }

  /** A sample of several analyses comes first, and the others in the order of their analyses. */
  private static int place(Project sample) {
    int[] shown =
        sample.manifest().ofKind(Content.Result.class).stream()
            .mapToInt(
                entry ->
                    Studies.all()
                        .indexOf(Studies.named(entry.as(Content.Result.class).origin().analysis())))
            .distinct()
            .toArray();
    return shown.length == 1 ? shown[0] : -shown.length;
  }

  private static Sample read(Project sample) {
    String[] lines = description(sample, sample.manifest()).split("\n", 2);
    return new Sample(sample.folder(), lines[0], lines.length > 1 ? lines[1] : "");
  }
}
