package org.ripplescope.export;

import com.fasterxml.aalto.stax.OutputFactoryImpl;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/**
 * Writes a directed graph as GEXF or GraphML. The nodes' table begins with id and label, that of
 * the edges with source, target and weight; other columns become attributes.
 */
public final class GraphFiles {
  public static final List<String> EXTENSIONS = List.of("gexf", "graphml");

  private static final Pattern NOT_IN_XML =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");
  private static final List<String> NODE_FIELDS = List.of("id", "label");
  private static final List<String> EDGE_FIELDS = List.of("source", "target", "weight");

  private final XMLStreamWriter xml;
  private final Progress progress;

  private GraphFiles(XMLStreamWriter xml, Progress progress) {
    this.xml = xml;
    this.progress = progress;
  }

  /** Writes the format of the file's extension. */
  public static void write(GraphTables graph, Path file, Progress progress) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      XMLStreamWriter xml = new OutputFactoryImpl().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartDocument("UTF-8", "1.0");
      GraphFiles writer = new GraphFiles(xml, progress);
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
    open("graph", "defaultedgetype", "directed");
    gexfAttributes("node", nodes, NODE_FIELDS.size());
    gexfAttributes("edge", edges, EDGE_FIELDS.size());
    gexfItems("node", nodes, NODE_FIELDS);
    gexfItems("edge", edges, EDGE_FIELDS);
  }

  private void gexfAttributes(String kind, Table table, int first) throws XMLStreamException {
    open("attributes", "class", kind);
    for (int c = first; c < table.columns().size(); c++) {
      Column column = table.columns().get(c);
      open("attribute", "id", kind + c, "title", column.name(), "type", type(column));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void gexfItems(String kind, Table table, List<String> fields) throws XMLStreamException {
    open(kind + "s");
    for (int row = 0; row < table.rows(); row++) {
      item(kind, table, row, fields);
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
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void graphMl(Table nodes, Table edges) throws XMLStreamException {
    open("graphml");
    xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
    graphMlKeys("node", nodes, 1);
    graphMlKeys("edge", edges, 2);
    open("graph", "edgedefault", "directed");
    graphMlItems("node", nodes, NODE_FIELDS.subList(0, 1));
    graphMlItems("edge", edges, EDGE_FIELDS.subList(0, 2));
  }

  private void graphMlKeys(String kind, Table table, int first) throws XMLStreamException {
    for (int c = first; c < table.columns().size(); c++) {
      Column column = table.columns().get(c);
      open(
          "key",
          "id",
          kind + c,
          "for",
          kind,
          "attr.name",
          column.name(),
          "attr.type",
          type(column));
      xml.writeEndElement();
    }
  }

  private void graphMlItems(String kind, Table table, List<String> fields)
      throws XMLStreamException {
    for (int row = 0; row < table.rows(); row++) {
      item(kind, table, row, fields);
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

  private void item(String kind, Table table, int row, List<String> fields)
      throws XMLStreamException {
    progress.checkCancelled();
    open(kind);
    if (!fields.contains("id")) {
      xml.writeAttribute("id", "e" + row);
    }
    for (int c = 0; c < fields.size(); c++) {
      String value = table.columns().get(c).text(row);
      if (!value.isEmpty()) {
        xml.writeAttribute(fields.get(c), legal(value));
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

  private static String type(Column column) {
    return column instanceof Column.Numbers ? "double" : "string";
  }

  private static String legal(String text) {
    return NOT_IN_XML.matcher(text).replaceAll("\uFFFD");
  }
}
