package org.ripplescope.workbench.document;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.font.TextWidth;
import org.ripplescope.report.Figure;

/**
 * A report as it reads, whatever its format. All its text is final: worded, and under its naming.
 */
record Document(String title, List<Block> blocks, String footer) {
  sealed interface Block {}

  /** Level 1 is the document's title. */
  record Heading(int level, String text) implements Block {}

  /** The name of each is a class of the page's style sheet and a style of the Word file. */
  enum Style {
    TEXT,
    SUMMARY,
    FINDING,
    DOUBT,
    NOTE,
    METHODS,
    SHELL,
    REFERENCE
  }

  record Paragraph(Style style, String text) implements Block {}

  /** Lines to be copied as they are; {@code kind} is the shell's name, or "bibtex". */
  record Code(String kind, String text) implements Block {}

  /** As in "Figure 2. Loss." and "Lower is better." */
  record Caption(String title, String text) {}

  record Picture(Caption caption, Figure figure) implements Block {}

  /** A table. Without a caption it has no row of headings either. */
  record Grid(@Nullable Caption caption, List<GridColumn> columns) implements Block {
    int rows() {
      return columns.getFirst().cells().size();
    }
  }

  /** {@code widest} is the number of letters after which a cell wraps. */
  record GridColumn(
      String heading,
      String help,
      boolean numeric,
      List<String> cells,
      Set<Integer> bold,
      int widest) {
    /** The column of a table that has few, and so room for long lines. */
    static GridColumn of(boolean numeric, Stream<String> cells) {
      List<String> all = cells.toList();
      Set<Integer> bold =
          numeric ? IntStream.range(0, all.size()).boxed().collect(Collectors.toSet()) : Set.of();
      return new GridColumn("", "", numeric, all, bold, 70);
    }

    /** About how many letters it takes with its margins, once the heading and long cells wrap. */
    int letters() {
      int cell = cells.stream().mapToInt(TextWidth::cells).max().orElse(0);
      int word = Stream.of(heading.split(" ", -1)).mapToInt(TextWidth::cells).max().orElse(0);
      return Math.min(Math.max(cell, word + 2), widest) + 3;
    }
  }
}
