package org.ripplescope.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Generation;
import org.ripplescope.workbench.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate")
final class GenerateCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "KIND")
  private String kind = "";

  @Option(names = "--set", paramLabel = "KEY=VALUE")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(names = "--seed", paramLabel = "N")
  private long seed = Request.DEFAULT_SEED;

  @Option(names = "--name", paramLabel = "NEW")
  private @Nullable String name;

  @Option(names = "--run")
  private boolean run;

  @Override
  public void run() {
    Generator generator = Studies.generator(kind);
    Project project = Project.at(folder);
    Entry data =
        terminal.track(
            progress -> Generation.generate(project, generator, settings, seed, name, progress));
    terminal.print(data);
    data.as(Content.StoredDataset.class).steps().forEach(terminal::tell);
    if (run) {
      for (Entry entry :
          terminal.track(progress -> Generation.runAll(project, generator, data, progress))) {
        Entries.report(project, entry).facts().stream()
            .limit(1)
            .map(fact -> Message.of("cli.pair", fact.label(), fact.value()))
            .forEach(fact -> terminal.print(Message.of("cli.pair", entry.name(), fact)));
      }
    }
  }
}
