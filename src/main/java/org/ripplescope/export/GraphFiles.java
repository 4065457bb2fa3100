package org.ripplescope.export;

import com.fasterxml.aalto.stax.OutputFactoryImpl;
import java.awt.Color;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Writes a graph as GEXF or GraphML. The nodes' table begins with id and label, that of the edges
 * with source, target and weight; other columns become attributes.
 */
public final class GraphFiles {
  public static final List<String> EXTENSIONS = List.of("gexf", "graphml");

  private static final Pattern NOT_IN_XML =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

  /**
   * What GraphML's schema allows in no id or attribute name, going by the letters that every
   * edition of XML has, and the start of what would read as an escape.
   */
  private static final Pattern NOT_IN_TOKEN =
      Pattern.compile("[^-.:\\wÀ-ÖØ-öø-ÿ一-龥]|_(?=x\\p{XDigit}{4,6}_)");

  private static final String VIZ = "http://gexf.net/1.3/viz";
  private static final List<String> NODE_FIELDS = List.of("id", "label");
  private static final List<String> EDGE_FIELDS = List.of("source", "target", "weight");

  private final XMLStreamWriter xml;
  private final Progress progress;
  private final GraphTables graph;

  private GraphFiles(GraphTables graph, XMLStreamWriter xml, Progress progress) {
    this.graph = graph;
    this.xml = xml;
    this.progress = progress;
  }

  /** Writes the format of the file's extension. */
  public static void write(GraphTables graph, Path file, Progress progress) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      XMLStreamWriter xml = new OutputFactoryImpl().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartDocument("UTF-8", "1.0");
      GraphFiles writer = new GraphFiles(graph, xml, progress);
      if (file.toString().toLowerCase(Locale.ROOT).endsWith(".gexf")) {
        writer.gexf(graph.nodes(), graph.edges());
      } else {
        writer.graphMl(graph.nodes(), graph.edges());
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private void gexf(Table nodes, Table edges) throws XMLStreamException {
    open("gexf", "version", "1.3");
    xml.writeDefaultNamespace("http://gexf.net/1.3");
    xml.writeNamespace("viz", VIZ);
    open("graph", "defaultedgetype", direction());
    gexfAttributes("node", nodes, NODE_FIELDS);
    gexfAttributes("edge", edges, EDGE_FIELDS);
    gexfItems("node", nodes, NODE_FIELDS);
    gexfItems("edge", edges, EDGE_FIELDS);
  }

  private void gexfAttributes(String kind, Table table, List<String> fields)
      throws XMLStreamException {
    open("attributes", "class", kind);
    List<String> names = names(table, fields);
    for (int c = fields.size(); c < names.size(); c++) {
      open("attribute", "id", kind + c, "title", names.get(c), "type", type(table, c));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void gexfItems(String kind, Table table, List<String> fields) throws XMLStreamException {
    open(kind + "s");
    for (int row = 0; row < table.rows(); row++) {
      item(kind, table, row, fields, UnaryOperator.identity());
      if (table.columns().size() > fields.size()) {
        open("attvalues");
        for (int c = fields.size(); c < table.columns().size(); c++) {
          String value = table.columns().get(c).text(row);
          if (!value.isEmpty()) {
            open("attvalue", "for", kind + c, "value", value);
            xml.writeEndElement();
          }
        }
        xml.writeEndElement();
      }
      if (kind.equals("node") && !graph.looks().isEmpty()) {
        gexfLook(graph.looks().get(row));
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void gexfLook(GraphTables.Look look) throws XMLStreamException {
    Color colour = look.colour();
    viz("color", "r", colour.getRed(), "g", colour.getGreen(), "b", colour.getBlue());
    if (Double.isFinite(look.x() + look.y())) {
      viz("position", "x", (float) look.x(), "y", (float) look.y(), "z", 0);
    }
    viz("size", "value", (float) look.radius());
  }

  private void viz(String element, Object... attributes) throws XMLStreamException {
    xml.writeEmptyElement("viz", element, VIZ);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i].toString(), attributes[i + 1].toString());
    }
  }

  private String direction() {
    return graph.directed() ? "directed" : "undirected";
  }

  /** Colours as Gephi reads them from GraphML. */
  private Table withColours(Table nodes) {
    if (graph.looks().isEmpty()) {
      return nodes;
    }
    TableBuilder<GraphTables.Look> table = Table.over("", graph.looks());
    nodes.columns().forEach(table::add);
    return table
        .count("r", look -> look.colour().getRed())
        .count("g", look -> look.colour().getGreen())
        .count("b", look -> look.colour().getBlue())
        .build();
  }

  private void graphMl(Table users, Table edges) throws XMLStreamException {
    Table nodes = withExactIds(withColours(users));
    open("graphml");
    xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
    graphMlKeys("node", nodes, NODE_FIELDS, 1);
    graphMlKeys("edge", edges, EDGE_FIELDS, 2);
    open("graph", "edgedefault", direction());
    graphMlItems("node", nodes, NODE_FIELDS.subList(0, 1));
    graphMlItems("edge", edges, EDGE_FIELDS.subList(0, 2));
  }

  /** An id that has to be escaped is also given as it is. */
  private static Table withExactIds(Table nodes) {
    Column ids = nodes.columns().getFirst();
    if (IntStream.range(0, ids.size())
        .noneMatch(row -> NOT_IN_TOKEN.matcher(ids.text(row)).find())) {
      return nodes;
    }
    List<Column> columns = new ArrayList<>(nodes.columns());
    columns.add(
        Column.of("exact_id", Message.NONE, Column.Role.ID, Texts.generate(ids.size(), ids::text)));
    return nodes.with(columns);
  }

  private void graphMlKeys(String kind, Table table, List<String> fields, int first)
      throws XMLStreamException {
    List<String> names = names(table, fields);
    for (int c = first; c < names.size(); c++) {
      String name = token(names.get(c));
      open("key", "id", kind + c, "for", kind, "attr.name", name, "attr.type", type(table, c));
      xml.writeEndElement();
    }
  }

  private void graphMlItems(String kind, Table table, List<String> fields)
      throws XMLStreamException {
    for (int row = 0; row < table.rows(); row++) {
      item(kind, table, row, fields, GraphFiles::token);
      for (int c = fields.size(); c < table.columns().size(); c++) {
        String value = table.columns().get(c).text(row);
        if (!value.isEmpty()) {
          open("data", "key", kind + c);
          xml.writeCharacters(legal(value));
          xml.writeEndElement();
        }
      }
      xml.writeEndElement();
    }
  }

  private void item(
      String kind, Table table, int row, List<String> fields, UnaryOperator<String> spelling)
      throws XMLStreamException {
    progress.checkCancelled();
    open(kind);
    if (!fields.contains("id")) {
      xml.writeAttribute("id", "e" + row);
    }
    for (int c = 0; c < fields.size(); c++) {
      String value = table.columns().get(c).text(row);
      if (!value.isEmpty()) {
        xml.writeAttribute(fields.get(c), legal(spelling.apply(value)));
      }
    }
  }

  /** Starts an element on a new line; {@code attributes} are names and values in turn. */
  private void open(String element, String... attributes) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i], legal(attributes[i + 1]));
    }
  }

  /** The fields, then the other columns, of which none may hide a field or another. */
  private static List<String> names(Table table, List<String> fields) {
    List<String> names = new ArrayList<>(fields);
    for (Column column : table.columns().subList(fields.size(), table.columns().size())) {
      String name = column.name();
      for (int n = 2;
          name.equalsIgnoreCase("id") || names.stream().anyMatch(name::equalsIgnoreCase);
          n++) {
        name = column.name() + "_" + n;
      }
      names.add(name);
    }
    return names;
  }

  private static String type(Table table, int column) {
    return table.columns().get(column) instanceof Column.Numbers ? "double" : "string";
  }

  /** Escapes as ISO 9075 does for XML names: a space becomes {@code _x0020_}. */
  private static String token(String text) {
    return NOT_IN_TOKEN
        .matcher(text)
        .replaceAll(c -> "_x%04X_".formatted(c.group().codePointAt(0)));
  }

  private static String legal(String text) {
    return NOT_IN_XML.matcher(text).replaceAll("\uFFFD");
  }
}
