package org.ripplescope.ingest.detect;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.source.Row;

/** The current row's text by role. One instance serves all rows of a table. */
public final class Fields {
  private final List<String> keys;
  private final int[] roles;
  private final int[][] columns;
  private final String[] values = new String[Role.values().length];
  private Row row = new Row(0, new String[0], null);

  public Fields(Layout layout) {
    keys = layout.keys();
    roles = layout.columns().keySet().stream().mapToInt(Role::ordinal).toArray();
    columns =
        layout.columns().values().stream()
            .map(list -> list.stream().mapToInt(c -> c).toArray())
            .toArray(int[][]::new);
  }

  public void load(Row next) {
    row = next;
    Arrays.fill(values, "");
    for (int i = 0; i < roles.length; i++) {
      String value = "";
      for (int c = 0; c < columns[i].length && value.isEmpty(); c++) {
        value = next.cell(columns[i][c]);
      }
      values[roles[i]] = value;
    }
  }

  public Row row() {
    return row;
  }

  public String get(Role role) {
    return values[role.ordinal()];
  }

  public void set(Role role, String value) {
    values[role.ordinal()] = value;
  }

  void change(Role role, UnaryOperator<String> change) {
    if (!get(role).isEmpty()) {
      set(role, change.apply(get(role)));
    }
  }

  /** The cell under a normalised header, whatever its role; empty if there is no such column. */
  String cell(String key) {
    int column = keys.indexOf(key);
    return column < 0 ? "" : row.cell(column).strip();
  }
}
