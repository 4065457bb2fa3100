package org.ripplescope.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.coding.LabelledDataset;
import org.ripplescope.task.InputException;
import org.ripplescope.workbench.Codings;
import org.ripplescope.workbench.Entries;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "code")
final class CodeCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "RUN")
  private String name = "";

  @Parameters(index = "2", arity = "0..1", paramLabel = "FILE")
  private @Nullable Path file;

  @Option(names = "--second")
  private boolean second;

  @Option(names = "--replace")
  private boolean replace;

  @Option(names = "--label-rest", paramLabel = "NEW")
  private @Nullable String dataset;

  @Option(names = "--column", paramLabel = "COLUMN")
  private String column = LabelledDataset.USUAL_COLUMN;

  @Override
  public void run() {
    Path labels = file;
    String labelled = dataset;
    if (labels == null && labelled == null) {
      throw InputException.of("coding.command.nothing");
    }
    Project project = terminal.open(folder);
    Entry run = project.manifest().named(name);
    if (labelled != null) {
      project.manifest().checkFree(labelled);
    }
    if (labels != null) {
      Entry changed =
          terminal.track(progress -> Codings.read(project, run, labels, second, replace, progress));
      terminal.printHead(Entries.report(project, changed));
      terminal.tellStored(changed);
    }
    if (labelled != null) {
      Entry made =
          terminal.track(progress -> Codings.labelRest(project, run, labelled, column, progress));
      terminal.tell(made.as(Content.StoredDataset.class).steps().getLast());
      terminal.tellStored(made);
    }
  }
}
