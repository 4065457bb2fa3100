package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.ImportReport.Skipped;
import org.ripplescope.report.Column.Role;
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
                          first.getValue().detail().marked(Message.Mark.QUOTATION))
                      .marked(Message.Mark.IMPERSONAL));
            });
    return causes;
  }

  /**
   * @param suffix tells the tables of a later import from those of the first
   */
  static Report of(ImportReport report, String suffix) {
    List<Item> items = new ArrayList<>();
    items.add(
        Table.over("imports.column", report.tables())
            .text("file", Role.TEXT, ImportReport.Table::name)
            .phrase("format", Role.TEXT, ImportReport.Table::format)
            .phrase(
                "table",
                Role.KEYWORD,
                file -> Message.titled(Names.of(file.kind()), file.kind().label()))
            .count("rows", ImportReport.Table::rows)
            .count("kept", ImportReport.Table::kept)
            .count("duplicates", ImportReport.Table::duplicates)
            .count("skipped", file -> file.skipped().size())
            .build("import-files" + suffix, Message.of("imports.files"), summary(report)));
    List<Map.Entry<String, Skipped>> rows = skipped(report);
    if (!rows.isEmpty()) {
      items.add(
          Table.over("imports.column", rows)
              .text("file", Role.TEXT, Map.Entry::getKey)
              .count("line", row -> row.getValue().line())
              .text("cause", Role.KEYWORD, row -> Names.of(row.getValue().cause()))
              .phrase(
                  "detail",
                  Role.QUOTATION,
                  row -> row.getValue().detail().marked(Message.Mark.QUOTATION))
              .build("import-skipped" + suffix, "imports.skipped"));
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
}
