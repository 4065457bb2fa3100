package org.ripplescope.ingest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Ints;
import org.ripplescope.ingest.Profile.Trait;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.cell.Words;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Works out a table's {@link Layout}: the user's word first, then a profile, then the headers. */
final class Layouts {
  /** Names a row's line number as a column. */
  private static final String LINE = "line";

  private final Sheet sheet;
  private final ImportOptions options;
  private final List<String> keys;
  private final Map<Role, List<Integer>> columns = new EnumMap<>(Role.class);
  private final Map<Role, Integer> chosen = new EnumMap<>(Role.class);
  private @Nullable InputException obstacle;

  private Layouts(Sheet sheet, ImportOptions options) {
    this.sheet = sheet;
    this.options = options;
    keys = sheet.header().names().stream().map(Words::key).toList();
  }

  static Layout of(Sheet sheet, ImportOptions all) {
    ImportOptions options = all.forTable(sheet.name());
    if (sheet.form() == Form.NODES && all.own(sheet.name()).get(Setting.AS).isEmpty()) {
      options = options.as(TableKind.USERS);
    }
    boolean numbered = options.columns().containsKey(LINE) && column(sheet, LINE) < 0;
    return new Layouts(numbered ? sheet.withLineNumbers(LINE) : sheet, options).layout();
  }

  /** The column that the user means by this header or number; -1 if the table has none. */
  static int column(Sheet sheet, String named) {
    List<String> names = IntStream.range(0, sheet.width()).mapToObj(sheet::columnName).toList();
    int found =
        names.contains(named)
            ? names.indexOf(named)
            : names.stream().map(Words::key).toList().indexOf(Words.key(named));
    boolean unnamed = sheet.header().line() == 0 || sheet.header().doubtful();
    if (found < 0 && named.matches("[1-9]\\d{0,3}") && Integer.parseInt(named) <= sheet.width()) {
      return unnamed || names.stream().noneMatch(Aliases::isKnown)
          ? Integer.parseInt(named) - 1
          : -1;
    }
    return found;
  }

  private Layout layout() {
    options.columns().forEach((header, role) -> assign(role, column(sheet, header)));
    columns.forEach((role, list) -> chosen.put(role, list.getFirst()));
    Optional<TableKind> told = options.get(Setting.AS, TableKind.class);
    Optional<TableKind> own = ownExport().filter(kind -> told.orElse(kind) == kind);
    Optional<Profile> profile =
        Exporters.find(sheet.name(), keys)
            .filter(found -> own.isEmpty() && told.orElse(found.kind()) == found.kind());
    KindGuess guess = new KindGuess(sheet, keys, chosen);
    boolean headerless =
        sheet.header().line() == 0 && sheet.width() > 0 && keys.getFirst().isEmpty();
    boolean edges = false;
    TableKind kind;
    if (own.isPresent()) {
      kind = own.get();
      IntStream.range(0, kind.nativeRoles().size())
          .forEach(c -> suggest(kind.nativeRoles().get(c), c));
    } else if (profile.isPresent()) {
      kind = profile.get().kind();
      profile
          .get()
          .headers()
          .forEach((role, headers) -> headers.forEach(header -> suggestAll(role, header)));
      suggestByHeader(Role.SENTIMENT, kind);
    } else if (headerless && chosen.isEmpty()) {
      kind =
          told.orElse(
              sheet.comments().matches("(?s)%\\s*bip.*")
                  ? TableKind.INTERACTIONS
                  : TableKind.FOLLOWS);
      edges = byPosition(kind, told.isPresent());
    } else {
      kind =
          told.orElseGet(
              () -> sheet.form() == Form.EDGES ? TableKind.FOLLOWS : choose(guess.candidates()));
      edges = byHeader(kind, guess);
    }
    columns
        .keySet()
        .removeIf(
            role -> role != Role.FURTHER && role != Role.IGNORE && !kind.roles().contains(role));
    check(kind, profile);
    return new Layout(
        sheet,
        options,
        kind,
        profile,
        keys,
        columns,
        own.isPresent(),
        edges || kind == TableKind.FOLLOWS,
        Optional.ofNullable(obstacle));
  }

  /** Our exports begin with all native columns, and no later header is taken for a role. */
  private Optional<TableKind> ownExport() {
    List<String> names =
        sheet.header().names().stream().map(name -> name.replace("relative_time", "time")).toList();
    return List.of(TableKind.values()).stream()
        .filter(kind -> !kind.nativeRoles().isEmpty())
        .filter(
            kind ->
                Collections.indexOfSubList(
                        names, kind.nativeRoles().stream().map(Role::header).toList())
                    == 0)
        // Any table about users may begin like the users table.
        .filter(kind -> kind != TableKind.USERS || sheet.name().matches("(?i).*users(\\.\\w+|])"))
        .findFirst();
  }

  private TableKind choose(List<TableKind> candidates) {
    if (sheet.form() == Form.CASCADES) {
      return TableKind.INTERACTIONS;
    }
    if (sheet.header().doubtful() && candidates.isEmpty()) {
      askAboutHeader();
    } else if (candidates.isEmpty()) {
      refuse(Message.of("ingest.table.unknown", headers()));
    } else if (candidates.size() > 1) {
      List<String> kinds = candidates.stream().map(Names::of).toList();
      block(
          new Question.Unanswered(
              new Question(
                  sheet.name(), Setting.AS, Message.of("ingest.ask.kind", headers()), kinds)));
    }
    return candidates.isEmpty() ? TableKind.INTERACTIONS : candidates.getFirst();
  }

  /** Returns whether the rows are edges read as interactions. */
  private boolean byHeader(TableKind kind, KindGuess guess) {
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
      suggest(kind == TableKind.ANCHORS ? Role.A : Role.USER, first(Aliases.of(Role.FOLLOWER)));
      suggest(
          kind == TableKind.ANCHORS ? Role.B : Role.PARENT_USER, first(Aliases.of(Role.FOLLOWEE)));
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
  private boolean byPosition(TableKind kind, boolean told) {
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
      refuse(Message.of("ingest.table.no-header", sheet.width()));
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
                        || Numbers.parse(value) >= Values.EARLIEST_UNIX);
  }

  private void check(TableKind kind, Optional<Profile> profile) {
    if (sheet.header().doubtful()
        && kind != TableKind.SKIP
        && options.columns().keySet().stream().noneMatch(sheet.header().names()::contains)) {
      askAboutHeader();
    }
    for (List<Role> any : kind.needs()) {
      boolean supplied =
          (any.contains(Role.POST)
                  && (options.get(Setting.POST).isPresent()
                      || profile.filter(p -> p.has(Trait.POST_IN_NAME)).isPresent()))
              || (any.contains(Role.USER)
                  && (options.get(Setting.AUTHOR).isPresent()
                      || profile.filter(p -> p.has(Trait.AUTHOR_IN_NAME)).isPresent()))
              || profile.filter(p -> p.has(Trait.WHOLE_LINES)).isPresent();
      // A comment's parent comment does not say where the thread is.
      boolean threadless =
          any.contains(Role.POST)
              && kind == TableKind.INTERACTIONS
              && profile.filter(p -> !p.has(Trait.HEADERLESS)).isPresent()
              && !columns.containsKey(Role.POST);
      if (supplied || (!threadless && any.stream().anyMatch(columns::containsKey))) {
        continue;
      }
      if (kind == TableKind.INTERACTIONS && any.contains(Role.POST)) {
        block(
            new Question.Unanswered(
                new Question(
                    sheet.name(), Setting.POST, Message.of("ingest.ask.post"), List.of())));
      }
      refuse(Message.of("ingest.table.needs", Names.of(kind), any.getFirst().header(), headers()));
    }
  }

  private void askAboutHeader() {
    List<String> answers = List.of(Integer.toString(sheet.header().line()), "none");
    block(
        new Question.Unanswered(
            new Question(
                sheet.name(),
                Setting.HEADER,
                Message.of("ingest.ask.header", sheet.header().line(), headers()),
                answers)));
  }

  private void suggestByHeader(Role role, TableKind kind) {
    for (String key : Aliases.of(role, kind)) {
      int column = keys.indexOf(key);
      if (column >= 0 && !columns.containsKey(role) && isFree(column) && plausible(role, column)) {
        assign(role, column);
        if (keys.lastIndexOf(key) != column) {
          refuse(Message.of("ingest.table.twice", sheet.columnName(column)));
        }
      }
    }
  }

  /** A header as vague as "type" has a role only if its values agree. */
  private boolean plausible(Role role, int column) {
    boolean vague =
        role == Role.EDGE_TYPE || (role == Role.KIND && !keys.get(column).equals("kind"));
    Words words = role == Role.KIND ? Words.KINDS : Words.ONE_OR_BOTH_WAYS;
    return !vague
        || sheet.values(column).stream().anyMatch(value -> words.code(value) != Ints.MISSING);
  }

  private void suggestAll(Role role, String header) {
    String key = Words.key(header);
    IntStream.range(0, keys.size())
        .filter(
            c ->
                !chosen.containsKey(role)
                    && isFree(c)
                    && (keys.get(c).equals(key) || key.equals(Integer.toString(c + 1))))
        .forEach(c -> assign(role, c));
  }

  private void suggest(Role role, int column) {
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

  private int first(List<String> aliases) {
    return aliases.stream().mapToInt(keys::indexOf).filter(c -> c >= 0).findFirst().orElse(-1);
  }

  private String headers() {
    return IntStream.range(0, Math.min(sheet.width(), 12))
        .mapToObj(sheet::columnName)
        .map(BadRow::excerpt)
        .collect(Collectors.joining(", "));
  }

  private void refuse(Message cause) {
    block(Source.refusal(sheet.name(), Math.max(1, sheet.header().line()), cause));
  }

  private void block(InputException first) {
    if (obstacle == null) {
      obstacle = first;
    }
  }
}
