package org.ripplescope.ingest.detect;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Works out a table's {@link Layout}: the user's word first, then a profile, then the headers. */
final class Layouts {
  /** Names a row's line number as a column. */
  static final String LINE = "line";

  /** Names the file and the line together, as an id that no other file's row has. */
  static final String ROW = "row";

  static final Set<String> NUMBERINGS = Set.of(LINE, ROW);

  private final Sheet sheet;
  private final ImportOptions options;
  private final List<String> keys;
  private final Optional<SourceProfile> profile;
  private final Optional<String> mapping;
  private final NameColumns named;
  private @Nullable InputException obstacle;

  private Layouts(
      Sheet sheet,
      ImportOptions options,
      Optional<SourceProfile> profile,
      Optional<String> mapping,
      NameColumns named,
      List<String> keys) {
    this.named = named;
    this.sheet = sheet;
    this.options = options;
    this.profile = profile;
    this.mapping = mapping;
    this.keys = keys;
  }

  static Layout of(Sheet found, String folder, ImportOptions all, SourceProfiles profiles) {
    ImportOptions options = all.forTable(found.name());
    if (found.form().kind().isPresent() && all.own(found.name()).get(Setting.AS).isEmpty()) {
      options = options.as(found.form().kind().orElseThrow());
    }
    List<String> keys = profiles.keys(found);
    boolean foreign = ownExport(found, options).isEmpty();
    Predicate<SourceProfile> allowed = allowed(options).and(_ -> foreign);
    Optional<SourceProfile> mapping =
        profiles.find(
            found.name(),
            keys,
            allowed.and(each -> each.has(Trait.MAPPING) && SavedProfiles.fitsShape(each, found)));
    if (mapping.isPresent()) {
      options = SavedProfiles.under(options, mapping.get(), found);
    }
    Optional<SourceProfile> profile =
        profiles.find(
            found.name(),
            keys,
            allowed(options)
                .and(
                    each -> foreign && !each.has(Trait.MAPPING) && !overlooksComments(each, keys)));
    Sheet sheet = found;
    if (profile.isPresent()) {
      options =
          ImportOptions.DEFAULTS
              .with(new Proposal(profile.get().settings(), Map.of()))
              .with(new Proposal(options.settings(), options.columns()));
      sheet = profile.get().extraCells().map(cells -> cells.dropFrom(found, keys)).orElse(found);
    }
    sheet = Relations.select(sheet, options);
    for (String numbering : List.of(LINE, ROW)) {
      if (options.columns().containsKey(numbering) && column(sheet, numbering) < 0) {
        String prefix = numbering.equals(ROW) ? found.name() + ":" : "";
        sheet = sheet.withColumn(numbering, row -> prefix + row.line(), false);
      }
    }
    NameColumns named = NameColumns.of(found.name(), folder, options);
    return named.addTo(
        new Layouts(
                sheet,
                options,
                profile,
                mapping.map(SourceProfile::id),
                named,
                profiles.keys(sheet))
            .layout());
  }

  private static Predicate<SourceProfile> allowed(ImportOptions options) {
    return profile ->
        options.get(Setting.AS, TableKind.class).orElse(profile.kind()) == profile.kind();
  }

  /** People add a comment's columns to each row of a crawler's posts. */
  private static boolean overlooksComments(SourceProfile profile, List<String> keys) {
    return SourceProfiles.BUILT_IN.contains(profile)
        && (profile.kind() == TableKind.POSTS || profile.kind() == TableKind.TIMELINE)
        && CommentColumns.areAmong(keys);
  }

  /** The column that the user means by this header or number; -1 if the table has none. */
  static int column(Sheet sheet, String named) {
    List<String> names = IntStream.range(0, sheet.width()).mapToObj(sheet::columnName).toList();
    int found =
        names.contains(named)
            ? names.indexOf(named)
            : names.stream().map(Keywords::key).toList().indexOf(Keywords.key(named));
    boolean unnamed = sheet.header().line() == 0 || sheet.header().doubtful();
    if (found < 0 && named.matches("[1-9]\\d{0,3}") && Integer.parseInt(named) <= sheet.width()) {
      return unnamed || names.stream().noneMatch(Aliases::isKnown)
          ? Integer.parseInt(named) - 1
          : -1;
    }
    return found;
  }

  private Layout layout() {
    sheet.question().map(Question.Unanswered::new).ifPresent(this::block);
    ColumnRoles roles = new ColumnRoles(sheet, keys, options, this::refuse);
    Optional<TableKind> told = options.get(Setting.AS, TableKind.class);
    Optional<TableKind> own = ownExport(sheet, options);
    KindGuess guess = new KindGuess(sheet, keys, roles.chosen());
    boolean headerless =
        sheet.header().line() == 0 && sheet.width() > 0 && keys.getFirst().isEmpty();
    boolean edges = false;
    TableKind kind;
    if (own.isPresent()) {
      kind = own.get();
      IntStream.range(0, kind.nativeRoles().size())
          .forEach(c -> roles.suggest(kind.nativeRoles().get(c), c));
    } else if (profile.isPresent()) {
      kind = profile.get().kind();
      profile
          .get()
          .headers()
          .forEach((role, headers) -> headers.forEach(header -> roles.suggestAll(role, header)));
      roles.suggestByHeader(Role.SENTIMENT, kind);
    } else if (headerless && roles.chosen().isEmpty()) {
      kind =
          told.orElse(
              sheet.comments().matches("(?s)%\\s*bip.*")
                  ? TableKind.INTERACTIONS
                  : TableKind.FOLLOWS);
      edges = roles.byPosition(kind, told.isPresent(), this::propose);
    } else {
      kind =
          told.orElseGet(
              () -> sheet.form() == Form.EDGES ? TableKind.FOLLOWS : choose(guess.candidates()));
      edges = roles.byHeader(kind, guess);
    }
    Map<Role, List<Integer>> columns = roles.columns(kind);
    check(kind, columns);
    Layout layout = layout(kind, columns, own.isPresent(), edges || kind == TableKind.FOLLOWS);
    if (obstacle == null) {
      LayoutDoubts.about(layout).ifPresent(this::block);
    }
    return layout(kind, columns, own.isPresent(), layout.edges());
  }

  private Layout layout(
      TableKind kind, Map<Role, List<Integer>> columns, boolean own, boolean edges) {
    return new Layout(
        sheet,
        options,
        kind,
        profile,
        mapping,
        keys,
        columns,
        own,
        edges,
        Optional.ofNullable(obstacle),
        new LinkedHashMap<>());
  }

  /** Our exports begin with all native columns, and no later header is taken for a role. */
  private static Optional<TableKind> ownExport(Sheet sheet, ImportOptions options) {
    if (Collections.disjoint(sheet.header().names(), List.of("user", "follower"))) {
      return Optional.empty();
    }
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
        .findFirst()
        .filter(kind -> options.get(Setting.AS, TableKind.class).orElse(kind) == kind);
  }

  private TableKind choose(List<TableKind> candidates) {
    if (sheet.form() == Form.CASCADES) {
      return TableKind.INTERACTIONS;
    }
    if (sheet.header().doubtful() && candidates.isEmpty()) {
      askAboutHeader();
    } else if (candidates.isEmpty()) {
      propose(Message.of("ingest.table.unknown", headers(sheet)));
    } else if (candidates.size() > 1) {
      List<String> kinds = candidates.stream().map(Names::of).toList();
      block(
          new Question.Unanswered(
              new Question(
                  sheet.name(), Setting.AS, Message.of("ingest.ask.kind", headers(sheet)), kinds)));
    }
    return candidates.isEmpty() ? TableKind.INTERACTIONS : candidates.getFirst();
  }

  private void check(TableKind kind, Map<Role, List<Integer>> columns) {
    Set<Role> present = columns.keySet();
    if (sheet.header().doubtful()
        && kind != TableKind.SKIP
        && options.columns().keySet().stream().noneMatch(sheet.header().names()::contains)) {
      askAboutHeader();
    }
    for (List<Role> any : kind.needs()) {
      // A comment's parent comment does not say where the thread is.
      boolean threadless =
          any.contains(Role.POST)
              && kind == TableKind.INTERACTIONS
              && !present.contains(Role.POST)
              && (profile.filter(p -> !p.has(Trait.HEADERLESS)).isPresent()
                  || answersNobody(columns));
      if ((!threadless && !Collections.disjoint(present, any)) || isSupplied(any)) {
        continue;
      }
      if (kind == TableKind.INTERACTIONS && any.contains(Role.POST)) {
        block(
            new Question.Unanswered(
                new Question(
                    sheet.name(), Setting.POST, Message.of("ingest.ask.post"), List.of())));
      }
      propose(
          Message.of(
              "ingest.table.needs", Names.of(kind), any.getFirst().header(), headers(sheet)));
    }
  }

  /** Whether something other than a column gives one of these roles. */
  private boolean isSupplied(List<Role> any) {
    return (any.contains(Role.POST)
            && (options.get(Setting.POST).isPresent()
                || profile.filter(p -> p.has(Trait.POST_IN_NAME)).isPresent()))
        || (any.contains(Role.USER)
            && (options.get(Setting.AUTHOR).isPresent()
                || profile.filter(p -> p.has(Trait.AUTHOR_IN_NAME)).isPresent()))
        || profile.filter(p -> supplies(p, any)).isPresent()
        || named.supplies(any);
  }

  /** Whether some comment names no parent, and so is on a post that the table does not give. */
  private boolean answersNobody(Map<Role, List<Integer>> columns) {
    List<Integer> parents =
        Stream.of(Role.PARENT_USER, Role.PARENT_NAME, Role.SOURCE_USER, Role.SOURCE_NAME)
            .flatMap(role -> columns.getOrDefault(role, List.of()).stream())
            .toList();
    long orphans =
        sheet.sample().stream()
            .filter(row -> parents.stream().allMatch(c -> Keywords.isMissing(row.cell(c).strip())))
            .count();
    return columns.containsKey(Role.TEXT)
        && !keys.contains("parentuser")
        && orphans * 10 > sheet.sample().size();
  }

  private boolean supplies(SourceProfile exporter, List<Role> any) {
    boolean owner =
        any.contains(Role.USER) || any.contains(Role.FOLLOWER) || any.contains(Role.FOLLOWEE);
    return exporter.has(Trait.WHOLE_LINES)
        || (owner && exporter.has(Trait.AUTHOR_ASKED))
        || any.stream().anyMatch(exporter.valuesInName(sheet.name())::containsKey)
        || (!any.contains(Role.POST) && any.stream().anyMatch(exporter::sets));
  }

  /** Asks what the table is, with the readings that its values allow. */
  private void propose(Message text) {
    if (obstacle == null) {
      List<Proposal> proposals =
          Proposals.of(sheet, keys, options.get(Setting.AS, TableKind.class));
      block(
          proposals.isEmpty()
              ? Source.refusal(sheet.name(), Math.max(1, sheet.header().line()), text)
              : Question.among(sheet.name(), text, proposals));
    }
  }

  private void askAboutHeader() {
    List<String> answers = List.of(Integer.toString(sheet.header().line()), "none");
    block(
        new Question.Unanswered(
            new Question(
                sheet.name(),
                Setting.HEADER,
                Message.of("ingest.ask.header", sheet.header().line(), headers(sheet)),
                answers)));
  }

  static String headers(Sheet sheet) {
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
