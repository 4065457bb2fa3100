package org.ripplescope.cli;

import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.font.TextWidth;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;
import org.ripplescope.workbench.Entries;

/** The two streams of a command: results go to one, progress and messages to the other. */
record Terminal(PrintWriter out, PrintWriter err) {
  private static final int HEAD_ROWS = 10;
  private static final int WIDEST_CELL = 40;
  private static final Duration BETWEEN_UPDATES = Duration.ofSeconds(2);
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  static Terminal of(Writer out, Writer err) {
    return new Terminal(new PrintWriter(new BufferedWriter(out)), new PrintWriter(err, true));
  }

  void print(Message result) {
    out.println(printable(result.format()));
  }

  /** Prints an entry's name and what it holds. */
  void print(Entry entry) {
    print(Message.of("cli.pair", entry.name(), Entries.summary(entry)));
  }

  void tellStored(Entry entry) {
    tell(Message.of("cli.stored", entry.name(), Entries.summary(entry)));
  }

  void tell(Message message) {
    out.flush();
    err.println(printable(message.format()));
  }

  /** Tells a report's answer, prints the first rows of its main table, and tells the rest. */
  void printHead(Report report) {
    lines(report.answer()).forEach(this::tell);
    report.mainTable().ifPresent(table -> print(table, HEAD_ROWS));
    report.facts().forEach(fact -> tell(Message.of("cli.pair", fact.label(), fact.value())));
    report.notes().forEach(this::tell);
  }

  static Stream<Message> lines(Answer answer) {
    return Stream.concat(
        answer.sentences().stream(),
        answer.headlines().stream().map(h -> Message.of("cli.pair", h.label(), h.line())));
  }

  void print(Table table, int most) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(table.columns().stream().map(column -> column.heading().format()).toList());
    for (int row = 0; row < Math.min(most, table.rows()); row++) {
      List<String> cells = new ArrayList<>();
      for (Column column : table.columns()) {
        boolean best = column.isBold(row);
        String cell = column.display(row) + (best ? " *" : "");
        boolean id =
            !(column instanceof Column.Text text)
                || text.role() == Column.Role.USER
                || text.role() == Column.Role.POST
                || cells.isEmpty();
        cells.add(id ? cell : TextWidth.shortened(cell, WIDEST_CELL));
      }
      rows.add(cells);
    }
    printAligned(rows);
  }

  /** Prints rows of cells in aligned columns. */
  void printAligned(List<List<String>> rows) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int c = 0; c < row.size(); c++) {
        widths[c] = Math.max(widths[c], TextWidth.cells(row.get(c)));
      }
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int c = 0; c < row.size(); c++) {
        line.append(printable(row.get(c)).replace('\n', ' '))
            .repeat(' ', widths[c] - TextWidth.cells(row.get(c)) + 2);
      }
      out.println(line.toString().stripTrailing());
    }
  }

  /** Runs work, and says every few seconds how it is getting on. Quick work says nothing. */
  <T> T track(Function<Progress, T> work) {
    Tracker tracker = new Tracker();
    Thread reporter =
        Thread.ofPlatform()
            .daemon()
            .start(
                () -> {
                  try {
                    while (true) {
                      Thread.sleep(BETWEEN_UPDATES);
                      err.println(printable(tracker.status().format()).strip());
                    }
                  } catch (InterruptedException finished) {
                    // The work has ended.
                  }
                });
    try {
      return work.apply(tracker);
    } finally {
      reporter.interrupt();
    }
  }

  void tellWrote(Path file) {
    tell(Message.of("cli.wrote", file));
  }

  /** Opens a project that must exist, and says so if its manifest had to be recovered. */
  Project open(Path folder) {
    Project project = Project.open(folder);
    project.recovery().ifPresent(this::tell);
    return project;
  }

  /** Users' text must not move the cursor or recolour the terminal. */
  private static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
