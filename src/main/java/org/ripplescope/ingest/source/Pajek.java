package org.ripplescope.ingest.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Pajek's networks: numbered vertices, then arcs and edges as pairs, lists or a matrix. */
final class Pajek {
  private static final int MOST_VERTICES = 20_000_000;
  private static final Pattern LABEL = Pattern.compile("\\s*\\d+\\s+(?:\"([^\"]*)\"|(\\S+))");

  private final String file;
  private final GraphTables tables;
  private final Map<Integer, String> labels = new LinkedHashMap<>();
  private String section = "";
  private int vertices;
  private int firstMode;
  private int verticesLine;
  private int matrixRow;

  private Pajek(String file) {
    this.file = file;
    tables = new GraphTables(file);
  }

  static List<Sheet> sheets(Source.Text text) {
    Pajek network = new Pajek(text.name());
    text.lines(network::line);
    for (int vertex = 1; vertex <= network.vertices; vertex++) {
      Map<String, String> fields =
          Map.of("id", Integer.toString(vertex), "label", network.labels.getOrDefault(vertex, ""));
      network.tables.node(network.verticesLine + vertex, fields);
    }
    return network.tables.sheets("pajek");
  }

  private boolean line(int number, String line) {
    String[] words = TextTables.words(line);
    if (words.length == 0 || words[0].startsWith("%")) {
      return true;
    }
    if (words[0].startsWith("*")) {
      return begin(number, words);
    }
    switch (section) {
      case "*vertices" -> {
        Matcher label = LABEL.matcher(line);
        labels.put(
            vertex(number, words[0]),
            !label.lookingAt() ? "" : label.group(label.group(1) == null ? 2 : 1));
      }
      case "*arcs", "*edges" ->
          edge(
              number,
              words[0],
              words.length > 1 ? words[1] : "",
              words.length > 2 && Numbers.isNumber(words[2]) ? words[2] : "");
      case "*arcslist", "*edgeslist" -> {
        for (int i = 1; i < words.length; i++) {
          edge(number, words[0], words[i], "");
        }
      }
      case "*matrix" -> {
        matrixRow++;
        for (int i = 0; i < words.length; i++) {
          if (Numbers.parse(words[i]) != 0) {
            edge(
                number, Integer.toString(matrixRow), Integer.toString(firstMode + i + 1), words[i]);
          }
        }
      }
      default -> throw refusal(number, line);
    }
    return true;
  }

  /** Returns false at the partitions and vectors that follow the network in a project file. */
  private boolean begin(int number, String[] words) {
    section = words[0].toLowerCase(Locale.ROOT);
    matrixRow = 0;
    if (section.equals("*vertices")) {
      if (verticesLine > 0) {
        throw refusal(number, String.join(" ", words));
      }
      verticesLine = number;
      vertices = whole(number, words.length > 1 ? words[1] : "", MOST_VERTICES);
      firstMode = words.length > 2 ? whole(number, words[2], vertices) : 0;
    }
    return !section.matches("\\*(partition|vector|permutation|cluster|hierarchy)");
  }

  private void edge(int number, String from, String to, String weight) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("source", Integer.toString(vertex(number, from)));
    fields.put("target", Integer.toString(vertex(number, to)));
    fields.put("type", GraphTables.type(!section.startsWith("*edges")));
    fields.put("weight", weight);
    tables.edge(number, fields);
  }

  private int vertex(int number, String word) {
    int vertex = whole(number, word, vertices);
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
        file, number, Message.of("ingest.row.bad-pajek", BadRow.excerpt(text), vertices));
  }
}
