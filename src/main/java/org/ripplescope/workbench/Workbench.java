package org.ripplescope.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.export.Destination;
import org.ripplescope.export.Exports;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * A project for scripts: the usual steps, with their defaults (docs/command-line.md). For progress,
 * cancelling and rarer options, give {@link #project} to the other classes of this package.
 */
public record Workbench(Project project) {

  /** The project in this folder. The first import creates it if need be. */
  public static Workbench at(Path folder) {
    return new Workbench(Project.at(folder));
  }

  /** Joins files into a new dataset. */
  public Result importFiles(String name, Path... files) {
    Imports.Outcome outcome =
        Imports.create(project, List.of(files), name, ImportOptions.DEFAULTS, Progress.NONE);
    return new Result(project, outcome.entries().getFirst());
  }

  /** Fits and stores a method; null is the analysis's default. */
  public Result run(Request request, @Nullable String method) {
    return new Result(project, Runs.run(project, request, method, Progress.NONE));
  }

  /** Scores these methods side by side, or else all that the analysis has. */
  public Result compare(Request request, String... methods) {
    Comparisons.Design design =
        new Comparisons.Design(Stream.of(methods).map(Candidate::parse).toList(), List.of(), 1);
    Entry entry = Comparisons.create(project, request, design);
    Comparisons.resume(project, entry, request.threads(), Progress.NONE);
    return new Result(project, entry);
  }

  /** What the project already holds under this name. */
  public Result named(String name) {
    return new Result(project, project.manifest().named(name));
  }

  /** A dataset, run or comparison, with its tables and figures. */
  public record Result(Project project, Entry entry) {

    public Report report() {
      return Figures.report(project, entry);
    }

    public Table table(String name) {
      if (Exports.find(report(), name) instanceof Table table) {
        return table;
      }
      throw InputException.of("library.not-a-table", name);
    }

    /** Writes a table or figure in the format of the file's extension. */
    public Path export(String item, Path file) {
      return new Destination(project, file, false)
          .item(Exports.find(report(), item), Progress.NONE);
    }
  }
}
