package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The shapes of pandas' {@code to_json} that are no list of records. */
final class DataFrames {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** A shorter key is a row's number, not its id. */
  private static final int SHORTEST_ID = 8;

  private DataFrames() {}

  /** The rows; none unless the value is such a frame. */
  static List<ObjectNode> rows(JsonNode frame, Predicate<String> known) {
    if (!frame.isObject()
        || frame.isEmpty()
        || !frame.valueStream().allMatch(JsonNode::isContainer)) {
      return List.of();
    }
    if (frame.path("columns").path(0).isValueNode() && frame.path("data").path(0).isArray()) {
      return split(frame.path("columns"), frame.path("data"));
    }
    JsonNode first = frame.iterator().next();
    if (frame.valueStream().allMatch(JsonNode::isArray)) {
      boolean lists =
          frame.size() > 1
              && first.path(0).isValueNode()
              && frame.valueStream().allMatch(column -> column.size() == first.size());
      return lists ? byColumn(frame) : List.of();
    }
    if (first.isEmpty() || !frame.valueStream().allMatch(JsonNode::isObject)) {
      return List.of();
    }
    boolean named = first.propertyNames().stream().anyMatch(known);
    boolean keyed = frame.propertyNames().stream().noneMatch(known);
    if (frame.propertyNames().stream().allMatch(NUMBER.asMatchPredicate())
        || (keyed && named && frame.size() > 2)) {
      return named || first.valueStream().anyMatch(JsonNode::isValueNode)
          ? byRow(frame)
          : List.of();
    }
    boolean aligned =
        frame
            .valueStream()
            .allMatch(
                column ->
                    column.size() == first.size()
                        && first.propertyNames().containsAll(column.propertyNames()));
    boolean numbered = first.propertyNames().stream().allMatch(NUMBER.asMatchPredicate());
    return numbered || (aligned && !named && frame.size() > 1) ? byColumn(frame) : List.of();
  }

  private static List<ObjectNode> split(JsonNode names, JsonNode data) {
    List<ObjectNode> rows = new ArrayList<>();
    for (JsonNode cells : data) {
      ObjectNode row = JsonNodeFactory.instance.objectNode();
      for (int c = 0; c < Math.min(names.size(), cells.size()); c++) {
        row.set(names.get(c).asString(""), cells.path(c));
      }
      rows.add(row);
    }
    return rows;
  }

  private static List<ObjectNode> byColumn(JsonNode frame) {
    ObjectNode rows = JsonNodeFactory.instance.objectNode();
    for (Map.Entry<String, JsonNode> column : frame.properties()) {
      JsonNode cells = column.getValue();
      cells
          .properties()
          .forEach(
              cell -> rows.withObjectProperty(cell.getKey()).set(column.getKey(), cell.getValue()));
      for (int row = 0; cells.isArray() && row < cells.size(); row++) {
        rows.withObjectProperty(Integer.toString(row)).set(column.getKey(), cells.get(row));
      }
    }
    return byRow(rows);
  }

  /** The index becomes a column unless it only counts the rows. */
  private static List<ObjectNode> byRow(JsonNode frame) {
    boolean counted =
        frame.propertyNames().stream()
            .allMatch(key -> key.length() < SHORTEST_ID && NUMBER.matcher(key).matches());
    List<ObjectNode> rows = new ArrayList<>();
    for (Map.Entry<String, JsonNode> entry : frame.properties()) {
      ObjectNode row = (ObjectNode) entry.getValue();
      if (!counted) {
        row.putIfAbsent("id", row.stringNode(entry.getKey()));
      }
      rows.add(row);
    }
    return rows;
  }
}
