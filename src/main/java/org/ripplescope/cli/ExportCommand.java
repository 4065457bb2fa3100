package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.TableFiles;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.DatasetFiles;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Exports;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.TopicBrowser;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export")
final class ExportCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "NAME")
  private String name = "";

  @Parameters(index = "2", arity = "0..1", paramLabel = "ITEM")
  private @Nullable String item;

  @Option(names = "--to", paramLabel = "PATH")
  private @Nullable Path to;

  @Option(names = "--about", paramLabel = "ID")
  private @Nullable String subject;

  @Option(names = "--topics", paramLabel = "N")
  private @Nullable Integer topics;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description =
          "A style setting for this export; 'ripplescope style PROJECT NAME ITEM' lists them.")
  private Map<String, String> style = new LinkedHashMap<>();

  ExportCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public void run() {
    Project project = terminal.open(folder);
    Entry entry = project.manifest().named(name);
    List<Path> files = terminal.track(progress -> export(project, entry, progress));
    files.forEach(file -> terminal.tell(Message.of("cli.wrote", file)));
  }

  private Report report(Project project, Entry entry, Progress progress) {
    if (subject != null) {
      return Runs.open(project, entry).about(subject, progress);
    }
    return topics == null
        ? Entries.report(project, entry)
        : TopicBrowser.of(project, entry, topics, progress).report();
  }

  private List<Path> export(Project project, Entry entry, Progress progress) {
    if (item == null
        && topics == null
        && to != null
        && DatasetFiles.extensions(entry).contains(Exports.extension(to))) {
      return DatasetFiles.write(project, entry, to, progress);
    }
    Report report = report(project, entry, progress);
    List<Item> items =
        Figures.styled(
            entry,
            report,
            item == null ? report.items() : List.of(Exports.find(report, item)),
            style);
    if (to == null) {
      Table table =
          new Report(List.of(), List.of(), items)
              .mainTable()
              .orElseThrow(() -> InputException.of("cli.figure-needs-file"));
      TableFiles.write(table, ',', terminal.out());
      return List.of();
    }
    String extension = Exports.extension(to);
    List<Item> fitting =
        items.stream()
            .filter(each -> Exports.extensions(each).contains(extension))
            // A figure's data is written only where no table can be meant.
            .filter(
                each ->
                    each instanceof Table
                        || item != null
                        || report.tables().isEmpty()
                        || !TableFiles.EXTENSIONS.contains(extension))
            .toList();
    // A folder's name may hold a dot, as in run-0.5, but data.json is meant to be a file.
    boolean unknown = item == null && fitting.isEmpty();
    if (unknown && extension.matches("[a-z]{2,7}")) {
      throw InputException.of(
          "cli.no-format",
          to,
          items.stream()
              .flatMap(each -> Exports.extensions(each).stream())
              .distinct()
              .collect(Collectors.joining(", ")));
    }
    if (extension.isEmpty() || unknown) {
      return Exports.folder(items, to, progress);
    }
    if (item == null
        && topics == null
        && entry.content() instanceof Content.StoredDataset
        && fitting.getFirst() instanceof Table) {
      throw InputException.of("cli.which-table", names(fitting));
    }
    // With no item named, a table's format means the main table; which figure is meant cannot be
    // told.
    if (item == null
        && fitting.size() > 1
        && fitting.getFirst() instanceof Figure first
        && !(first.plot() instanceof Panels)) {
      throw InputException.of("cli.which-figure", names(fitting));
    }
    return List.of(
        Exports.item(item == null ? fitting.getFirst() : items.getFirst(), to, progress));
  }

  private static String names(List<Item> items) {
    return items.stream().map(Item::name).collect(Collectors.joining(", "));
  }
}
