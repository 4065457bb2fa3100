package org.ripplescope.ingest;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.task.Message;

/**
 * What became of every row. Blank rows are not counted.
 *
 * @param notes the readings that were chosen, and the files that were left out
 */
public record ImportReport(List<Table> tables, List<Message> notes) {
  /**
   * One file, or one sheet of it.
   *
   * @param headerLine 0 if the header comes from no line
   * @param duplicates rows that repeat an id, a pair, or a timed row of an earlier table
   */
  public record Table(
      String name,
      Message format,
      TableKind kind,
      int headerLine,
      int kept,
      int duplicates,
      List<Skipped> skipped) {
    public int rows() {
      return kept + duplicates + skipped.size();
    }
  }

  public record Skipped(int line, Cause cause, Message detail) {}

  public int kept() {
    return tables.stream().mapToInt(Table::kept).sum();
  }

  public int duplicates() {
    return tables.stream().mapToInt(Table::duplicates).sum();
  }

  public Map<Cause, Integer> skipped() {
    Map<Cause, Integer> counts = new EnumMap<>(Cause.class);
    tables.forEach(table -> table.skipped.forEach(row -> counts.merge(row.cause, 1, Integer::sum)));
    return counts;
  }
}
