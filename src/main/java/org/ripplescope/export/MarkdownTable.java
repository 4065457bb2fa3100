package org.ripplescope.export;

import java.io.IOException;
import java.io.Writer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/** A table as the screen shows it, in GitHub's Markdown. No cell can act as markup. */
final class MarkdownTable {
  /** Emphasis, links, HTML, entities, formulas, citations, emoji codes and bare addresses. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>|~^&$@#{}]|:(?=[^\\s\\d])|(?<=(?i:www))\\.");

  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private MarkdownTable() {}

  static void write(Table table, Writer out, Progress progress) throws IOException {
    String title = escaped(table.title().format());
    String heading =
        (title.isEmpty() ? "" : "**" + title + "**<br>") + escaped(table.caption().format());
    if (!heading.isEmpty()) {
      out.write(heading.replaceFirst("<br>$", "") + "\n\n");
    }
    out.write(line(table, column -> escaped(column.heading().format())));
    out.write(line(table, column -> column instanceof Column.Numbers ? "---:" : "---"));
    for (int row = 0; row < table.rows(); row++) {
      progress.checkCancelled();
      int shown = row;
      out.write(line(table, column -> cell(column, shown)));
    }
  }

  private static String line(Table table, Function<Column, String> cell) {
    return table.columns().stream().map(cell).collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String cell(Column column, int row) {
    String text = escaped(column.display(row));
    return column.isBold(row) && !text.isEmpty() ? "**" + text + "**" : text;
  }

  private static String escaped(String text) {
    String plain = MARKUP.matcher(text.strip()).replaceAll("\\\\$0");
    return CONTROL.matcher(LINE_BREAK.matcher(plain).replaceAll("<br>")).replaceAll(" ");
  }
}
