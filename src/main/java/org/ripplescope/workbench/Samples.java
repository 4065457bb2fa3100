package org.ripplescope.workbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.project.AtomicFiles;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;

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

  /** Samples are listed in the order of the analyses that they show. */
  private static int place(Project sample) {
    return sample.manifest().ofKind(Content.Result.class).stream()
        .mapToInt(
            entry ->
                Analyses.ALL.indexOf(
                    Analyses.named(entry.as(Content.Result.class).origin().analysis())))
        .min()
        .orElse(Analyses.ALL.size());
  }

  private static Sample read(Project sample) {
    String[] lines = sample.manifest().description().split("\n", 2);
    return new Sample(sample.folder(), lines[0], lines.length > 1 ? lines[1] : "");
  }
}
