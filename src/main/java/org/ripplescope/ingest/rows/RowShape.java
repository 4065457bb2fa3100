package org.ripplescope.ingest.rows;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ripplescope.data.Ints;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.source.Row;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.Message;

/** Tells a table's rows of data from broken ones, repeated headers and totals. */
final class RowShape {
  private final Layout layout;
  private final Sheet sheet;
  private final boolean longRows;
  private final boolean mayHaveTotals;
  private final int leastWidth;
  private final String firstHeader;

  RowShape(Layout layout) {
    this.layout = layout;
    sheet = layout.sheet();

    longRows = layout.has(Trait.LONG_ROWS);
    mayHaveTotals =
        sheet.header().line() > 0 && !layout.isOwnExport() && layout.kind().reference().isEmpty();
    Row header = new Row(0, sheet.header().names().toArray(new String[0]), null);
    int namedWidth = sheet.header().line() == 0 ? sheet.width() : header.width();
    // Even a short row goes as far as its time.
    int toTime = layout.columns(Role.TIME).stream().mapToInt(c -> c + 1).min().orElse(2);
    leastWidth = !layout.isText() ? 0 : layout.has(Trait.SHORT_ROWS) ? toTime : namedWidth;
    firstHeader = sheet.header().line() == 0 ? "" : header.cell(0);
  }

  /** Throws {@link BadRow} unless the row is one of data. */
  void check(Row row) {
    if (row.damage() != null) {
      throw new BadRow(Cause.MALFORMED, Objects.requireNonNull(row.damage()));
    }
    if (!firstHeader.isEmpty() && row.cell(0).endsWith(firstHeader) && isHeader(row)) {
      throw BadRow.of(Cause.REPEATED_HEADER, "ingest.row.repeated-header");
    }
    if (mayHaveTotals && isTotals(row)) {
      throw BadRow.of(Cause.NO_ID, "ingest.row.totals");
    }
    int cells = row.cells().length;
    if (layout.isText() && cells != sheet.width() && isOtherHeader(row)) {
      throw Source.refusal(sheet.name(), row.line(), Message.of("ingest.row.other-header"));
    }
    if ((cells > sheet.width() && row.width() > sheet.width() && !longRows) || cells < leastWidth) {
      throw BadRow.of(Cause.MALFORMED, "ingest.row.width", cells, sheet.width());
    }
  }

  private boolean isHeader(Row row) {
    return own(row).map(Keywords::key).toList().equals(layout.keys().subList(0, layout.ownWidth()));
  }

  /** Crawlers append to their files, even after an update has moved the columns. */
  private boolean isOtherHeader(Row row) {
    List<String> names = sheet.header().names();
    return !firstHeader.isEmpty()
        && Arrays.stream(row.cells())
                .filter(cell -> !cell.isEmpty() && names.contains(cell))
                .distinct()
                .count()
            > Math.max(2, layout.ownWidth() / 2);
  }

  private Stream<String> own(Row row) {
    return Arrays.stream(row.cells()).limit(layout.ownWidth());
  }

  /** A word like "Total" and otherwise only sums and gaps. */
  private boolean isTotals(Row row) {
    int words = 0;
    for (int c = 0; c < layout.ownWidth(); c++) {
      String cell = row.cell(c);
      if (!cell.isEmpty() && cell.charAt(0) > '9') {
        if ("tTgGsS合总小".indexOf(cell.charAt(0)) < 0 || Keywords.TOTALS.code(cell) == Ints.MISSING) {
          return false;
        }
        words++;
      }
    }
    return words > 0
        && own(row).filter(cell -> !cell.isBlank() && !Numbers.isNumber(cell)).count() == words;
  }
}
