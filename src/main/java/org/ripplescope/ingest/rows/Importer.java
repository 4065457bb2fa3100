package org.ripplescope.ingest.rows;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.ImportReport.Skipped;
import org.ripplescope.ingest.Imported;
import org.ripplescope.ingest.Preview;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.Relations;
import org.ripplescope.ingest.detect.SourceProfile;
import org.ripplescope.ingest.detect.TableFinder;
import org.ripplescope.ingest.draft.Draft;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Joins files, folders and archives into one dataset. A refusal of any file ends the import. */
public final class Importer {
  private static final double READING = 0.9;
  private static final int NAMED_FILES = 10;
  private static final Pattern INNER_FIELDS = Pattern.compile("\\..*");

  private final Draft draft;
  private final ImportOptions options;
  private final Map<String, ReferenceRows> references = new LinkedHashMap<>();
  private final List<ImportReport.Table> tables = new ArrayList<>();
  private final Set<Message> notes = new LinkedHashSet<>();

  private final Set<ZoneId> zones = new HashSet<>();
  private final ParentCheck parents = new ParentCheck();

  /** The headers that profiles dropped, by format. */
  private final Map<Message, Set<String>> dropped = new LinkedHashMap<>();

  private Importer(Draft draft, ImportOptions options) {
    this.draft = draft;
    this.options = options;
  }

  /**
   * Reads the files as one dataset.
   *
   * @throws InputException naming the file, the line and the cause; a {@code Question.Unanswered}
   *     if an option would settle it
   */
  public static Imported read(List<Path> files, ImportOptions options, Progress progress) {
    return new Importer(new Draft(), options).readAll(files, null, progress);
  }

  /** The dataset joined with further files. Nicknames and parents are resolved across both. */
  public static Imported append(
      Dataset base, List<Path> files, ImportOptions options, Progress progress) {
    return new Importer(Draft.of(base), options).readAll(files, base, progress);
  }

  /** How each table would be read. A file that would be refused is shown with its problem. */
  public static List<Preview> preview(List<Path> files, ImportOptions options, Progress progress) {
    return Previews.of(files, options, progress);
  }

  /** A name for what a file holds: its own, without folders and extensions. */
  public static String stem(String fileName) {
    return Source.baseName(fileName)
        .replaceFirst("(?<=.)(_text|_labels)?\\.\\w{1,7}(?= \\[|$)", "")
        .replaceAll("[\\[\\]]", "");
  }

  private Imported readAll(List<Path> files, @Nullable Dataset base, Progress progress) {
    RatingScales scales = new RatingScales(files, options, base, progress);
    TableFinder walk = new TableFinder(options);
    List<String> leftOut =
        walk.visit(
            files,
            progress.slice(0, READING),
            (layout, part) -> load(layout, scales, part),
            (_, refusal) -> {
              throw refusal;
            });
    walk.checkOptionsWereUsed();
    noteLeftOut(leftOut);
    if (tables.stream().allMatch(table -> table.rows() == 0)) {
      throw Source.refusal(
          String.join(
              ", ", files.stream().map(file -> String.valueOf(file.getFileName())).toList()),
          Message.of("ingest.file.empty"));
    }
    progress.stage(Message.of("ingest.stage.joining"));
    Map<String, Reference> built = new LinkedHashMap<>();
    references.forEach((name, rows) -> built.put(name, rows.build(name)));
    dropped.forEach(
        (format, headers) ->
            notes.add(
                Message.of("ingest.note.columns-left-out", format, String.join(", ", headers))));
    parents.excuse(draft.users()::isListed);
    Dataset dataset = draft.build(progress.slice(READING, 1));
    parents.check(dataset);
    return new Imported(
        scales.settle(dataset, notes::add),
        built,
        new ImportReport(List.copyOf(tables), List.copyOf(notes)));
  }

  private void load(Layout layout, RatingScales scales, Progress progress) {
    String name = layout.sheet().name();
    if (layout.kind() == TableKind.SKIP) {
      notes.add(Message.of("ingest.note.left-out", name));
      return;
    }
    TableLoader loader = new TableLoader(layout, draft, scales);
    ImportReport.Table table =
        loader.load(layout.sheet().rows(), () -> reference(layout), progress);
    // A graph file's nodes are worth having even if all its ties are loops or negative.
    boolean readable =
        layout.sheet().name().endsWith("[edges]")
            && table.skipped().stream()
                .allMatch(row -> row.cause() == Cause.SELF_FOLLOW || row.cause() == Cause.NO_TIE);
    if (table.rows() > 0
        && !readable
        && table.kept() + table.duplicates() == 0
        && !layout.has(SourceProfile.Trait.POST_IN_NAME)) {
      Skipped first = table.skipped().getFirst();
      throw Source.refusal(name, first.line(), Message.of("ingest.table.no-row", first.detail()));
    }
    tables.add(table);
    if (!draft.hasZone()
        && (layout.has(Role.TIME) || layout.options().get(Setting.ZONE).isPresent())) {
      layout.homeZone().ifPresent(draft::suggestZone);
    }
    parents.watch(layout);
    note(layout, loader.values());
    noteColumns(layout);
  }

  /** Files that the user declared together make one table. */
  private ReferenceRows reference(Layout layout) {
    boolean together = options.get(Setting.AS).isPresent() && !references.isEmpty();
    String name = together ? references.keySet().iterator().next() : stem(layout.sheet().name());
    return references.computeIfAbsent(
        name, _ -> new ReferenceRows(layout.kind().reference().orElseThrow()));
  }

  /** Says every reading that the file itself does not state. */
  private void note(Layout layout, Values values) {
    if (values.usedDates() && zones.add(layout.zone())) {
      notes.add(Message.of("ingest.note.zone", Clock.in(layout.zone()).zoneName()));
    }
    if (values.readings().usedRelativeTimes()) {
      notes.add(Message.of("ingest.note.relative"));
    }
    values
        .readings()
        .ratingsUsed()
        .ifPresent(
            ratings ->
                notes.add(
                    Message.of("ingest.note.ratings", ratings.negative(), ratings.positive())));
    if (layout.kind() == TableKind.FOLLOWS && !layout.isOwnExport()) {
      notes.add(
          Message.of(
              "ingest.note." + Names.of(layout.direction()),
              layout.sheet().name(),
              layout.header(Role.FOLLOWER),
              layout.header(Role.FOLLOWEE)));
    }
  }

  /** An archive's thousands of pictures are counted by their extension. */
  private void noteLeftOut(List<String> names) {
    if (names.size() <= NAMED_FILES) {
      names.forEach(name -> notes.add(Message.of("ingest.note.left-out", name)));
      return;
    }
    names.stream()
        .collect(
            Collectors.groupingBy(
                name -> name.replaceFirst("(?s)/.*", ""), TreeMap::new, Collectors.toList()))
        .forEach(
            (folder, inside) -> {
              Map<String, List<String>> byType =
                  inside.stream()
                      .map(Source::baseName)
                      .collect(
                          Collectors.groupingBy(
                              name -> name.replaceFirst("^[^.]*$|.*(?=\\.)", "*"),
                              TreeMap::new,
                              Collectors.toList()));
              String types =
                  byType.entrySet().stream()
                      .map(
                          type ->
                              type.getValue().size() > NAMED_FILES
                                  ? type.getKey() + " (" + type.getValue().size() + ")"
                                  : String.join(", ", type.getValue()))
                      .collect(Collectors.joining(", "));
              notes.add(Message.of("ingest.note.many-left-out", inside.size(), folder, types));
            });
  }

  private void noteColumns(Layout layout) {
    List<String> relations = Relations.of(layout.sheet());
    if (!relations.isEmpty()) {
      notes.add(
          Message.of("ingest.note.relations", layout.sheet().name(), String.join(", ", relations)));
    }
    layout
        .mapping()
        .ifPresent(
            name -> notes.add(Message.of("ingest.note.mapping", layout.sheet().name(), name)));
    Sheet sheet = layout.sheet();
    for (int c = 0; c < sheet.width(); c++) {
      if (layout.role(c) == Role.IGNORE && layout.keptOfUser(c).isEmpty() && sheet.isFilled(c)) {
        // The fields of one object are named together.
        dropped
            .computeIfAbsent(layout.format(), _ -> new LinkedHashSet<>())
            .add(INNER_FIELDS.matcher(sheet.columnName(c)).replaceFirst(".*"));
      }
    }
  }
}
