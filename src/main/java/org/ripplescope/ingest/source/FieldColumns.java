package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.task.Message;

/** Gives named fields their column, in the order in which the names first occur. */
final class FieldColumns {
  private final String file;
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private List<String> inOrder = List.of();

  FieldColumns(String file, String... first) {
    this.file = file;
    Arrays.stream(first).forEach(this::number);
  }

  Row row(int line, Map<String, String> fields) {
    fields.keySet().forEach(this::number);
    String[] cells = new String[numbers.size()];
    Arrays.fill(cells, "");
    fields.forEach((name, value) -> cells[number(name)] = value);
    return Row.of(line, cells);
  }

  /** Takes the values over. Most records have all the fields, in the order of the first. */
  Row row(int line, List<String> names, String[] values) {
    if (names.equals(inOrder)) {
      return Row.of(line, values);
    }
    Map<String, String> fields = new LinkedHashMap<>();
    IntStream.range(0, values.length).forEach(c -> fields.put(names.get(c), values[c]));
    Row row = row(line, fields);
    inOrder = names();
    return row;
  }

  /** A sheet of records. They are read through once, because any of them may add a field. */
  Sheet sheet(String format, Rows rows) {
    rows.scan(_ -> true);
    return Sheet.of(file, Sheet.Form.RECORDS, format, names(), rows.filter(row -> !row.isBlank()));
  }

  List<String> names() {
    return new ArrayList<>(numbers.keySet());
  }

  private int number(String name) {
    if (numbers.size() > Limits.COLUMNS) {
      throw Source.refusal(file, Message.of("ingest.limit.fields", Limits.COLUMNS));
    }
    return numbers.computeIfAbsent(name, _ -> numbers.size());
  }
}
