package org.ripplescope.ingest.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.detect.Fields;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.draft.FurtherColumns;
import org.ripplescope.ingest.schema.Role;

/** The cells of the current row that are kept as text beside those with a role. */
final class FurtherCells {
  /**
   * @param named whether it has a header; one without is kept only if it has a value
   */
  record Column(int index, String name, boolean named) {}

  private final FurtherSpellings spellings;
  private final Fields fields;
  private final List<Column> columns = new ArrayList<>();

  private final List<Column> ofUser = new ArrayList<>();

  FurtherCells(Layout layout, Fields fields) {
    this.fields = fields;
    spellings = new FurtherSpellings(layout);
    Set<String> taken = new HashSet<>();
    boolean reference = layout.kind().reference().isPresent();
    (reference ? layout.columns().keySet() : layout.kind().nativeRoles())
        .forEach(role -> taken.add(role.header()));
    for (int c = 0; c < layout.sheet().width(); c++) {
      Role role = layout.role(c);
      // The raw number stays, so that other thresholds can be tried later.
      boolean rating =
          role == Role.RATING
              || (role == Role.SENTIMENT
                  && layout.profile().isEmpty()
                  && layout.sheet().values(c).stream().anyMatch(Numbers::isNumber));
      int index = c;
      layout.keptOfUser(c).ifPresent(name -> ofUser.add(new Column(index, name, false)));
      if (role == Role.FURTHER && layout.keptAs(c).isPresent()) {
        columns.add(new Column(c, layout.keptAs(c).get(), false));
      } else if (role == Role.FURTHER || rating) {
        String wanted = rating ? Role.RATING.header() : layout.sheet().columnName(c);
        String name = wanted;
        for (int n = 2; !taken.add(name); n++) {
          name = wanted + "_" + n;
        }
        columns.add(new Column(c, name, !layout.sheet().header().names().get(c).isEmpty()));
      }
    }
  }

  List<Column> columns() {
    return columns;
  }

  /** Returns whether any cell was news. */
  boolean copyTo(FurtherColumns table, int row) {
    return copy(columns, table, row);
  }

  /** Copies what the row says about its user. */
  void copyToUser(FurtherColumns users, int user) {
    if (user >= 0) {
      copy(ofUser, users, user);
    }
  }

  private boolean copy(List<Column> columns, FurtherColumns table, int row) {
    boolean news = false;
    for (Column column : columns) {
      String cell = cell(column);
      if (column.named || !cell.isEmpty()) {
        news |= table.fill(row, column.name, cell);
      }
    }
    return news;
  }

  /** Whether no cell contradicts that row of the table. */
  boolean agreeWith(FurtherColumns table, int row) {
    return columns.stream().allMatch(column -> table.admits(row, column.name, cell(column)));
  }

  private String cell(Column column) {
    return spellings.spell(column.index, fields.row().cell(column.index));
  }
}
