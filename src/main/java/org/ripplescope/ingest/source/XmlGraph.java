package org.ripplescope.ingest.source;

import java.time.DateTimeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.source.XmlFiles.Tag;

/**
 * GEXF and GraphML, which differ only in their names for the same things. They are read from the
 * XML parser's tags, so that any namespace version is accepted and an edge keeps its line.
 */
final class XmlGraph {
  /** An open node or edge. */
  private record Item(String kind, int line, Map<String, String> fields) {}

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4,5})_");

  private static final Pattern INTERVAL = Pattern.compile("[\\[(]([^,\\[(]*),");

  private final GraphTables tables;
  private final Deque<Item> open = new ArrayDeque<>();

  /** By "node:" or "edge:" and the attribute's id. */
  private final Map<String, String> titles = new HashMap<>();

  private final Map<String, String> defaults = new LinkedHashMap<>();
  private String declaredFor = "node";
  private String key = "";
  private String zone = "";

  /** The time of all edges, where the file is one slice of a changing graph. */
  private String slice = "";

  private boolean graphMl;
  private String edgeType = "undirected";

  XmlGraph(String file) {
    tables = new GraphTables(file);
  }

  boolean accept(Tag tag) {
    if (tag.opens()) {
      start(tag);
    } else {
      end(tag);
    }
    return true;
  }

  List<Sheet> sheets(String format) {
    return tables.sheets(format);
  }

  private void start(Tag tag) {
    switch (tag.name()) {
      case "graph" -> {
        edgeType = tag.attribute("defaultedgetype", tag.attribute("edgedefault", edgeType));
        zone = tag.attribute("timezone", zone);
        slice = tag.attribute("timestamp", slice);
      }
      case "graphml" -> graphMl = true;
      case "attributes" -> declaredFor = tag.attribute("class", "node");
      case "attribute" -> declare(tag, declaredFor, "title");
      case "key" -> declare(tag, tag.attribute("for", "all"), "attr.name");
      case "node" -> {
        open.push(new Item("node", tag.line(), new LinkedHashMap<>()));
        put("id", unescaped(tag.attribute("id", "")));
        put("label", tag.attribute("label", ""));
      }
      case "edge" -> {
        open.push(new Item("edge", tag.line(), new LinkedHashMap<>()));
        String directed = tag.attribute("directed", "");
        put(
            "type",
            directed.isEmpty()
                ? tag.attribute("type", edgeType)
                : GraphTables.type(directed.matches("true|1")));
        List.of("source", "target", "weight", "label")
            .forEach(name -> put(name, unescaped(tag.attribute(name, ""))));
        addTime(tag);
      }
      case "spell" -> addTime(tag);
      case "attvalue" ->
          putValue(tag.attribute("for", tag.attribute("id", "")), tag.attribute("value", ""));
      case "data" -> key = tag.attribute("key", "");
      default -> {}
    }
  }

  private void end(Tag tag) {
    switch (tag.name()) {
      case "default" -> defaults.put(key, tag.text());
      case "data" -> putValue(key, tag.text().isBlank() ? "" : tag.text());
      case "NodeLabel" -> put("label", tag.text().strip());
      case "node", "edge" -> {
        Item item = open.pop();
        defaults.forEach(
            (id, value) -> {
              if (id.startsWith(item.kind) || id.startsWith("all:")) {
                item.fields.putIfAbsent(titles.getOrDefault(id, id), value);
              }
            });
        if (item.kind.equals("node")) {
          item.fields.remove("exact_id", item.fields.get("id"));
          tables.node(item.line, item.fields);
        } else {
          tables.edge(item.line, item.fields);
        }
      }
      default -> {}
    }
  }

  private void declare(Tag tag, String owner, String titleAttribute) {
    String id = tag.attribute("id", "");
    key = owner + ":" + id;
    titles.put(key, unescaped(tag.attribute(titleAttribute, id)));
  }

  /** A tie is seen at each of its timestamps, and at the start of each of its intervals. */
  private void addTime(Tag tag) {
    if (open.isEmpty() || !open.element().kind.equals("edge")) {
      return;
    }
    Stream.of(
            Stream.of("timestamp", "start", "startopen").map(name -> tag.attribute(name, "")),
            Stream.of(tag.attribute("timestamps", "").split("[<>\\[\\],;]", -1)),
            INTERVAL.matcher(tag.attribute("intervals", "")).results().map(start -> start.group(1)),
            Stream.of(tag.name().equals("edge") ? slice : ""))
        .flatMap(times -> times)
        .map(String::strip)
        .filter(time -> !time.matches("|empty|-?(Infinity|INF)"))
        .map(this::inZone)
        .forEach(
            time ->
                open.element()
                    .fields
                    .merge(
                        "time",
                        time,
                        (a, b) -> "<[" + a.replaceAll("^<\\[|]>$", "") + ", " + b + "]>"));
  }

  /** A time that cannot be read is refused with its row. */
  private String inZone(String time) {
    if (zone.isEmpty() || Numbers.isNumber(time)) {
      return time;
    }
    try {
      return Clock.UTC.format(
          new Dates(Dates.zone(zone), _ -> Dates.Order.YEAR_FIRST, "").parse(time));
    } catch (BadRow | DateTimeException e) {
      return time + " " + zone;
    }
  }

  private void putValue(String id, String value) {
    if (!open.isEmpty()) {
      String title =
          titles.getOrDefault(open.element().kind + ":" + id, titles.getOrDefault("all:" + id, id));
      put(GraphTables.attribute(title), value);
    }
  }

  private void put(String name, String value) {
    if (!open.isEmpty() && !value.isEmpty()) {
      open.element().fields.putIfAbsent(name, value);
    }
  }

  /** GraphML's ids and names cannot hold spaces and the like, which we write as ISO 9075 does. */
  private String unescaped(String token) {
    return graphMl
        ? ESCAPE
            .matcher(token)
            .replaceAll(
                c -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(c.group(1), 16))))
        : token;
  }
}
