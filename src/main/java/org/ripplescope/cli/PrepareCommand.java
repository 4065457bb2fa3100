package org.ripplescope.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.workbench.Preparation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "prepare")
final class PrepareCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "DATASET")
  private String dataset = "";

  @Option(names = "--name", required = true, paramLabel = "NEW")
  private String name = "";

  @Option(names = "--set", paramLabel = "KEY=VALUE")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Entry source = project.manifest().named(dataset);
    Entry entry =
        terminal.track(progress -> Preparation.prepare(project, source, name, settings, progress));
    terminal.print(entry);
  }
}
