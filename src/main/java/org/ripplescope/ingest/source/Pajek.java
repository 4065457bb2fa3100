package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * Pajek's networks: numbered vertices, then arcs and edges as pairs, lists or a matrix. Of a
 * project file the first network is read, with the partitions and vectors of its size.
 */
final class Pajek {
  private static final Pattern START =
      Pattern.compile("(?i)(\\s*+[%#].*+)*+\\s*+\\*(vertices|network|partition|vector)\\b");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\[[^]]*]|\\S+");
  private static final Pattern RELATION = Pattern.compile("\\*\\w+\\s*:\\s*(\\d+)\\s*\"?([^\"]*)");

  /** A partition or a vector. */
  private record Property(String name, int line, List<String> values) {}

  private final String file;
  private final GraphTables tables;
  private final Map<Integer, String> labels = new HashMap<>();
  private final Map<String, Integer> byLabel = new HashMap<>();
  private final Map<String, String> relations = new HashMap<>();
  private final List<Property> properties = new ArrayList<>();
  private final List<Sheet> leftOut = new ArrayList<>();
  private String section = "";
  private String relation = "";
  private int vertices;
  private int firstMode;
  private int verticesLine;
  private long cell;

  private Pajek(String file) {
    this.file = file;
    tables = new GraphTables(file);
  }

  /** Empty if the text is not Pajek's. */
  static List<Sheet> sheets(Source.Text text) {
    // A title may stand above the vertices.
    if (!START.matcher(text.head()).lookingAt()
        && text.firstLines(3).stream().noneMatch(line -> line.matches("(?i)\\*vertices[ \\d]+"))) {
      return List.of();
    }
    Pajek network = new Pajek(text.name());
    int[] last = {0};
    text.lines(
        (number, line) -> {
          last[0] = number;
          network.line(number, line.strip());
          return true;
        });
    network.endSection(last[0]);
    network.addVertices();
    return Stream.concat(network.tables.sheets("pajek").stream(), network.leftOut.stream())
        .toList();
  }

  private void addVertices() {
    properties.stream()
        .filter(property -> property.values.size() != vertices)
        .forEach(property -> leaveOut(property.line, property.name));
    for (int vertex = 1; vertex <= vertices; vertex++) {
      Map<String, String> fields = new LinkedHashMap<>();
      fields.put("id", Integer.toString(vertex));
      fields.put("label", labels.getOrDefault(vertex, ""));
      if (firstMode > 0) {
        fields.put("mode", vertex <= firstMode ? "1" : "2");
      }
      for (Property property : properties) {
        if (property.values.size() == vertices) {
          fields.putIfAbsent(property.name, property.values.get(vertex - 1));
        }
      }
      tables.node(verticesLine + vertex, fields);
    }
  }

  private void line(int number, String line) {
    if (line.isEmpty() || line.startsWith("%") || line.startsWith("#")) {
      return;
    }
    List<String> words = words(line);
    if (line.startsWith("*")) {
      begin(number, line, words);
      return;
    }
    String own = relation;
    if (words.size() > 1 && words.getFirst().endsWith(":")) {
      String code = words.getFirst().replace(":", "");
      own = relations.getOrDefault(code, code);
      words = words.subList(1, words.size());
    }
    switch (section) {
      case "*vertices" -> {
        int vertex = vertex(number, words.getFirst());
        if (words.size() > 1) {
          labels.put(vertex, words.get(1));
          byLabel.put(words.get(1), vertex);
        }
      }
      case "*arcs", "*edges" -> {
        String weight = words.size() > 2 && Numbers.isNumber(words.get(2)) ? words.get(2) : "";
        int to = vertex(number, words.size() > 1 ? words.get(1) : "");
        edge(number, vertex(number, words.getFirst()), to, weight, own);
      }
      case "*arcslist", "*edgeslist" -> {
        for (String word : words.subList(1, words.size())) {
          int to = vertex(number, word.replaceFirst("^-", ""));
          edge(number, vertex(number, words.getFirst()), to, word.startsWith("-") ? "-1" : "", own);
        }
      }
      case "*matrix" -> words.forEach(word -> matrixCell(number, word));
      case "*partition", "*vector" -> properties.getLast().values.addAll(words);
      case "", "skipped" -> {}
      default -> throw refusal(number, line);
    }
  }

  private static List<String> words(String line) {
    return line.indexOf('"') < 0
        ? List.of(TextTables.words(line))
        : WORD.matcher(line).results().map(w -> w.group(w.group(1) == null ? 0 : 1)).toList();
  }

  /** A row of the matrix may run over several lines. */
  private void matrixCell(int number, String word) {
    double value = Numbers.parse(word);
    if (Double.isNaN(value) || cell >= matrixSize()) {
      throw refusal(number, word);
    }
    int columns = vertices - firstMode;
    if (value != 0) {
      edge(
          number,
          (int) (cell / columns) + 1,
          firstMode + (int) (cell % columns) + 1,
          word,
          relation);
    }
    cell++;
  }

  private long matrixSize() {
    return (long) (firstMode > 0 ? firstMode : vertices) * (vertices - firstMode);
  }

  private void endSection(int number) {
    if (section.equals("*matrix") && cell < matrixSize()) {
      throw Source.refusal(file, number, Message.of("ingest.row.short-matrix"));
    }
    cell = 0;
  }

  private void begin(int number, String line, List<String> words) {
    endSection(number);
    String keyword = words.getFirst().toLowerCase(Locale.ROOT).replaceFirst(":.*", "");
    String title = String.join(" ", words.subList(1, words.size()));
    boolean inOther = section.matches("skipped|\\*partition|\\*vector");
    if (keyword.matches("\\*(partition|vector)")) {
      String name = title.isEmpty() ? keyword.substring(1) : title;
      properties.add(new Property(name, number, new ArrayList<>()));
      section = keyword;
    } else if (keyword.matches("\\*(permutation|cluster|hierarchy)")
        || (keyword.equals("*network") && verticesLine > 0)) {
      leaveOut(number, line);
      section = "skipped";
    } else if (keyword.equals("*network") || !inOther) {
      section = keyword;
      if (keyword.equals("*vertices")) {
        countVertices(number, words);
      }
      Matcher named = RELATION.matcher(line);
      relation = "";
      if (named.lookingAt()) {
        relation = named.group(2).isBlank() ? named.group(1) : named.group(2).strip();
        relations.put(named.group(1), relation);
      }
    }
  }

  private void countVertices(int number, List<String> words) {
    if (verticesLine > 0) {
      throw refusal(number, String.join(" ", words));
    }
    verticesLine = number;
    vertices = whole(number, words.size() > 1 ? words.get(1) : "", GraphTables.MOST_NODES);
    firstMode = words.size() > 2 ? whole(number, words.get(2), vertices) : 0;
  }

  private void leaveOut(int number, String title) {
    Rows line = Rows.of(List.of(Row.of(number, title)));
    leftOut.add(Sheet.of(file + " [" + title + "]", Form.LEFT_OUT, "pajek", List.of("part"), line));
  }

  private void edge(int number, int from, int to, String weight, String itsRelation) {
    tables.edge(
        number,
        Integer.toString(from),
        Integer.toString(to),
        !section.startsWith("*edges"),
        GraphTables.tie(weight, itsRelation));
  }

  /** By number, or else by label. */
  private int vertex(int number, String word) {
    Integer labelled = Numbers.isNumber(word) ? null : byLabel.get(word);
    int vertex = labelled != null ? labelled : whole(number, word, vertices);
    if (vertex == 0) {
      throw refusal(number, word);
    }
    return vertex;
  }

  private int whole(int number, String word, int most) {
    double value = Numbers.parse(word);
    if (!(value >= 0 && value <= most && value == Math.rint(value))) {
      throw refusal(number, word);
    }
    return (int) value;
  }

  private InputException refusal(int number, String text) {
    return Source.refusal(
        file, number, Message.of("ingest.row.misfit", BadRow.excerpt(text), "Pajek", vertices));
  }
}
