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
import org.ripplescope.ingest.source.Sheet.Form;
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
    if (kind == TableKind.INTERACTIONS && CommentColumns.areAmong(keys)) {
      CommentColumns.assign(sheet, keys, this);
    }
    // In a table of follows, a name cannot be matched to either end by its header.
    kind.roles().stream()
        .filter(role -> kind != TableKind.FOLLOWS || role != Role.NAME)
        .forEach(role -> suggestByHeader(role, kind));
    settleOtherUser();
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
  boolean byPosition(TableKind kind, boolean told, Consumer<Message> ask) {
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
    boolean prose =
        !told
            && IntStream.range(0, Math.min(2, sheet.width()))
                .mapToObj(c -> ColumnSample.of(sheet, c))
                .anyMatch(column -> column.isSentences() || column.isDates());
    if (!roles.isEmpty() && (sheet.width() > roles.size() || labels || prose)) {
      ask.accept(Message.of("ingest.table.no-header", sheet.width()));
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

  /**
   * An "original author" is the parent if it changes within a post, and a nickname if the rows'
   * nicknames have it.
   */
  private void settleOtherUser() {
    int column = column(Role.SOURCE_USER);
    if (column < 0 || chosen.containsKey(Role.SOURCE_USER)) {
      return;
    }
    ColumnSample authors = ColumnSample.of(sheet, column);
    boolean name = authors.shareIn(column(Role.NAME)) > authors.shareIn(column(Role.USER));
    columns.remove(Role.SOURCE_USER);
    if (column(Role.POST) >= 0 && !authors.followsFrom(column(Role.POST))) {
      suggest(name ? Role.PARENT_NAME : Role.PARENT_USER, column);
    } else {
      suggest(name ? Role.SOURCE_NAME : Role.SOURCE_USER, column);
    }
  }

  /** The role's column, or -1. */
  int column(Role role) {
    return columns.getOrDefault(role, List.of(-1)).getFirst();
  }

  /** The first column without a role that is called like this one, or -1. */
  int freeColumn(Role role) {
    return candidates(role, Aliases.of(role)).stream().findFirst().orElse(-1);
  }

  /** Takes back a suggestion for a better one. */
  void replace(Role role, int column) {
    if (column >= 0 && !chosen.containsKey(role) && isFree(column)) {
      columns.remove(role);
      assign(role, column);
    }
  }

  /** Of the columns that are called like the role, an empty one gives way to one with values. */
  void suggestByHeader(Role role, TableKind kind) {
    List<Integer> candidates =
        columns.containsKey(role) ? List.of() : candidates(role, Aliases.of(role, kind));
    if (!candidates.isEmpty()) {
      int column =
          candidates.stream()
              .filter(
                  c ->
                      (keys.get(c).equals(Keywords.key(role.header()))
                              && sheet.form() != Form.RECORDS)
                          || !sheet.values(c).isEmpty())
              .findFirst()
              .orElse(candidates.getFirst());
      assign(role, column);
      if (keys.lastIndexOf(keys.get(column)) != column && sheet.form() != Form.RECORDS) {
        refuse.accept(Message.of("ingest.table.twice", sheet.columnName(column)));
      }
    }
  }

  private List<Integer> candidates(Role role, List<String> aliases) {
    return aliases.stream()
        .map(keys::indexOf)
        .filter(c -> c >= 0 && isFree(c) && plausible(role, sheet, c, keys.get(c)))
        .toList();
  }

  /** A header as vague as "type" has a role only if its values agree. */
  static boolean plausible(Role role, Sheet sheet, int column, String key) {
    return switch (role) {
      case KIND ->
          key.equals("kind")
              || sheet.values(column).stream()
                  .anyMatch(value -> Keywords.KINDS.code(value) != Ints.MISSING);
      case EDGE_TYPE ->
          sheet.values(column).stream()
              .anyMatch(value -> Keywords.ONE_OR_BOTH_WAYS.code(value) != Ints.MISSING);
      case TIME ->
          !Aliases.MAYBE_TIME.contains(key)
              || ColumnSample.of(sheet, column).isDates()
              || ColumnSample.of(sheet, column).isUnixTimes();
      case TEXT -> !Aliases.MAYBE_TEXT.contains(key) || !ColumnSample.of(sheet, column).isNumbers();
      // X says in "retweeted" whether the collecting account did so.
      case PARENT_USER ->
          !key.matches("retweeted|rated")
              || !(ColumnSample.of(sheet, column).isFlags()
                  || sheet.values(column).stream().allMatch(value -> value.matches("[01]")));
      default -> true;
    };
  }

  void suggestAll(Role role, String header) {
    if (chosen.containsKey(role)) {
      return;
    }
    String key = Keywords.key(header);
    for (int c = 0; c < keys.size(); c++) {
      if ((keys.get(c).equals(key) || key.equals(Integer.toString(c + 1))) && isFree(c)) {
        assign(role, c);
      }
    }
  }

  void suggest(Role role, int column) {
    if (column >= 0 && !columns.containsKey(role) && isFree(column)) {
      assign(role, column);
    }
  }

  private void assign(Role role, int column) {
    if (column >= 0) {
      columns.computeIfAbsent(role, _ -> new ArrayList<>()).add(column);
    }
  }

  private boolean isFree(int column) {
    for (List<Integer> taken : columns.values()) {
      if (taken.contains(column)) {
        return false;
      }
    }
    return true;
  }
}
