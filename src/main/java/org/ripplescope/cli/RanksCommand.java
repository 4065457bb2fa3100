package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.NetworkRuns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ranks")
final class RanksCommand extends ExportingCommand {
  @Parameters(index = "1", paramLabel = "RUN")
  private String name = "";

  @Parameters(index = "2..*", arity = "0..3", paramLabel = "MODEL")
  private List<String> models = new ArrayList<>();

  @Option(names = "--correlations")
  private boolean correlations;

  @Option(names = "--to", paramLabel = "FILE")
  private @Nullable Path to;

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Entry run = project.manifest().named(name);
    List<Entry> given = models.stream().map(project.manifest()::named).toList();
    Report report =
        terminal.track(
            progress ->
                Pseudonymiser.of(pseudonyms.options(), project, List.of(run), progress)
                    .report(NetworkRuns.ranks(project, run, given, progress)));
    Terminal.lines(report.answer()).forEach(terminal::tell);
    Table table = report.tables().get(correlations ? 1 : 0);
    if (to == null) {
      TableFiles.write(table, ',', terminal.out());
    } else {
      terminal.tell(Message.of("cli.wrote", destination(project, to).item(table, Progress.NONE)));
    }
  }
}
