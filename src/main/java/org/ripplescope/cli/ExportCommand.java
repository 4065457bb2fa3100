package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.Exports;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.topics.TopicBrowser;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.DatasetFiles;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.document.Documents;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export")
final class ExportCommand extends ExportingCommand {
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

  @Option(names = "--set", paramLabel = "KEY=VALUE")
  private Map<String, String> style = new LinkedHashMap<>();

  @Option(names = "--rows", paramLabel = "N")
  private @Nullable Integer rows;

  @Option(names = "--columns", split = ",", paramLabel = "COLUMN")
  private List<String> columns = new ArrayList<>();

  private Pseudonymiser naming = Pseudonymiser.REAL;

  @Override
  public void run() {
    if (rows != null && rows < 1) {
      throw InputException.of("export.rows", rows);
    }
    Project project = terminal.open(folder);
    Entry entry = project.manifest().named(name);
    List<Path> files = terminal.track(progress -> export(project, entry, progress));
    files.forEach(terminal::tellWrote);
    naming.withheld().ifPresent(terminal::tell);
  }

  private List<Path> export(Project project, Entry entry, Progress progress) {
    boolean whole = item == null && subject == null && topics == null && !isPart();
    if (to != null && Documents.EXTENSIONS.contains(Exports.extension(to))) {
      if (!whole || !style.isEmpty()) {
        throw InputException.of("export.report-is-whole");
      }
      return List.of(
          Documents.write(
              project,
              new Documents.Scope(List.of(entry), true),
              pseudonyms.options(),
              destination(project, to),
              terminal::tell,
              progress));
    }
    naming = Pseudonymiser.of(pseudonyms.options(), project, List.of(entry), progress);
    if (whole && to != null && DatasetFiles.extensions(entry).contains(Exports.extension(to))) {
      return DatasetFiles.write(
          project, restyled(project, entry), naming, destination(project, to), progress);
    }
    Report report = report(project, entry, progress);
    List<Item> items =
        Figures.styled(
            entry,
            report,
            item == null ? report.items() : List.of(Exports.find(report, item)),
            style);
    if (to == null) {
      Item table =
          items.stream()
              .filter(Table.class::isInstance)
              .findFirst()
              .orElseThrow(() -> InputException.of("cli.figure-needs-file"));
      TableFiles.write((Table) part(table), ',', terminal.out());
      return List.of();
    }
    Optional<Item> single = meant(entry, items, to);
    if (single.isPresent()) {
      return List.of(destination(project, to).item(part(single.get()), progress));
    }
    if (isPart() && items.size() > 1) {
      throw InputException.of("export.not-a-table");
    }
    return destination(project, to).folder(items.stream().map(this::part).toList(), progress);
  }

  /** The entry as if the settings of this command were stored. */
  private Entry restyled(Project project, Entry entry) {
    if (style.isEmpty()) {
      return entry;
    }
    Report report = Entries.report(project, entry);
    Map<String, Map<String, String>> styles = new HashMap<>();
    Figures.restyled(entry, new Styling(report.tables()), report.figures(), style)
        .forEach((figure, styled) -> styles.put(figure, styled.style()));
    return entry.withStyles(styles);
  }

  private Report report(Project project, Entry entry, Progress progress) {
    if (subject != null) {
      return Runs.open(project, entry).about(subject, progress);
    }
    return topics == null
        ? Entries.report(project, entry)
        : Datasets.topics(
                project, entry, Map.of(TopicBrowser.COUNT.name(), topics.toString()), progress)
            .report();
  }

  /** The one item that a path stands for; empty where it is a folder for all of them. */
  private Optional<Item> meant(Entry entry, List<Item> items, Path path) {
    String extension = Exports.extension(path);
    if (extension.isEmpty() || item != null) {
      return items.stream().findFirst().filter(_ -> !extension.isEmpty());
    }
    // A figure's data is written only where no table can be meant.
    boolean tables =
        TableFiles.EXTENSIONS.contains(extension)
            && items.stream().anyMatch(Table.class::isInstance);
    // Nor is a table written as PDF where a figure can be meant.
    boolean figures =
        FigureFiles.EXTENSIONS.contains(extension)
            && items.stream().anyMatch(Figure.class::isInstance);
    List<Item> fitting =
        items.stream()
            .filter(
                each ->
                    Exports.extensions(each).contains(extension)
                        && (each instanceof Table ? !figures : !tables))
            .toList();
    if (fitting.isEmpty()) {
      // A folder's name may hold a dot, as in run-0.5, but data.json is meant to be a file.
      if (extension.matches("[a-z]{2,7}")) {
        Stream<String> formats = items.stream().flatMap(each -> Exports.extensions(each).stream());
        throw InputException.of(
            "cli.no-format",
            path,
            Stream.concat(formats, Documents.EXTENSIONS.stream())
                .distinct()
                .collect(Collectors.joining(", ")));
      }
      return Optional.empty();
    }
    Item first = fitting.getFirst();
    String names = fitting.stream().map(Item::name).collect(Collectors.joining(", "));
    if (first instanceof Table
        && topics == null
        && entry.content() instanceof Content.StoredDataset) {
      throw InputException.of("cli.which-table", names);
    }
    // A table's format means the main table, but which figure is meant cannot be told.
    if (fitting.size() > 1
        && first instanceof Figure figure
        && !(figure.plot() instanceof Panels)) {
      throw InputException.of("cli.which-figure", names);
    }
    return Optional.of(first);
  }

  private boolean isPart() {
    return rows != null || !columns.isEmpty();
  }

  /** The item under its naming, with only the rows and columns that were asked for. */
  private Item part(Item whole) {
    if (!isPart()) {
      return naming.item(whole);
    }
    if (!(whole instanceof Table table)) {
      throw InputException.of("export.not-a-table");
    }
    List<String> names = table.columns().stream().map(Column::name).toList();
    Table named = naming.table(rows == null ? table : table.head(rows));
    List<Column> chosen = new ArrayList<>();
    for (String column : columns) {
      if (!names.contains(column)) {
        throw InputException.of("export.no-column", table.name(), column, String.join(", ", names));
      }
      chosen.add(named.columns().get(names.indexOf(column)));
    }
    return chosen.isEmpty() ? named : named.with(chosen);
  }
}
