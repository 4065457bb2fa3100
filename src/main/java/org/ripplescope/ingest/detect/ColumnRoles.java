package org.ripplescope.ingest.detect;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.task.Message;

/** Gives a table's columns their roles. A suggestion never overrides the user or an earlier one. */
final class ColumnRoles {
  private final Sheet sheet;
  private final List<String> keys;
  private final Consumer<Message> refuse;
  private final Map<Role, List<Integer>> columns = new EnumMap<>(Role.class);
  private final Map<Role, Integer> chosen = new EnumMap<>(Role.class);

  ColumnRoles(Sheet sheet, List<String> keys, ImportOptions options, Consumer<Message> refuse) {
    this.sheet = sheet;
    this.keys = keys;
    this.refuse = refuse;
    options.columns().forEach((header, role) -> assign(role, Layouts.column(sheet, header)));
    columns.forEach((role, list) -> chosen.put(role, list.getFirst()));
  }

  /** The columns whose role the user gave. */
  Map<Role, Integer> chosen() {
    return chosen;
  }

  /** The columns of the roles that such a table can have. */
  Map<Role, List<Integer>> columns(TableKind kind) {
    columns
        .keySet()
        .removeIf(
            role -> role != Role.FURTHER && role != Role.IGNORE && !kind.roles().contains(role));
    return columns;
  }

  /** Returns whether the rows are edges read as interactions. */
  boolean byHeader(TableKind kind, KindGuess guess) {
    if (guess.parentsAreIds()) {
      suggest(Role.PARENT_ID, keys.indexOf("parent"));
    }
    // In a table of follows, a name cannot be matched to either end by its header.
    kind.roles().stream()
        .filter(role -> kind != TableKind.FOLLOWS || role != Role.NAME)
        .forEach(role -> suggestByHeader(role, kind));
    boolean pairs = kind == TableKind.INTERACTIONS || kind == TableKind.ANCHORS;
    if (pairs
        && guess.isEdges()
        && !(columns.containsKey(Role.USER) && columns.containsKey(Role.POST))) {
      suggest(kind == TableKind.ANCHORS ? Role.A : Role.USER, Aliases.column(Role.FOLLOWER, keys));
      suggest(
          kind == TableKind.ANCHORS ? Role.B : Role.PARENT_USER,
          Aliases.column(Role.FOLLOWEE, keys));
      return kind == TableKind.INTERACTIONS;
    }
    boolean twoNeeded =
        kind.needs().size() == 2 && kind.needs().stream().allMatch(any -> any.size() == 1);
    if (twoNeeded && sheet.width() == 2 && columns.isEmpty()) {
      IntStream.range(0, 2).forEach(c -> suggest(kind.needs().get(c).getFirst(), c));
    }
    return false;
  }

  /** Without a header only the conventions of edge lists and of two-column tables are trusted. */
  boolean byPosition(TableKind kind, boolean told) {
    boolean konect = sheet.comments().startsWith("%");
    boolean bipartite = sheet.comments().matches("(?s)%\\s*bip.*");
    List<Role> roles = new ArrayList<>();
    if (kind == TableKind.FOLLOWS || kind == TableKind.INTERACTIONS) {
      roles.add(kind == TableKind.FOLLOWS ? Role.FOLLOWER : Role.USER);
      roles.add(
          kind == TableKind.FOLLOWS ? Role.FOLLOWEE : bipartite ? Role.POST : Role.PARENT_USER);
      roles.addAll(
          konect
              ? List.of(Role.WEIGHT, Role.TIME)
              : holdsTimes(2) ? List.of(Role.TIME) : List.of());
    } else {
      kind.needs().forEach(any -> roles.add(any.getFirst()));
    }
    IntStream.range(0, Math.min(roles.size(), sheet.width()))
        .forEach(c -> suggest(roles.get(c), c));
    // Pairs of users have many different second values; labels and scores have few.
    boolean labels =
        !told
            && sheet.comments().isEmpty()
            && sheet.sample().size() > 20
            && sheet.values(1).stream()
                .allMatch(value -> value.matches("-?[012]|-?\\d*\\.\\d{1,6}"))
            && !sheet.values(1).stream().allMatch(sheet.values(0)::contains);
    if (!roles.isEmpty() && (sheet.width() > roles.size() || labels)) {
      refuse.accept(Message.of("ingest.table.no-header", sheet.width()));
    }
    return kind == TableKind.INTERACTIONS && !bipartite;
  }

  private boolean holdsTimes(int column) {
    List<String> values = sheet.values(column);
    return !values.isEmpty()
        && values.stream()
            .allMatch(
                value ->
                    value.matches("\\d{4}-\\d\\d-\\d\\d.*")
                        || Numbers.parse(value) >= Dates.EARLIEST_UNIX);
  }

  void suggestByHeader(Role role, TableKind kind) {
    for (String key : Aliases.of(role, kind)) {
      int column = keys.indexOf(key);
      if (column >= 0 && !columns.containsKey(role) && isFree(column) && plausible(role, column)) {
        assign(role, column);
        if (keys.lastIndexOf(key) != column) {
          refuse.accept(Message.of("ingest.table.twice", sheet.columnName(column)));
        }
      }
    }
  }

  /** A header as vague as "type" has a role only if its values agree. */
  private boolean plausible(Role role, int column) {
    boolean vague =
        role == Role.EDGE_TYPE || (role == Role.KIND && !keys.get(column).equals("kind"));
    Keywords words = role == Role.KIND ? Keywords.KINDS : Keywords.ONE_OR_BOTH_WAYS;
    return !vague
        || sheet.values(column).stream().anyMatch(value -> words.code(value) != Ints.MISSING);
  }

  void suggestAll(Role role, String header) {
    String key = Keywords.key(header);
    IntStream.range(0, keys.size())
        .filter(
            c ->
                !chosen.containsKey(role)
                    && isFree(c)
                    && (keys.get(c).equals(key) || key.equals(Integer.toString(c + 1))))
        .forEach(c -> assign(role, c));
  }

  void suggest(Role role, int column) {
    if (!columns.containsKey(role) && isFree(column)) {
      assign(role, column);
    }
  }

  private void assign(Role role, int column) {
    if (column >= 0) {
      columns.computeIfAbsent(role, _ -> new ArrayList<>()).add(column);
    }
  }

  private boolean isFree(int column) {
    return columns.values().stream().noneMatch(taken -> taken.contains(column));
  }
}
