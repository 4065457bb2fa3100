package org.ripplescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.experiment.Cluster;
import org.ripplescope.experiment.LocalRunner;
import org.ripplescope.experiment.Runner;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "compare")
final class CompareCommand extends AnalysisCommand {
  @Option(names = "--methods", split = ",", paramLabel = "M")
  private List<String> methods = new ArrayList<>();

  @Option(names = "--sweep", paramLabel = "KEY=V1,V2")
  private List<String> sweeps = new ArrayList<>();

  @Option(names = "--repeats", paramLabel = "N")
  private int repeats = 1;

  @Option(names = "--resume")
  private boolean resume;

  @Option(names = "--estimate")
  private boolean estimate;

  @Option(names = "--spark", paramLabel = "MASTER_URL")
  private @Nullable String spark;

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Request request = request();
    Comparisons.Design design =
        new Comparisons.Design(
            methods.stream().map(Candidate::parse).toList(),
            sweeps.stream().map(Sweep::parse).toList(),
            repeats);
    Runner runner = spark == null ? new LocalRunner() : Cluster.installed().at(spark);
    Entry entry =
        (resume ? Comparisons.find(project, request, design) : Optional.<Entry>empty())
            .orElseGet(
                () ->
                    spark == null
                        ? Comparisons.create(project, request, design)
                        : Comparisons.createForCluster(project, request, design));
    if (estimate) {
      terminal.print(
          terminal
              .track(progress -> Comparisons.estimate(project, entry, request.threads(), progress))
              .describe());
      terminal.tell(Message.of("cli.stored", entry.name(), Entries.summary(project, entry)));
      return;
    }
    Report report =
        terminal.track(
            progress ->
                Parallel.withThreads(
                    request.threads(), () -> Comparisons.resume(project, entry, runner, progress)));
    Terminal.lines(report.answer()).forEach(terminal::tell);
    report.mainTable().ifPresent(table -> terminal.print(table, table.rows()));
    report.notes().forEach(terminal::tell);
    terminal.tellStored(entry);
  }
}
