package org.ripplescope.ingest.detect;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.ingest.source.Row;
import org.ripplescope.ingest.source.Rows;
import org.ripplescope.ingest.source.Sheet;

/**
 * Cells that an exporter added to its rows but not to its header.
 *
 * @param when the cells by which such a row is known
 * @param after the normalised headers that an extra cell follows
 */
record ExtraCells(List<Rule.Condition> when, List<String> after) {
  /** The table without them. */
  Sheet dropFrom(Sheet sheet, List<String> keys) {
    Rows rows = sink -> sheet.rows().scan(row -> sink.test(aligned(row, keys)));
    return new Sheet(
        sheet.name(),
        sheet.form(),
        sheet.format(),
        sheet.header(),
        sheet.comments(),
        sheet.sample().stream().map(row -> aligned(row, keys)).toList(),
        rows,
        sheet.question());
  }

  private Row aligned(Row row, List<String> keys) {
    for (Rule.Condition condition : when) {
      int column = keys.indexOf(condition.key());
      if (column < 0 || !condition.pattern().matcher(row.cell(column)).matches()) {
        return row;
      }
    }
    List<String> cells = new ArrayList<>(List.of(row.cells()));
    for (int column = 0; column < keys.size() && column + 1 < cells.size(); column++) {
      if (after.contains(keys.get(column))) {
        cells.remove(column + 1);
      }
    }
    return new Row(row.line(), cells.toArray(String[]::new), row.damage());
  }
}
