package org.ripplescope.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.Exports;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Runs;
import picocli.CommandLine.Option;

/** What the commands that name a figure have in common. */
abstract class FigureCommand extends ProjectCommand {
  @Option(names = "--set", paramLabel = "KEY=VALUE")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(names = "--about", paramLabel = "ID")
  private @Nullable String subject;

  /** The entry's report, or what it has to say about the subject. */
  Report report(Project project, Entry entry) {
    String about = subject;
    return terminal.track(
        progress ->
            about == null
                ? Entries.report(project, entry)
                : Runs.open(project, entry).about(about, progress));
  }

  static Figure figure(Report report, String name) {
    if (Exports.find(report, name) instanceof Figure figure) {
      return figure;
    }
    throw InputException.of(
        "style.error.table",
        name,
        report.figures().stream().map(Figure::name).collect(Collectors.joining(", ")));
  }
}
