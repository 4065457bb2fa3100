package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Rows that can be read from the start any number of times. */
@FunctionalInterface
public interface Rows {
  /** Hands each row to {@code sink} until it returns false. */
  void scan(Predicate<Row> sink);

  default List<Row> first(int count) {
    List<Row> rows = new ArrayList<>();
    scan(row -> rows.add(row) && rows.size() < count);
    return rows;
  }

  default Rows filter(Predicate<Row> keep) {
    return sink -> scan(row -> !keep.test(row) || sink.test(row));
  }

  static Rows of(List<Row> rows) {
    return sink -> {
      for (Row row : rows) {
        if (!sink.test(row)) {
          return;
        }
      }
    };
  }
}
