package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.ImportReport.Skipped;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** An import's report as the user reads it. */
public final class ImportAccount {
  private ImportAccount() {}

  /** How many rows were kept, repeated and skipped. */
  public static Message summary(ImportReport report) {
    int skipped = report.tables().stream().mapToInt(table -> table.skipped().size()).sum();
    return Message.of(
        "imports.summary",
        report.kept() + report.duplicates() + skipped,
        report.kept(),
        report.duplicates(),
        skipped);
  }

  /** For each cause, how many rows it skipped and the first of them. */
  public static List<Message> causes(ImportReport report) {
    List<Map.Entry<String, Skipped>> rows = skipped(report);
    List<Message> causes = new ArrayList<>();
    report
        .skipped()
        .forEach(
            (cause, count) -> {
              Map.Entry<String, Skipped> first =
                  rows.stream()
                      .filter(row -> row.getValue().cause() == cause)
                      .findFirst()
                      .orElseThrow();
              causes.add(
                  Message.of(
                      "imports.cause",
                      count,
                      first.getKey(),
                      Integer.toString(first.getValue().line()),
                      first.getValue().detail()));
            });
    return causes;
  }

  /**
   * @param suffix tells the tables of a later import from those of the first
   */
  static Report of(ImportReport report, String suffix) {
    List<Item> items = new ArrayList<>();
    List<ImportReport.Table> files = report.tables();
    items.add(
        new Table(
            "import-files" + suffix,
            Message.of("imports.files"),
            summary(report),
            List.of(
                words("file", files, ImportReport.Table::name),
                worded("format", files, ImportReport.Table::format),
                Column.words(
                    "table",
                    help("table"),
                    Texts.generate(files.size(), row -> Names.of(files.get(row).kind()))
                        .shownAs(files.stream().map(table -> table.kind().label()).toList())),
                wholes("rows", files, ImportReport.Table::rows),
                wholes("kept", files, ImportReport.Table::kept),
                wholes("duplicates", files, ImportReport.Table::duplicates),
                wholes("skipped", files, table -> table.skipped().size()))));
    List<Map.Entry<String, Skipped>> rows = skipped(report);
    if (!rows.isEmpty()) {
      items.add(
          new Table(
              "import-skipped" + suffix,
              Message.of("imports.skipped"),
              Message.of("imports.skipped.caption"),
              List.of(
                  words("file", rows, Map.Entry::getKey),
                  wholes("line", rows, row -> row.getValue().line()),
                  words("cause", rows, row -> Names.of(row.getValue().cause())),
                  worded("detail", rows, row -> row.getValue().detail()))));
    }
    List<Message> notes = new ArrayList<>(causes(report));
    notes.addAll(report.notes());
    return new Report(List.of(), notes, items);
  }

  private static List<Map.Entry<String, Skipped>> skipped(ImportReport report) {
    return report.tables().stream()
        .flatMap(table -> table.skipped().stream().map(row -> Map.entry(table.name(), row)))
        .toList();
  }

  private static <T> Column words(String name, List<T> rows, Function<T, String> cell) {
    return Column.words(
        name, help(name), Texts.generate(rows.size(), row -> cell.apply(rows.get(row))));
  }

  private static <T> Column worded(String name, List<T> rows, Function<T, Message> cell) {
    return Column.words(name, help(name), Texts.worded(rows.stream().map(cell).toList()));
  }

  private static Message help(String column) {
    return Message.of("imports.column." + column);
  }

  private static <T> Column wholes(String name, List<T> rows, ToIntFunction<T> cell) {
    return Column.wholes(
        name, help(name), Ints.generate(rows.size(), row -> cell.applyAsInt(rows.get(row))));
  }
}
