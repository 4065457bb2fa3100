package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Imports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Join files into a dataset, creating the project if need be.")
final class ImportCommand extends ProjectCommand {
  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files or folders.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "DATASET",
      description = "The dataset's name (default: from the first file).")
  private @Nullable String name;

  @Option(names = "--json", description = "Print the counts as JSON.")
  private boolean json;

  ImportCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public void run() {
    Project project = Project.at(folder);
    Entry entry =
        terminal.track(
            progress -> Imports.files(project, files, name, ImportOptions.DEFAULTS, progress));
    if (json) {
      Json.print(terminal, Json.of(entry));
    } else {
      terminal.print(Message.of("cli.pair", entry.name(), Entries.summary(entry)));
    }
  }
}
