package org.ripplescope.ingest.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.source.XmlFiles.Tag;

/**
 * GEXF and GraphML, which differ only in their names for the same things. They are read from the
 * XML parser's tags, so that any namespace version is accepted and an edge keeps its line.
 */
final class XmlGraph {
  /** An open node or edge. */
  private record Item(String kind, int line, Map<String, String> fields) {}

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4,5})_");

  private final GraphTables tables;
  private final Deque<Item> open = new ArrayDeque<>();

  /** By "node:" or "edge:" and the attribute's id. */
  private final Map<String, String> titles = new HashMap<>();

  private final Map<String, String> defaults = new LinkedHashMap<>();
  private String declaredFor = "node";
  private String key = "";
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
      case "graph" ->
          edgeType = tag.attribute("defaultedgetype", tag.attribute("edgedefault", edgeType));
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

  private void addTime(Tag tag) {
    String time = tag.attribute("timestamp", tag.attribute("start", ""));
    if (!time.isEmpty() && !open.isEmpty() && open.element().kind.equals("edge")) {
      open.element()
          .fields
          .merge("time", time, (a, b) -> "<[" + a.replaceAll("^<\\[|]>$", "") + ", " + b + "]>");
    }
  }

  private void putValue(String id, String value) {
    if (!open.isEmpty()) {
      String title =
          titles.getOrDefault(open.element().kind + ":" + id, titles.getOrDefault("all:" + id, id));
      // An attribute must not replace the structure's own fields.
      put(title.matches("id|source|target|type") ? title + "_2" : title, value);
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
