package org.ripplescope.export;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ripplescope.render.font.TextWidth;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A table as the screen shows it, in LaTeX's booktabs style, to be {@code \input}. A short table
 * floats and shrinks to the line; a long one runs over pages. Long text wraps, and columns that do
 * not fit go on in a further part, which repeats the leading ones.
 */
final class LatexTable {
  private static final int MOST_FLOATING_LINES = 36;

  // Widths count digits. 76 small ones fill the narrowest usual line, that of the article class;
  // a float may have more, since it can shrink.
  private static final int PAGED_WIDTH = 76;
  private static final int FLOATING_WIDTH = 110;
  private static final int WIDEST_COLUMN = 32;
  private static final int GAP = 2;

  private static final Pattern LINE_BREAKS = Pattern.compile("\\R+");
  private static final Pattern EXPONENT = Pattern.compile("e-0*(\\d+)");

  private final Table table;
  private final Progress progress;
  private final LatexText text = new LatexText();

  private LatexTable(Table table, Progress progress) {
    this.table = table;
    this.progress = progress;
  }

  private record Measured(Column column, int width, boolean wraps) {
    String specification() {
      if (wraps) {
        return ">{\\raggedright\\arraybackslash}p{" + (width + 1) / 2 + "em}";
      }
      return column instanceof Column.Numbers ? "r" : "l";
    }
  }

  static void write(Table table, Writer out, Progress progress) throws IOException {
    new LatexTable(table, progress).write(out);
  }

  private void write(Writer out) throws IOException {
    int[] lines = new int[table.rows()];
    List<Measured> columns =
        table.columns().stream().map(column -> measure(column, lines)).toList();
    String caption = caption();
    long height = 0;
    for (int rowLines : lines) {
      height += rowLines;
    }
    List<List<Measured>> floating = parts(columns, FLOATING_WIDTH);
    boolean paged = (height + 3) * floating.size() > MOST_FLOATING_LINES;
    out.write(requirements(paged, columns.stream().anyMatch(Measured::wraps)));
    if (paged) {
      paged(parts(columns, PAGED_WIDTH), caption, out);
    } else {
      floating(floating, caption, out);
    }
  }

  /** Also raises each row's count of lines, and has {@link #text} see every cell. */
  private Measured measure(Column column, int[] lines) {
    text.of(column.heading().format());
    int widest = 0;
    boolean broken = false;
    for (int row = 0; row < lines.length; row++) {
      progress.checkCancelled();
      String cell = column.display(row).strip();
      boolean number = column instanceof Column.Numbers;
      if (!number) {
        text.of(cell);
      }
      int needed = 0;
      for (String line : number ? new String[] {cell} : LINE_BREAKS.split(cell, -1)) {
        int width = TextWidth.cells(line);
        widest = Math.max(widest, width);
        broken |= needed > 0;
        needed += 1 + (width - 1) / WIDEST_COLUMN;
      }
      lines[row] = Math.max(lines[row], needed);
    }
    widest = Math.max(widest, TextWidth.cells(column.heading().format()));
    return new Measured(column, Math.min(widest, WIDEST_COLUMN), broken || widest > WIDEST_COLUMN);
  }

  private static List<List<Measured>> parts(List<Measured> columns, int room) {
    boolean named = columns.size() > 1 && columns.get(1).column() instanceof Column.Text;
    int keys = named && width(columns.subList(0, 2)) <= room / 2 ? 2 : 1;
    List<List<Measured>> parts = new ArrayList<>();
    parts.add(new ArrayList<>(columns.subList(0, keys)));
    for (Measured column : columns.subList(keys, columns.size())) {
      if (parts.getLast().size() > keys && width(parts.getLast()) + column.width() > room) {
        parts.add(new ArrayList<>(columns.subList(0, keys)));
      }
      parts.getLast().add(column);
    }
    return parts;
  }

  private static int width(List<Measured> columns) {
    return columns.stream().mapToInt(column -> column.width() + GAP).sum();
  }

  private String caption() {
    Message caption = table.caption();
    String title = text.of(table.title().format());
    String whole =
        caption.format().isBlank() || title.isEmpty()
            ? title + text.of(caption.format())
            : text.of(Message.of("export.latex.caption", table.title(), caption).format());
    return "\\caption[{%s}]{%s}\\label{tab:%s}"
        .formatted(title, whole, table.name().replaceAll("[^\\w-]", "-"));
  }

  /** A comment that lists the preamble, and then the macros that the cells use. */
  private String requirements(boolean paged, boolean wraps) {
    List<String> lines = new ArrayList<>();
    lines.add(
        Message.of(text.needs().isEmpty() ? "export.latex.needs" : "export.latex.needs-xelatex")
            .format());
    lines.add(
        "  \\usepackage{booktabs,"
            + (paged ? "longtable" : "graphicx")
            + (wraps ? ",array}" : "}"));
    for (LatexText.Need need : text.needs()) {
      lines.add(
          switch (need) {
            case CHINESE -> "  \\usepackage{xeCJK}";
            case LETTERS ->
                Message.of(
                        "export.latex.letters", "\\usepackage{fontspec}\\setmainfont{DejaVu Serif}")
                    .format();
            case SYMBOLS ->
                Message.of(
                        "export.latex.symbols",
                        "\\usepackage{fontspec}\\newfontfamily\\symbolfont{Symbola}")
                    .format();
          });
    }
    if (paged) {
      lines.add(Message.of("export.latex.paged").format());
    }
    return lines.stream().map(line -> "% " + line + "\n").collect(Collectors.joining())
        + (text.needs().contains(LatexText.Need.SYMBOLS) ? LatexText.SYMBOL_MACROS : "");
  }

  private void floating(List<List<Measured>> parts, String caption, Writer out) throws IOException {
    out.write(
        "\\begin{table}[htbp]\n\\centering\\small\\setlength{\\tabcolsep}{4pt}\n" + caption + "\n");
    for (List<Measured> part : parts) {
      out.write(
          "\\smallskip\n\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n");
      out.write("\\begin{tabular}" + specification(part) + head(part));
      body(part, out);
      out.write("\\bottomrule\n\\end{tabular}}\\par\n");
    }
    out.write("\\end{table}\n");
  }

  private void paged(List<List<Measured>> parts, String caption, Writer out) throws IOException {
    out.write("\\begingroup\\footnotesize\\setlength{\\tabcolsep}{4pt}\n");
    for (int p = 0; p < parts.size(); p++) {
      List<Measured> part = parts.get(p);
      // Every longtable takes a number, but the parts are one table.
      out.write(p == 0 ? "" : "\\addtocounter{table}{-1}\n");
      out.write("\\begin{longtable}" + specification(part));
      out.write(p == 0 ? caption + "\\\\\n" + head(part) + "\\endfirsthead\n" : "");
      out.write(head(part) + "\\endhead\n\\bottomrule\n\\endfoot\n");
      body(part, out);
      out.write("\\end{longtable}\n");
    }
    out.write("\\endgroup\n");
  }

  private static String specification(List<Measured> part) {
    return part.stream()
        .map(Measured::specification)
        .collect(Collectors.joining("", "{@{}", "@{}}\n"));
  }

  private String head(List<Measured> part) {
    return "\\toprule\n" + line(part, column -> text.of(column.heading().format())) + "\\midrule\n";
  }

  private void body(List<Measured> part, Writer out) throws IOException {
    for (int row = 0; row < table.rows(); row++) {
      progress.checkCancelled();
      int shown = row;
      out.write(line(part, column -> cell(column, shown)));
    }
  }

  private static String line(List<Measured> part, Function<Column, String> cell) {
    return part.stream()
        .map(Measured::column)
        .map(cell)
        .collect(Collectors.joining(" & ", "", " \\\\\n"));
  }

  private String cell(Column column, int row) {
    if (!(column instanceof Column.Numbers)) {
      return text.of(column.display(row));
    }
    String number = column.display(row).replace("±", "\\textpm{}").replace("Infinity", "$\\infty$");
    if (number.contains("e-")) {
      number = EXPONENT.matcher(number).replaceAll("\\$\\\\times10^{-$1}\\$");
    }
    if (number.startsWith("-")) {
      number = "\\textminus{}" + number.substring(1);
    }
    return column.isBold(row) ? "\\textbf{" + number + "}" : number;
  }
}
