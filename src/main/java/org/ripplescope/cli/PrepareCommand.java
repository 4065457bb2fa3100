package org.ripplescope.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Preparation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "prepare",
    description = "Derive a new dataset by filtering another or labelling its sentiment.")
final class PrepareCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "DATASET", description = "The dataset to filter.")
  private String dataset = "";

  @Option(
      names = "--name",
      required = true,
      paramLabel = "NEW",
      description = "The name of the new dataset.")
  private String name = "";

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A filter or a source of labels; 'ripplescope methods prepare' lists them.")
  private Map<String, String> settings = new LinkedHashMap<>();

  PrepareCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Entry source = project.manifest().named(dataset);
    Entry entry =
        terminal.track(progress -> Preparation.prepare(project, source, name, settings, progress));
    terminal.print(Message.of("cli.pair", entry.name(), Entries.summary(entry)));
  }
}
