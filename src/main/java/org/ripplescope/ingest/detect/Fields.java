package org.ripplescope.ingest.detect;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.source.Row;

/** The current row's text by role. One instance serves all rows of a table. */
public final class Fields {
  private final Map<String, Integer> byKey = new HashMap<>();
  private final Set<Role> chosen = EnumSet.noneOf(Role.class);
  private final int[] roles;
  private final int[][] columns;
  private final String[] values = new String[Role.values().length];

  /** The roles whose values have been set since the row was loaded. */
  private final BitSet changed = new BitSet();

  private Row row = new Row(0, new String[0], null);

  public Fields(Layout layout) {
    Arrays.fill(values, "");
    for (int c = 0; c < layout.keys().size(); c++) {
      byKey.putIfAbsent(layout.keys().get(c), c);
    }
    layout
        .options()
        .columns()
        .forEach(
            (header, role) -> {
              if (Layouts.column(layout.sheet(), header) >= 0) {
                chosen.add(role);
              }
            });
    roles = new int[layout.columns().size()];
    columns = new int[roles.length][];
    int at = 0;
    for (Map.Entry<Role, List<Integer>> role : layout.columns().entrySet()) {
      roles[at] = role.getKey().ordinal();
      columns[at++] = new IntArrayList(role.getValue()).toIntArray();
    }
  }

  public void load(Row next) {
    row = next;
    for (int role = changed.nextSetBit(0); role >= 0; role = changed.nextSetBit(role + 1)) {
      values[role] = "";
    }
    changed.clear();
    for (int i = 0; i < roles.length; i++) {
      String value = "";
      for (int c = 0; c < columns[i].length && Keywords.isMissing(value); c++) {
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
    changed.set(role.ordinal());
  }

  /** Whether the user gave this role its column, which no rule then overrides. */
  boolean isChosen(Role role) {
    return chosen.contains(role);
  }

  void change(Role role, UnaryOperator<String> change) {
    if (!get(role).isEmpty()) {
      set(role, change.apply(get(role)));
    }
  }

  /** The cell under a normalised header, whatever its role; empty if there is no such column. */
  String cell(String key) {
    int column = byKey.getOrDefault(key, -1);
    return column < 0 ? "" : row.cell(column).strip();
  }
}
