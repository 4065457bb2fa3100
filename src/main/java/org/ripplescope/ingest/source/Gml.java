package org.ripplescope.ingest.source;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.graphstream.stream.SinkAdapter;
import org.graphstream.stream.file.FileSourceGML;
import org.graphstream.util.parser.TokenMgrError;
import org.jsoup.parser.Parser;
import org.ripplescope.task.Message;

/** GML, through GraphStream's parser. It tells no lines, so rows are numbered in order. */
final class Gml extends SinkAdapter {
  private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

  private final Map<String, Map<String, String>> nodes = new LinkedHashMap<>();
  private final Map<String, Map<String, String>> edges = new LinkedHashMap<>();

  private Gml() {}

  /**
   * @param start where the graph begins; the parser accepts no "Creator" line before it
   */
  static List<Sheet> sheets(Source.Text text, int start) {
    Gml graph = new Gml();
    FileSourceGML parser = new FileSourceGML();
    parser.addSink(graph);
    try (Reader reader = text.open(Integer.MAX_VALUE)) {
      // GML is ASCII with character references, and the parser holds files to that.
      String ascii =
          NOT_ASCII
              .matcher(reader.readAllAsString().substring(start))
              .replaceAll(found -> "&#" + found.group().codePointAt(0) + ";");
      parser.readAll(new StringReader(ascii));
    } catch (IOException | TokenMgrError e) {
      throw Source.refusal(
          text.name(),
          Message.of(
              "ingest.row.bad-syntax",
              "GML",
              Source.firstLine(e.getCause() == null ? e : e.getCause())));
    } catch (StackOverflowError e) {
      throw Source.refusal(text.name(), Message.of("ingest.limit.nesting", Limits.NESTING));
    }
    GraphTables tables = new GraphTables(text.name());
    int number = 0;
    for (Map<String, String> node : graph.nodes.values()) {
      tables.node(++number, node);
    }
    number = 0;
    for (Map<String, String> edge : graph.edges.values()) {
      tables.edge(++number, edge);
    }
    return tables.sheets("gml");
  }

  @Override
  public void nodeAdded(String source, long event, String node) {
    nodes.put(node, new LinkedHashMap<>(Map.of("id", node)));
  }

  @Override
  public void edgeAdded(
      String source, long event, String edge, String from, String to, boolean directed) {
    edges.put(
        edge,
        new LinkedHashMap<>(
            Map.of("source", from, "target", to, "type", GraphTables.type(directed))));
  }

  @Override
  public void nodeAttributeAdded(
      String source, long event, String node, String name, Object value) {
    put(nodes, node, name, value);
  }

  @Override
  public void edgeAttributeAdded(
      String source, long event, String edge, String name, Object value) {
    put(edges, edge, name.equals("value") ? "weight" : name, value);
  }

  private static void put(
      Map<String, Map<String, String>> items, String id, String name, Object value) {
    Map<String, String> fields = items.get(id);
    if (fields != null
        && (value instanceof String || value instanceof Number)
        && !name.equals("ui.style")) {
      fields.putIfAbsent(name.replace("ui.", ""), Parser.unescapeEntities(value.toString(), false));
    }
  }
}
