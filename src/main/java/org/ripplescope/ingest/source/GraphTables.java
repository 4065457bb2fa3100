package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.ripplescope.ingest.source.Sheet.Form;

/** Collects a graph file as a sheet of nodes and a sheet of edges. */
final class GraphTables {
  /** The most nodes that a file may declare without listing them. */
  static final int MOST_NODES = 20_000_000;

  private static final Set<String> STRUCTURE = Set.of("id", "source", "target", "type");

  private final String file;
  private final FieldColumns nodeColumns;
  private final FieldColumns edgeColumns;
  private final List<Row> nodes = new ArrayList<>();
  private final List<Row> edges = new ArrayList<>();

  GraphTables(String file) {
    this.file = file;
    nodeColumns = new FieldColumns(file, "id");
    edgeColumns = new FieldColumns(file, "source", "target", "type");
  }

  void node(int line, Map<String, String> fields) {
    nodes.add(nodeColumns.row(line, fields));
  }

  void edge(int line, Map<String, String> fields) {
    edges.add(edgeColumns.row(line, fields));
  }

  void edge(int line, String from, String to, boolean directed, Map<String, String> attributes) {
    Map<String, String> fields = new LinkedHashMap<>();
    attributes.forEach((name, value) -> fields.put(attribute(name), value));
    fields.putAll(Map.of("source", from, "target", to, "type", type(directed)));
    edge(line, fields);
  }

  /** The attributes of a tie in a format that has only these two. */
  static Map<String, String> tie(String weight, String relation) {
    Map<String, String> attributes = new LinkedHashMap<>(Map.of("weight", weight));
    if (!relation.isEmpty()) {
      attributes.put("relation", relation);
    }
    return attributes;
  }

  /** An attribute's column, which must not replace the structure's own. */
  static String attribute(String name) {
    return STRUCTURE.contains(name.toLowerCase(Locale.ROOT).replace("_", "")) ? name + "_2" : name;
  }

  static String type(boolean directed) {
    return directed ? "directed" : "undirected";
  }

  List<Sheet> sheets(String format) {
    return List.of(
        nodes(file, format, nodeColumns.names(), Rows.of(nodes)),
        edges(file, format, edgeColumns.names(), Rows.of(edges)));
  }

  static Sheet nodes(String file, String format, List<String> columns, Rows rows) {
    return Sheet.of(file + " [nodes]", Form.NODES, format, columns, rows);
  }

  static Sheet edges(String file, String format, List<String> columns, Rows rows) {
    return Sheet.of(file + " [edges]", Form.EDGES, format, columns, rows);
  }
}
