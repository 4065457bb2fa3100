package org.ripplescope.ingest.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** GML (Himsolt 1997). Values keep their spelling, so no id is too long and no number too odd. */
final class Gml {
  private static final Pattern START =
      Pattern.compile("(?i)(\\s*+(#|creator|version|comment).*+)*+\\s*+graph\\s*\\[");

  /** A backslash escapes a quote only where the string would not end well there. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "#.*+|\"(?:[^\"\\\\]++|\\\\\"(?!\\h*[\\r\\n\\]])|\\\\)*+\"|[\\[\\]\"]|[^\\s\\[\\]\"]++");

  private static final Pattern KEY = Pattern.compile("[\\p{L}_].*");

  /** A list of the file, with its plain values. */
  private record Block(String key, int line, Map<String, String> fields) {}

  private final String file;
  private final String text;
  private final Matcher tokens;
  private final GraphTables tables;
  private final List<Block> edges = new ArrayList<>();
  private int line = 1;
  private int counted;

  private Gml(Source.Text source) {
    file = source.name();
    text = source.all();
    tokens = TOKEN.matcher(text);
    tables = new GraphTables(file);
  }

  /** Empty if the text is not GML. */
  static List<Sheet> sheets(Source.Text text) {
    return START.matcher(text.head()).lookingAt() ? new Gml(text).read() : List.of();
  }

  private List<Sheet> read() {
    Deque<Block> open = new ArrayDeque<>(List.of(new Block("", 1, new HashMap<>())));
    for (String key = next(); !key.isEmpty() || open.size() > 1; key = next()) {
      if (key.equals("]") && open.size() > 1) {
        close(open.pop(), open.size());
        continue;
      }
      String value = KEY.matcher(key).matches() ? next() : "";
      if (value.isEmpty() || value.equals("]") || value.equals("\"")) {
        throw broken(line, key + " " + value);
      } else if (!value.equals("[")) {
        open.element().fields.putIfAbsent(key, plain(value));
      } else if (open.size() > Limits.NESTING) {
        throw Source.refusal(file, line, Message.of("ingest.limit.nesting", Limits.NESTING));
      } else {
        open.push(new Block(key.toLowerCase(Locale.ROOT), line, new LinkedHashMap<>()));
      }
    }
    return tables.sheets("gml");
  }

  private void close(Block block, int depth) {
    if (depth == 2 && block.key.equals("node")) {
      tables.node(block.line, block.fields);
    } else if (depth == 2 && block.key.equals("edge")) {
      edges.add(block);
    } else if (depth == 1) {
      // The graph may state its direction after its edges.
      edges.forEach(edge -> add(edge, block.fields.getOrDefault("directed", "0")));
      edges.clear();
    }
  }

  private void add(Block edge, String graphDirected) {
    Map<String, String> fields = edge.fields;
    String from = fields.remove("source");
    String to = fields.remove("target");
    if (from == null || to == null) {
      throw broken(edge.line, "edge");
    }
    String directed = Objects.requireNonNullElse(fields.remove("directed"), graphDirected);
    if (fields.containsKey("value") && !fields.containsKey("weight")) {
      fields.put("weight", fields.remove("value"));
    }
    tables.edge(edge.line, from, to, Keywords.NO_OR_YES.code(directed) == 1, fields);
  }

  private static String plain(String value) {
    if (!value.startsWith("\"")) {
      return value.equalsIgnoreCase("nan") ? "" : value;
    }
    String inside = value.substring(1, value.length() - 1).replace("\\\"", "\"");
    return inside.contains("&") ? Parser.unescapeEntities(inside, true) : inside;
  }

  /** Empty at the end. */
  private String next() {
    while (tokens.find()) {
      for (; counted < tokens.start(); counted++) {
        line += text.charAt(counted) == '\n' ? 1 : 0;
      }
      if (text.charAt(tokens.start()) != '#') {
        return tokens.group();
      }
    }
    return "";
  }

  private InputException broken(int where, String words) {
    return Source.refusal(
        file, where, Message.of("ingest.row.bad-syntax", "GML", BadRow.excerpt(words.strip())));
  }
}
