package org.ripplescope.ingest.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** UCINET's DL: full and half matrices, edge lists and node lists, of one mode or two. */
final class Ucinet {
  private static final Pattern START =
      Pattern.compile("(?i)\\s*dl[\\s,]+(n[rcm]?[\\s=]+\\d|format|labels|title)");
  private static final Pattern DATA = Pattern.compile("(?im)\\bdata\\s*:|^\\h*data\\h*$");

  private record Word(int line, String text) {}

  private record Tie(int line, int row, int column, String weight, int matrix) {}

  private final String file;
  private final UcinetHeader header;
  private final Mode rows;
  private final Mode columns;
  private final List<Tie> ties = new ArrayList<>();

  /** The nodes of the rows or of the columns. */
  private final class Mode {
    private final int size;
    private final List<String> labels = new ArrayList<>();

    /** UCINET takes labels in any letter case. */
    private final Map<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Mode(int size, List<String> listed) {
      this.size = size;
      labels.addAll(listed);
      IntStream.range(0, listed.size()).forEach(i -> numbers.putIfAbsent(listed.get(i), i));
    }

    /** From 0. */
    int find(Word word, boolean labelled) {
      Integer known = numbers.get(word.text);
      if (!labelled && word.text.matches("\\d{1,9}")) {
        known = Integer.parseInt(word.text) - 1;
      } else if (known == null && labelled) {
        known = labels.size();
        numbers.put(word.text, known);
        labels.add(word.text);
      }
      if (known == null || known < 0 || known >= size) {
        throw misfit(word);
      }
      return known;
    }
  }

  private Ucinet(String file, UcinetHeader header) {
    this.file = file;
    this.header = header;
    rows =
        new Mode(
            header.rows(),
            header.rowLabels().isEmpty() && !header.twoMode()
                ? header.columnLabels()
                : header.rowLabels());
    columns = header.twoMode() ? new Mode(header.columns(), header.columnLabels()) : rows;
  }

  /** Empty if the text is not DL. */
  static List<Sheet> sheets(Source.Text text) {
    if (!START.matcher(text.head()).lookingAt()) {
      return List.of();
    }
    String all = text.all();
    Matcher data = DATA.matcher(all);
    if (!data.find()) {
      throw Source.refusal(text.name(), Message.of("ingest.row.bad-syntax", "DL", "DATA:"));
    }
    String above = all.substring(0, data.end());
    Ucinet reader = new Ucinet(text.name(), UcinetHeader.of(all.substring(0, data.start())));
    List<List<Word>> lines = new ArrayList<>();
    int number = (int) above.lines().count();
    for (String line : all.substring(data.end()).lines().toList()) {
      int own = number++;
      lines.add(UcinetHeader.words(line).stream().map(word -> new Word(own, word)).toList());
    }
    lines.removeIf(List::isEmpty);
    reader.read(lines);
    return reader.tables().sheets("ucinet");
  }

  private void read(List<List<Word>> lines) {
    for (Mode mode : List.of(rows, columns)) {
      if (mode.size == 0 || mode.size > GraphTables.MOST_NODES || mode.labels.size() > mode.size) {
        throw misfit(new Word(1, mode.labels.isEmpty() ? "N" : mode.labels.getLast()));
      }
    }
    switch (header.format()) {
      case "fullmatrix", "upperhalf", "lowerhalf" ->
          matrices(lines.stream().flatMap(List::stream).toList());
      case "edgelist1", "edgelist2", "nodelist1", "nodelist2" -> lists(lines);
      default -> throw Source.refusal(file, Message.of("ingest.file.other-dl", header.format()));
    }
  }

  private void lists(List<List<Word>> lines) {
    int matrix = 0;
    for (List<Word> words : lines) {
      if (words.getFirst().text.equals("!")) {
        matrix++;
        continue;
      }
      int line = words.getFirst().line;
      int row = rows.find(words.getFirst(), header.rowsEmbedded());
      boolean pair = header.format().startsWith("edge");
      String weight = pair && words.size() > 2 ? words.get(2).text : "";
      for (Word other : words.subList(1, pair ? Math.min(2, words.size()) : words.size())) {
        ties.add(new Tie(line, row, columns.find(other, header.columnsEmbedded()), weight, matrix));
      }
    }
  }

  private void matrices(List<Word> all) {
    Deque<Word> words = new ArrayDeque<>(all);
    words.removeIf(word -> word.text.equals("!"));
    int last = all.isEmpty() ? 1 : all.getLast().line;
    Supplier<Word> next =
        () -> {
          if (words.isEmpty()) {
            throw Source.refusal(file, last, Message.of("ingest.row.short-matrix"));
          }
          return words.pop();
        };
    for (int matrix = 0; matrix < header.matrices(); matrix++) {
      int[] order = IntStream.range(0, columns.size).toArray();
      if (header.columnsEmbedded()) {
        Arrays.setAll(order, _ -> columns.find(next.get(), true));
      }
      for (int r = 0; r < rows.size; r++) {
        int row = header.rowsEmbedded() ? rows.find(next.get(), true) : r;
        int to = header.format().equals("lowerhalf") ? r + 1 : columns.size;
        for (int c = header.format().equals("upperhalf") ? r : 0; c < to; c++) {
          if (c != r || header.diagonal()) {
            cell(next.get(), row, order[c], matrix);
          }
        }
      }
    }
    if (!words.isEmpty()) {
      throw misfit(words.element());
    }
  }

  private void cell(Word word, int row, int column, int matrix) {
    double value = Numbers.parse(word.text);
    // UCINET writes a missing value as 1E38 or more.
    boolean missing = value >= 1e37 || word.text.equals(".") || Keywords.isMissing(word.text);
    if (Double.isNaN(value) && !missing) {
      throw misfit(word);
    } else if (value != 0 && !missing) {
      ties.add(new Tie(word.line, row, column, word.text, matrix));
    }
  }

  /** Nodes go by their labels where those tell all of them apart, and else by number. */
  private GraphTables tables() {
    List<Mode> modes = header.twoMode() ? List.of(rows, columns) : List.of(rows);
    List<String> labels = new ArrayList<>();
    for (Mode mode : modes) {
      labels.addAll(mode.labels);
      labels.addAll(Collections.nCopies(mode.size - mode.labels.size(), ""));
    }
    IntFunction<String> number = node -> Integer.toString(node + 1);
    IntFunction<String> label =
        node -> labels.get(node).isEmpty() ? number.apply(node) : labels.get(node);
    boolean distinct =
        IntStream.range(0, labels.size()).mapToObj(label).distinct().count() == labels.size();
    IntFunction<String> id = distinct ? label : number;
    GraphTables tables = new GraphTables(file);
    for (int node = 0; node < labels.size(); node++) {
      Map<String, String> fields = new LinkedHashMap<>(Map.of("id", id.apply(node)));
      if (!distinct) {
        fields.put("label", labels.get(node));
      }
      if (header.twoMode()) {
        fields.put("mode", node < rows.size ? "1" : "2");
      }
      tables.node(node + 1, fields);
    }
    for (Tie tie : ties) {
      String relation =
          tie.matrix < header.relations().size()
              ? header.relations().get(tie.matrix)
              : number.apply(tie.matrix);
      tables.edge(
          tie.line,
          id.apply(tie.row),
          id.apply(tie.column + (header.twoMode() ? rows.size : 0)),
          !header.format().endsWith("half"),
          GraphTables.tie(tie.weight, header.matrices() > 1 ? relation : ""));
    }
    return tables;
  }

  private InputException misfit(Word word) {
    return Source.refusal(
        file,
        word.line,
        Message.of("ingest.row.misfit", BadRow.excerpt(word.text), "DL", header.rows()));
  }
}
