package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes a JSON object's fields cells. A field inside an object is named like {@code user.id}. */
final class JsonFields {
  /** How deep objects are opened that no profile asks for, and how many columns they may add. */
  private static final int DEPTH = 2;

  private static final int COLUMNS = 600;

  private final Predicate<String> wanted;
  private final Set<String> added = new HashSet<>();

  /**
   * @param wanted whether a profile reads a field of the object at a path
   */
  JsonFields(Predicate<String> wanted) {
    this.wanted = wanted;
  }

  Map<String, String> of(ObjectNode record) {
    Map<String, String> cells = new LinkedHashMap<>();
    flatten(record, "", 0, cells);
    return cells;
  }

  private void flatten(JsonNode object, String prefix, int depth, Map<String, String> cells) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      String path = prefix.isEmpty() ? field.getKey() : prefix + field.getKey();
      JsonNode value = plain(field.getValue());
      if (value.isObject()
          && !value.isEmpty()
          && (wanted.test(path) || (depth < DEPTH && hasRoom(path, value)))) {
        flatten(value, path + ".", depth + 1, cells);
      } else {
        cells.put(path, cell(value));
      }
    }
  }

  static String cell(JsonNode value) {
    if (value.isContainer()) {
      return value.isEmpty() ? "" : value.toString();
    }
    return value.isNull() ? "" : value.asString();
  }

  /** MongoDB wraps a value in its type: <code>{"$numberLong": "7"}</code>. */
  private static JsonNode plain(JsonNode value) {
    boolean typed =
        value.isObject()
            && value.size() == 1
            && value.propertyNames().iterator().next().matches("\\$(oid|date|number\\w+)");
    return typed ? plain(value.iterator().next()) : value;
  }

  /** An object that is keyed by ids or words would add columns without end. */
  private boolean hasRoom(String path, JsonNode object) {
    List<String> fresh = new ArrayList<>();
    for (String name : object.propertyNames()) {
      if (name.isEmpty() || Character.isDigit(name.charAt(0))) {
        return false;
      }
      if (!added.contains(path + "." + name)) {
        fresh.add(path + "." + name);
      }
    }
    if (added.size() + fresh.size() > COLUMNS) {
      return false;
    }
    added.addAll(fresh);
    return true;
  }
}
