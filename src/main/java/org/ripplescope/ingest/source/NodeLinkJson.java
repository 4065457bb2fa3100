package org.ripplescope.ingest.source;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A graph in JSON: NetworkX's node-link and adjacency data, and the files of D3, Cytoscape,
 * Graphology and vis.js. Rows are numbered in order, since a file is often one line.
 */
final class NodeLinkJson {
  private static final Pattern OBJECT = Pattern.compile("\\s*\\{");
  private static final Pattern LISTS =
      Pattern.compile("\\s*\\{\\s*\"[^\"]*\"\\s*:\\s*\\[\\s*[\"\\d\\]]");
  private static final Pattern WHOLE = Pattern.compile("(\\d{1,9})(\\.0)?");
  private static final Set<String> PARTS =
      Set.of("directed", "graph", "options", "elements", "nodes", "links", "edges", "adjacency");
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final GraphTables tables;
  private final List<String> ids = new ArrayList<>();
  private final boolean directed;

  private NodeLinkJson(String file, JsonNode root) {
    tables = new GraphTables(file);
    directed =
        root.path("directed").asBoolean(true)
            && !root.at("/options/type").asString("").equals("undirected");
  }

  /** Empty if the text is no such graph. */
  static List<Sheet> sheets(Source.Text text) {
    String head = JsonRecords.start(text.head());
    if (LISTS.matcher(head).lookingAt()) {
      List<Sheet> neighbours = neighbourLists(text);
      if (!neighbours.isEmpty()) {
        return neighbours;
      }
    }
    if (!OBJECT.matcher(head).lookingAt()
        || !(head.contains("\"nodes\"") || (!text.isShort() && head.contains("\"target\"")))) {
      return List.of();
    }
    JsonNode root = parts(text, PARTS::contains);
    JsonNode graph = root.has("elements") ? root.get("elements") : root;
    JsonNode links = graph.has("links") ? graph.get("links") : graph.path("edges");
    if (!graph.path("nodes").isArray() || !(links.isArray() || root.has("adjacency"))) {
      return List.of();
    }
    NodeLinkJson reader = new NodeLinkJson(text.name(), root);
    graph.get("nodes").forEach(reader::node);
    // NetworkX 1 wrote its graph's attributes as a list, and its links by position.
    reader.links(links, root.path("graph").isArray());
    reader.adjacency(root.path("adjacency"));
    return reader.tables.sheets("node-link");
  }

  /** NetworkX's dict of lists: most of what the lists hold are keys, as in no frame of columns. */
  private static List<Sheet> neighbourLists(Source.Text text) {
    JsonNode lists = parts(text, _ -> true);
    List<JsonNode> named = lists.valueStream().flatMap(JsonNode::valueStream).toList();
    if (!lists.valueStream().allMatch(JsonNode::isArray)
        || named.stream().anyMatch(JsonNode::isContainer)
        || named.stream().filter(node -> lists.has(text(node))).count() * 2 <= named.size()) {
      return List.of();
    }
    GraphTables tables = new GraphTables(text.name());
    int number = 0;
    for (Map.Entry<String, JsonNode> list : lists.properties()) {
      tables.node(++number, Map.of("id", list.getKey()));
      for (JsonNode other : list.getValue()) {
        tables.edge(number, list.getKey(), text(other), true, Map.of());
      }
    }
    return tables.sheets("adjacency-list");
  }

  /** Of the first object, only the wanted fields; nothing if it is broken. */
  private static JsonNode parts(Source.Text text, Predicate<String> wanted) {
    ObjectNode parts = JSON.createObjectNode();
    try (Reader reader = JsonRecords.open(text);
        JsonParser parser = JSON.createParser(reader)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
        String name = parser.currentName();
        parser.nextToken();
        if (wanted.test(name)) {
          parts.set(name, parser.readValueAsTree());
        } else {
          parser.skipChildren();
        }
      }
      return parts;
    } catch (JacksonException e) {
      return JSON.createObjectNode();
    } catch (IOException e) {
      throw Source.unreadable(text.name(), e);
    }
  }

  private void node(JsonNode node) {
    Map<String, String> fields =
        node.isObject() ? fields(node) : new HashMap<>(Map.of("id", text(node)));
    String id = take(fields, "id", "key");
    if (id.isEmpty()) {
      id = fields.getOrDefault("name", Integer.toString(ids.size()));
    }
    fields.put("id", id);
    ids.add(id);
    tables.node(ids.size(), fields);
  }

  private void links(JsonNode links, boolean mayCount) {
    Set<String> known = new HashSet<>(ids);
    List<JsonNode> ends =
        links
            .valueStream()
            .flatMap(link -> Stream.of(link.path("source"), link.path("target")))
            .toList();
    boolean byPosition =
        ends.stream().allMatch(end -> isPosition(end, known))
            && (mayCount || !ends.stream().map(NodeLinkJson::text).allMatch(known::contains));
    int number = 0;
    for (JsonNode link : links) {
      Map<String, String> fields = fields(link);
      String from = take(fields, "source", "from");
      String to = take(fields, "target", "to");
      boolean oneWay = directed && !take(fields, "undirected").equals("true");
      if (fields.containsKey("value") && !fields.containsKey("weight")) {
        fields.put("weight", take(fields, "value"));
      }
      tables.edge(
          ++number,
          byPosition ? ids.get((int) Double.parseDouble(from)) : from,
          byPosition ? ids.get((int) Double.parseDouble(to)) : to,
          oneWay,
          fields);
    }
  }

  /** A number that went through a table may have become text, or have a point. */
  private boolean isPosition(JsonNode end, Set<String> known) {
    Matcher whole = WHOLE.matcher(text(end));
    return whole.matches()
        && Integer.parseInt(whole.group(1)) < ids.size()
        && (end.isInt() || !known.contains(whole.group(1)));
  }

  /** An undirected edge is listed at both its ends. */
  private void adjacency(JsonNode lists) {
    for (int node = 0; node < Math.min(ids.size(), lists.size()); node++) {
      for (JsonNode neighbour : lists.path(node)) {
        Map<String, String> fields = fields(neighbour);
        tables.edge(node + 1, ids.get(node), take(fields, "id"), true, fields);
      }
    }
  }

  private static Map<String, String> fields(JsonNode item) {
    Map<String, String> fields = new LinkedHashMap<>();
    item.forEachEntry(
        (name, value) -> {
          if (value.isObject() && (name.equals("data") || name.equals("attributes"))) {
            fields(value).forEach(fields::putIfAbsent);
          } else {
            // D3 puts the node itself in the place of its id.
            boolean end = name.equals("source") || name.equals("target");
            fields.put(name, text(end && value.has("id") ? value.get("id") : value));
          }
        });
    if (item.isArray() && item.size() >= 2) {
      fields.putAll(Map.of("source", text(item.get(0)), "target", text(item.get(1))));
      fields.put("weight", item.path(2).isNumber() ? text(item.get(2)) : "");
    }
    return fields;
  }

  private static String text(JsonNode value) {
    return value.isNull() ? "" : value.isString() ? value.asString() : value.toString();
  }

  /** Removes the first of these fields that is there. */
  private static String take(Map<String, String> fields, String... names) {
    return Stream.of(names).filter(fields::containsKey).findFirst().map(fields::remove).orElse("");
  }
}
