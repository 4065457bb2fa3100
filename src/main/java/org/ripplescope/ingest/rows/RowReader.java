package org.ripplescope.ingest.rows;

/** Takes in the current row of a table. */
@FunctionalInterface
interface RowReader {
  /**
   * Returns false for a duplicate. A row that is skipped throws {@code BadRow} before it has
   * changed anything.
   */
  boolean read();
}
