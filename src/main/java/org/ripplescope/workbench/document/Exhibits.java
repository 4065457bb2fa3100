package org.ripplescope.workbench.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.option.Option;
import org.ripplescope.render.font.TextWidth;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.document.Document.Block;
import org.ripplescope.workbench.document.Document.GridColumn;

/** Turns answers, tables and figures into the numbered blocks of one document, under its naming. */
final class Exhibits {
  private static final int LONGEST_CELL = 200;
  private static final int WIDEST_CELL = 44;

  private final Pseudonymiser naming;
  private int tables;
  private int figures;

  Exhibits(Pseudonymiser naming) {
    this.naming = naming;
  }

  static byte[] png(Figure figure, int dpi, Progress progress) {
    return FigureFiles.bytes(
        styled(figure, StyleSettings.DPI, Integer.toString(dpi)), "png", progress);
  }

  /** The doubts, the finding, and a row for each headline number. */
  List<Block> answer(Answer real) {
    Answer answer = naming.answer(real);
    List<Block> blocks = new ArrayList<>();
    for (Message sentence : answer.sentences()) {
      blocks.add(
          new Document.Paragraph(
              answer.doubts().contains(sentence) ? Document.Style.DOUBT : Document.Style.FINDING,
              sentence.format()));
    }
    List<Headline> numbers = answer.headlines();
    if (!numbers.isEmpty()) {
      blocks.add(
          new Document.Grid(
              null,
              List.of(
                  GridColumn.of(false, numbers.stream().map(number -> number.label().format())),
                  GridColumn.of(true, numbers.stream().map(number -> number.value().format())),
                  GridColumn.of(false, numbers.stream().map(Exhibits::details)))));
    }
    return blocks;
  }

  List<Block> facts(List<Report.Fact> real) {
    List<Report.Fact> facts = naming.report(Report.ofFacts(real)).facts();
    return facts.isEmpty()
        ? List.of()
        : List.of(
            new Document.Grid(
                null,
                List.of(
                    GridColumn.of(false, facts.stream().map(fact -> fact.label().format())),
                    GridColumn.of(false, facts.stream().map(fact -> fact.value().format())))));
  }

  Block figure(Figure real) {
    Figure figure = naming.figure(real);
    Document.Caption caption =
        caption(
            Message.of("dossier.figure", ++figures), StyleSettings.title(figure), figure.caption());
    // The caption has the title. Panels keep theirs, which tell them apart.
    return new Document.Picture(
        caption,
        figure.plot() instanceof Panels
            ? figure
            : styled(figure, StyleSettings.SHOW_TITLE, "false"));
  }

  /**
   * The first rows of a table.
   *
   * @param whole how many rows they are of
   * @param columns by name; none for all that have a value
   */
  Block table(Table head, int whole, List<String> columns) {
    Table table = naming.table(head);
    // By place, since a column's name can be a user's.
    List<String> names = head.columns().stream().map(Column::name).toList();
    List<Column> shown =
        columns.isEmpty()
            ? table.columns().stream()
                .filter(column -> column.anyPresent() || column.equals(table.columns().getFirst()))
                .toList()
            : columns.stream().map(name -> table.columns().get(names.indexOf(name))).toList();
    Message caption =
        whole > head.rows()
            ? Message.of(
                "dossier.then",
                table.caption(),
                Message.of("dossier.table.cut", head.rows(), whole))
            : table.caption();
    return new Document.Grid(
        caption(Message.of("dossier.table", ++tables), table.title(), caption),
        shown.stream().map(Exhibits::column).toList());
  }

  private static String details(Headline number) {
    return number.details().stream().map(Message::format).collect(Collectors.joining(" · "));
  }

  private static GridColumn column(Column column) {
    return new GridColumn(
        column.heading().format(),
        column.help().format(),
        column.isNumeric(),
        IntStream.range(0, column.size())
            .mapToObj(row -> TextWidth.shortened(column.display(row), LONGEST_CELL))
            .toList(),
        IntStream.range(0, column.size())
            .filter(column::isBold)
            .boxed()
            .collect(Collectors.toSet()),
        WIDEST_CELL);
  }

  private static Document.Caption caption(Message number, Message title, Message text) {
    return new Document.Caption(
        title.format().isEmpty()
            ? number.format()
            : number + " " + Message.of("dossier.sentence", title),
        text.format());
  }

  private static Figure styled(Figure figure, Option<?> setting, String value) {
    Map<String, String> style = new HashMap<>(figure.style());
    style.put(setting.name(), value);
    return figure.withStyle(style);
  }
}
