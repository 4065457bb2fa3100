package org.ripplescope.ingest.draft;

import java.util.stream.IntStream;

/** Recognises a table that was read twice, where nothing in a single row shows it. */
final class DuplicateTables {
  private DuplicateTables() {}

  interface Equality {
    boolean test(int earlier, int later);
  }

  /**
   * Whether the two or more rows from {@code from} to {@code to} all came before, in this order.
   */
  static boolean repeatEarlierRows(int from, int to, Equality equal) {
    int rows = to - from;
    return rows > 1
        && IntStream.rangeClosed(0, from - rows)
            .anyMatch(
                start ->
                    equal.test(start, from)
                        && IntStream.range(1, rows).allMatch(i -> equal.test(start + i, from + i)));
  }
}
