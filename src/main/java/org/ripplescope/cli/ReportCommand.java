package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.workbench.document.Documents;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report")
@SuppressWarnings("NullAway.Init") // picocli sets required options before it runs a command.
final class ReportCommand extends ExportingCommand {
  @Parameters(index = "1..*", paramLabel = "NAME")
  private List<String> names = new ArrayList<>();

  @Option(names = "--to", required = true, paramLabel = "FILE")
  private Path to;

  @Option(names = "--all")
  private boolean all;

  @Override
  public void run() {
    Project project = terminal.open(folder);
    List<Entry> entries = names.stream().map(project.manifest()::named).distinct().toList();
    Path file =
        terminal.track(
            progress ->
                Documents.write(
                    project,
                    new Documents.Scope(entries, all),
                    pseudonyms.options(),
                    destination(project, to),
                    terminal::tell,
                    progress));
    terminal.tellWrote(file);
  }
}
