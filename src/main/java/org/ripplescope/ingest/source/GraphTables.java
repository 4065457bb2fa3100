package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ripplescope.ingest.source.Sheet.Form;

/** Collects a graph file as a sheet of nodes and a sheet of edges. */
final class GraphTables {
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

  static String type(boolean directed) {
    return directed ? "directed" : "undirected";
  }

  List<Sheet> sheets(String format) {
    return List.of(
        Sheet.of(file + " [nodes]", Form.NODES, format, nodeColumns.names(), Rows.of(nodes)),
        Sheet.of(file + " [edges]", Form.EDGES, format, edgeColumns.names(), Rows.of(edges)));
  }
}
