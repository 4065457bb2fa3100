package org.ripplescope.ingest.source;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.Message;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The tables of a JSON file, which is one document or has a value on each line. A long id loses no
 * digit.
 */
final class JsonRecords {
  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(Limits.NESTING)
                          .maxStringLength(Limits.LINE_CHARS)
                          .build())
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
                  .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .build())
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .build();
  private static final Pattern SEVERAL_LINES =
      Pattern.compile("\\s*+\\{[^\\n\\r]*+\\R++\\{|\\s*+[{\\[][^\\n\\r]*[}\\]]\\h*+\\R\\s*+\\S");
  private static final Pattern REMARK = Pattern.compile("\\s*+(```|//|#).*+");

  /** Comments, a code fence, or the assignment with which an X archive makes JSON a script. */
  private static final Pattern PREFACE =
      Pattern.compile("(" + REMARK + ")*+(\\s*+(window|Grailbird)\\.[\\w.]++\\s*+=)?");

  /** So many rows of a list are held at once. A page of an API is always shorter. */
  private static final int BATCH = 5000;

  private static final int KEPT_BYTES = 32 << 20;

  private final Map<String, List<Row>> kept = new HashMap<>();
  private final Source.Text text;
  private final JsonShapes shapes;
  private final JsonFields fields;
  private final Map<String, FieldColumns> parts = new LinkedHashMap<>();

  private JsonRecords(Source.Text text, TableHints hints) {
    this.text = text;
    shapes = new JsonShapes(hints.known());
    fields = new JsonFields(hints.nested());
  }

  /**
   * The file is read through once, because any record may add a field or a table. The rows of all
   * but a large one are kept from that.
   */
  static List<Sheet> sheets(Source.Text text, TableHints hints) {
    JsonRecords records = new JsonRecords(text, hints);
    boolean small = text.size() <= KEPT_BYTES;
    records.scan(
        (part, row) ->
            !small
                || row.isBlank()
                || records.kept.computeIfAbsent(part, _ -> new ArrayList<>()).add(row));
    return new TreeSet<>(records.parts.keySet()).stream().map(records::sheet).toList();
  }

  /** The text after whatever stands before the JSON. */
  static String start(String head) {
    Matcher preface = PREFACE.matcher(head);
    return preface.lookingAt() ? head.substring(preface.end()) : head;
  }

  /** A reader that stands at that start. */
  static Reader open(Source.Text text) throws IOException {
    Reader reader = text.open(Integer.MAX_VALUE);
    reader.skip(text.head().length() - start(text.head()).length());
    return reader;
  }

  private Sheet sheet(String part) {
    List<String> names = columns(part).names();
    return Sheet.of(
        part.isEmpty() ? text.name() : text.name() + " [" + part + "]",
        Form.RECORDS,
        "json",
        names.stream().map(name -> name.startsWith(JsonShapes.UNNAMED) ? "" : name).toList(),
        kept.containsKey(part)
            ? Rows.of(kept.get(part))
            : sink -> scan((of, row) -> !of.equals(part) || row.isBlank() || sink.test(row)));
  }

  private FieldColumns columns(String part) {
    return parts.computeIfAbsent(part, _ -> new FieldColumns(text.name()));
  }

  private void scan(BiPredicate<String, Row> sink) {
    String head = start(text.head()).stripLeading();
    if (SEVERAL_LINES.matcher(head).lookingAt() && !head.startsWith("[[") && !spansLines(head)) {
      text.lines(
          (number, line) ->
              line.isBlank() || REMARK.matcher(line).lookingAt() || line(number, line, sink));
    } else {
      document(sink);
    }
  }

  /** Whether the first value goes on past its line, though the next may look like a record. */
  private static boolean spansLines(String head) {
    try (JsonParser parser = JSON.createParser(head)) {
      try {
        parser.nextToken();
        return parser.skipChildren().currentLocation().getLineNr() > 1;
      } catch (JacksonException _) {
        // The head of a longer file breaks off anywhere.
        return parser.currentLocation().getCharOffset() > Source.Text.HEAD_CHARS / 2;
      }
    }
  }

  /** A broken line spoils only itself. */
  private boolean line(int number, String line, BiPredicate<String, Row> sink) {
    JsonNode value;
    try (JsonParser parser = JSON.createParser(line.replace("\uFEFF", ""))) {
      value = parser.readValueAsTree();
      if (value == null || parser.nextToken() != null) {
        return damaged(number, Message.of("ingest.row.not-record"), sink);
      }
    } catch (JacksonException e) {
      return damaged(number, cause(e), sink);
    }
    return (value.isArray() && value.path(0).isObject())
        ? value.valueStream().allMatch(item -> emit(item, false, _ -> number, sink))
        : emit(value, true, _ -> number, sink);
  }

  private void document(BiPredicate<String, Row> sink) {
    String preface = text.head().substring(0, text.head().length() - start(text.head()).length());
    int above = preface.isEmpty() ? 0 : (int) preface.chars().filter(c -> c == '\n').count();
    try (Reader reader = open(text);
        JsonParser parser = JSON.createParser(reader)) {
      values(parser, above, sink);
    } catch (IOException e) {
      throw Source.unreadable(text.name(), e);
    }
  }

  private void values(JsonParser parser, int above, BiPredicate<String, Row> sink) {
    List<String> names = new ArrayList<>();
    List<JsonNode> values = new ArrayList<>();
    try {
      boolean more = true;
      while (more && parser.nextToken() != null) {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
          more = object(parser, above, sink);
          continue;
        }
        boolean list = parser.currentToken() == JsonToken.START_ARRAY;
        while (more && (!list || parser.nextToken() != JsonToken.END_ARRAY)) {
          int line = above + parser.currentTokenLocation().getLineNr();
          more = item(parser, line, names, values, sink);
          if (!list) {
            break;
          }
        }
      }
    } catch (JacksonException e) {
      throw Source.refusal(text.name(), above + parser.currentLocation().getLineNr(), cause(e));
    }
  }

  /**
   * A record of plain fields needs no tree, and no search for records inside it. The two lists are
   * scratch space.
   */
  private boolean item(
      JsonParser parser,
      int line,
      List<String> names,
      List<JsonNode> values,
      BiPredicate<String, Row> sink) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      return emit(value(parser), false, _ -> line, sink);
    }
    names.clear();
    values.clear();
    boolean flat = true;
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      JsonNode value = value(parser);
      flat &= JsonShapes.isPlain(name, value);
      names.add(name);
      values.add(value);
    }
    if (flat) {
      String[] cells = new String[values.size()];
      for (int c = 0; c < cells.length; c++) {
        cells[c] = JsonFields.cell(values.get(c));
      }
      return sink.test("", columns("").row(line, names, cells));
    }
    ObjectNode record = JSON.createObjectNode();
    for (int c = 0; c < names.size(); c++) {
      record.set(names.get(c), values.get(c));
    }
    return emit(record, false, _ -> line, sink);
  }

  /** An object that may be the whole file, whose long lists are therefore not held whole. */
  private boolean object(JsonParser parser, int above, BiPredicate<String, Row> sink) {
    int first = above + parser.currentTokenLocation().getLineNr();
    IdentityHashMap<JsonNode, Integer> lines = new IdentityHashMap<>();
    Function<JsonNode, Integer> lineOf = node -> lines.getOrDefault(node, first);
    ObjectNode object = JSON.createObjectNode();
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      String name = parser.currentName();
      if (parser.nextToken() != JsonToken.START_ARRAY) {
        object.set(name, value(parser));
        continue;
      }
      ArrayNode list = object.putArray(name);
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        int line = above + parser.currentTokenLocation().getLineNr();
        JsonNode item = value(parser);
        if (list.size() == BATCH && shapes.isPage(object)) {
          if (!emit(object, true, lineOf, sink)) {
            return false;
          }
          object
              .valueStream()
              .filter(JsonShapes::holdsObjects)
              .forEach(sent -> ((ArrayNode) sent).removeAll());
          lines.clear();
        }
        lines.put(item, line);
        list.add(item);
      }
    }
    return emit(object, true, lineOf, sink);
  }

  private static JsonNode value(JsonParser parser) {
    // The library sets up a context for each tree, which costs more than a short value.
    if (parser.currentToken() == JsonToken.VALUE_STRING) {
      return JSON.getNodeFactory().stringNode(parser.getString());
    } else if (parser.currentToken() == JsonToken.START_ARRAY) {
      ArrayNode list = JSON.createArrayNode();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        list.add(value(parser));
      }
      return list;
    }
    JsonNode value = parser.readValueAsTree();
    return value == null ? JSON.nullNode() : value;
  }

  private boolean emit(
      JsonNode value,
      boolean outermost,
      Function<JsonNode, Integer> lineOf,
      BiPredicate<String, Row> sink) {
    if (!value.isContainer()) {
      return damaged(lineOf.apply(value), Message.of("ingest.row.not-record"), sink);
    }
    for (JsonShapes.Found found : shapes.records(value, outermost)) {
      Row row = columns(found.part()).row(lineOf.apply(found.origin()), fields.of(found.record()));
      if (!sink.test(found.part(), found.embedded() ? row.asEmbedded() : row)) {
        return false;
      }
    }
    return true;
  }

  private boolean damaged(int line, Message cause, BiPredicate<String, Row> sink) {
    columns("");
    return sink.test("", Row.damaged(line, cause));
  }

  private static Message cause(JacksonException e) {
    return e instanceof StreamConstraintsException
        ? Message.of("ingest.limit.nesting", Limits.NESTING)
        : Message.of(
            "ingest.row.bad-syntax",
            "JSON",
            e.getOriginalMessage().replaceFirst("(?s)( \\(|:|\\R).*", ""));
  }
}
