package org.ripplescope.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.Exports;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.workbench.Runs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "predict")
final class PredictCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "RUN")
  private String name = "";

  @Option(names = "--dataset", paramLabel = "D")
  private List<String> datasets = new ArrayList<>();

  @Option(names = "--top", paramLabel = "K")
  private int top = 10;

  @Option(names = "--table", paramLabel = "TABLE")
  private @Nullable String table;

  @Mixin private final PseudonymFlags pseudonyms = new PseudonymFlags();

  @Override
  public void run() {
    if (top < 1) {
      throw InputException.of("cli.top", top);
    }
    Project project = terminal.open(folder);
    Entry entry = project.manifest().named(name);
    Report report =
        terminal.track(
            progress ->
                Pseudonymiser.of(pseudonyms.options(), project, List.of(entry), progress)
                    .report(Runs.predict(project, entry, datasets, top, progress)));
    Report chosen = table == null ? report : Report.of(Exports.find(report, table));
    chosen.mainTable().ifPresent(rows -> TableFiles.write(rows, ',', terminal.out()));
    report.notes().forEach(terminal::tell);
  }
}
