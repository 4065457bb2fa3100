package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.Exports;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.InfluenceChanges;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "changes")
final class ChangesCommand extends ExportingCommand {
  @Parameters(index = "1", paramLabel = "RUN")
  private String name = "";

  @Parameters(index = "2", arity = "0..1", paramLabel = "OTHER")
  private @Nullable String other;

  @Option(names = "--at", paramLabel = "TIME")
  private @Nullable String time;

  @Option(names = "--by", paramLabel = "COLUMN")
  private @Nullable String column;

  @Option(names = "--to", paramLabel = "FILE")
  private @Nullable Path to;

  @Override
  public void run() {
    if (Stream.of(other, time, column).filter(Objects::nonNull).count() > 1) {
      throw InputException.of("changes.one-way");
    }
    Project project = terminal.open(folder);
    List<Entry> runs =
        (other == null ? Stream.of(name) : Stream.of(name, other))
            .map(project.manifest()::named)
            .toList();
    Report report =
        terminal.track(
            progress ->
                Pseudonymiser.of(pseudonyms.options(), project, runs, progress)
                    .report(changes(project, runs, progress)));
    Terminal.lines(report.answer()).forEach(terminal::tell);
    Table table = report.mainTable().orElseThrow();
    if (to == null) {
      TableFiles.write(table, ',', terminal.out());
    } else {
      boolean rows = Exports.extensions(table).contains(Exports.extension(to));
      Item item = rows ? table : report.figures().getFirst();
      terminal.tellWrote(destination(project, to).item(item, Progress.NONE));
    }
  }

  private Report changes(Project project, List<Entry> runs, Progress progress) {
    InfluenceChanges first = InfluenceChanges.of(project, runs.getFirst(), progress);
    if (runs.size() > 1) {
      return first.against(InfluenceChanges.of(project, runs.getLast(), progress), progress);
    }
    return column != null
        ? first.by(column, progress)
        : first.at(Objects.requireNonNullElse(time, ""), progress);
  }
}
