package org.ripplescope.ingest.detect;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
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
  private Row row = new Row(0, new String[0], null);

  public Fields(Layout layout) {
    IntStream.range(0, layout.keys().size())
        .forEach(c -> byKey.putIfAbsent(layout.keys().get(c), c));
    layout
        .options()
        .columns()
        .forEach(
            (header, role) -> {
              if (Layouts.column(layout.sheet(), header) >= 0) {
                chosen.add(role);
              }
            });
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
