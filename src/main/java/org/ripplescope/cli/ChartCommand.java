package org.ripplescope.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.chart.TableChart;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Charts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "chart")
final class ChartCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "ENTRY")
  private String entry = "";

  @Parameters(index = "2", paramLabel = "TABLE")
  private String table = "";

  @Option(names = "--name", paramLabel = "NAME")
  private @Nullable String name;

  @Option(names = "--set", paramLabel = "KEY=VALUE")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Entry source = project.manifest().named(entry);
    String called = Objects.requireNonNullElse(name, project.manifest().freeName(table + "-chart"));
    project.manifest().checkFree(called);
    TableChart chart =
        terminal.track(
            progress -> TableChart.of(Charts.rows(project, source, table), settings, progress));
    terminal.print(Charts.save(project, null, called, source, table, chart));
    terminal.print(
        Message.text(
            chart.settings().entrySet().stream()
                .map(Object::toString)
                .collect(Collectors.joining("  "))));
    terminal.print(chart.figure().caption());
  }
}
