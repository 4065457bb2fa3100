package org.ripplescope.cli;

import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Runs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "run")
final class RunCommand extends AnalysisCommand {
  @Option(names = "--method", paramLabel = "M")
  private @Nullable String method;

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Entry entry = terminal.track(progress -> Runs.run(project, request(), method, progress));
    terminal.printHead(Entries.report(project, entry));
    terminal.tellStored(entry);
  }
}
