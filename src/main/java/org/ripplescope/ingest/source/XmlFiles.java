package org.ripplescope.ingest.source;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.ripplescope.task.Message;

/** XML: a graph, or a list of {@code row} elements as in a Stack Exchange dump. */
final class XmlFiles {
  private XmlFiles() {}

  /**
   * The start or the end of an element, named without its namespace.
   *
   * @param text at the end, the characters since the last tag
   */
  record Tag(String name, boolean opens, int line, Map<String, String> attributes, String text) {
    String attribute(String key, String otherwise) {
      return attributes.getOrDefault(key, otherwise);
    }
  }

  static List<Sheet> sheets(Source.Text text) {
    List<String> root = new ArrayList<>();
    scan(text, tag -> !root.add(tag.name()));
    if (root.contains("gexf") || root.contains("graphml")) {
      XmlGraph graph = new XmlGraph(text.name());
      scan(text, graph::accept);
      return graph.sheets(root.getFirst());
    }
    FieldColumns columns = new FieldColumns(text.name());
    Rows rows =
        sink ->
            scan(
                text,
                tag ->
                    !tag.opens()
                        || !tag.name().equals("row")
                        || sink.test(columns.row(tag.line(), tag.attributes())));
    Sheet sheet = columns.sheet("xml", rows);
    if (sheet.width() == 0) {
      throw Source.refusal(text.name(), Message.of("ingest.file.other-xml"));
    }
    return List.of(sheet);
  }

  private static void scan(Source.Text text, Predicate<Tag> sink) {
    XMLInputFactory factory = new InputFactoryImpl();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    int line = 1;
    try (Reader reader = text.open(Integer.MAX_VALUE)) {
      XMLStreamReader xml = factory.createXMLStreamReader(reader);
      StringBuilder characters = new StringBuilder();
      int depth = 0;
      while (xml.hasNext()) {
        int event = xml.next();
        line = xml.getLocation().getLineNumber();
        if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
          characters.append(xml.getText());
        } else if (xml.isStartElement() || xml.isEndElement()) {
          depth += xml.isStartElement() ? 1 : -1;
          if (depth > Limits.NESTING) {
            throw Source.refusal(
                text.name(), line, Message.of("ingest.limit.nesting", Limits.NESTING));
          }
          if (!sink.test(
              new Tag(
                  xml.getLocalName(),
                  xml.isStartElement(),
                  line,
                  attributes(xml),
                  characters.toString()))) {
            return;
          }
          characters.setLength(0);
        }
      }
    } catch (XMLStreamException e) {
      int where = e.getLocation() == null ? line : e.getLocation().getLineNumber();
      throw Source.refusal(
          text.name(), where, Message.of("ingest.row.bad-syntax", "XML", Source.firstLine(e)));
    } catch (IOException e) {
      throw Source.unreadable(text.name(), e);
    }
  }

  private static Map<String, String> attributes(XMLStreamReader xml) {
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int i = 0; xml.isStartElement() && i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    return attributes;
  }
}
