package org.ripplescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Readiness;
import org.ripplescope.workbench.Samples;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "info")
final class InfoCommand extends ProjectCommand {
  @Parameters(index = "1", arity = "0..1", paramLabel = "NAME")
  private @Nullable String name;

  @Option(names = "--json")
  private boolean json;

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Manifest manifest = project.manifest();
    if (json) {
      Json.print(terminal, name == null ? Json.of(manifest) : Json.of(manifest.named(name)));
    } else if (name == null) {
      list(project, manifest);
    } else {
      describe(project, manifest.named(name));
    }
  }

  private void list(Project project, Manifest manifest) {
    if (!manifest.description().isEmpty()) {
      terminal.print(Message.text(Samples.description(project, manifest)));
    }
    if (manifest.entries().isEmpty()) {
      terminal.tell(Message.of("cli.empty"));
    }
    terminal.printAligned(
        manifest.entries().stream()
            .map(
                e ->
                    List.of(
                        e.name(),
                        Content.label(e.content().getClass()).format(),
                        Entries.summary(project, e).format()))
            .toList());
  }

  private void describe(Project project, Entry entry) {
    terminal.print(entry);
    Report report = Entries.report(project, entry);
    Terminal.lines(report.answer()).forEach(terminal::print);
    List<List<String>> lines = new ArrayList<>();
    BiConsumer<Message, Object> line =
        (label, value) -> lines.add(List.of(label.format(), value.toString()));
    report.facts().forEach(fact -> line.accept(fact.label(), fact.value()));
    if (entry.content() instanceof Content.Result result) {
      Entries.provenance(result).forEach(line);
    }
    if (entry.content() instanceof Content.StoredDataset stored) {
      stored.steps().forEach(step -> line.accept(Message.of("cli.step"), step));
      for (Readiness ready : Readiness.of(project, entry)) {
        line.accept(
            Message.text(ready.study().id()), ready.cause().orElse(Message.of("cli.ready")));
      }
    }
    line.accept(
        Message.of("cli.items"),
        report.items().stream().map(Item::name).collect(Collectors.joining(", ")));
    terminal.printAligned(lines);
    report.notes().forEach(terminal::print);
  }
}
