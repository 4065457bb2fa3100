package org.ripplescope.ingest.detect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.OpenAhead;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.ingest.source.Sources;
import org.ripplescope.ingest.source.TableHints;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Goes through the tables in the user's files, for an import and for its preview alike. */
public final class TableFinder {
  private static final Pattern NODEXL_SHEET =
      Pattern.compile(
          ".* \\[(Overall Metrics|Group Edges|Misc|Do Not Delete|Word Pairs|Words|Time Series.*|.*Top Items)]( \\[nodes])?");

  private final ImportOptions options;
  private final Set<String> columnsFound = new HashSet<>();
  private final SourceProfiles profiles;
  private boolean sheetFound;

  public TableFinder(ImportOptions options) {
    this.options = options;
    profiles = new SourceProfiles(options.profiles());
  }

  /**
   * Returns the names of the files that hold no data.
   *
   * @param table gets each table while it is open
   * @param failed gets each file that is refused, by name
   */
  public List<String> visit(
      List<Path> files,
      Progress progress,
      BiConsumer<Layout, Progress> table,
      BiConsumer<String, InputException> failed) {
    try (Sources sources = new Sources(progress)) {
      for (Path file : files) {
        try {
          sources.add(file);
        } catch (InputException e) {
          failed.accept(String.valueOf(file.getFileName()), e);
        }
      }
      long done = 0;
      XArchives archives = new XArchives(sources.files(), this::hints);
      List<Source> wanted = new ArrayList<>();
      for (Source source : sources.files()) {
        if (isBesideData(source) || archives.isIrrelevant(source)) {
          sources.leftOut().add(source.name());
        } else {
          wanted.add(source);
        }
      }
      double total = 1.0 + wanted.stream().mapToLong(Source::size).sum();
      OpenAhead ahead = new OpenAhead(wanted, this::hints);
      for (Source source : wanted) {
        Progress part = progress.slice(done / total, (done + source.size()) / total);
        done += source.size();
        progress.stage(Message.of("ingest.stage.reading", source.name()));
        try {
          ahead.open(
              source,
              part,
              sheets ->
                  sheets(source, sources.folderOf(source), sheets, archives)
                      .forEach(layout -> table.accept(layout, part)));
        } catch (InputException e) {
          if (options.own(source.name()).is(Setting.AS, "skip")) {
            sources.leftOut().add(source.name());
          } else {
            failed.accept(source.name(), e);
          }
        }
      }
      return sources.leftOut();
    }
  }

  private boolean isBesideData(Source source) {
    return source.member()
        && profiles
            .find(
                source.name(),
                List.of(),
                profile -> profile.kind() == TableKind.SKIP && !profile.has(Trait.MAPPING))
            .isPresent();
  }

  /** An option that fitted nothing is a slip, and importing without it could mislead. */
  public void checkOptionsWereUsed() {
    profiles.checkNamedWereUsed();
    for (String header : options.columns().keySet()) {
      if (!columnsFound.contains(header)) {
        throw InputException.of("ingest.option.no-column", header);
      }
    }
    if (!sheetFound && options.get(Setting.SHEET).isPresent()) {
      throw InputException.of("ingest.option.no-sheet", options.get(Setting.SHEET).orElseThrow());
    }
  }

  private List<Layout> sheets(
      Source source, String folder, List<Sheet> sheets, XArchives archives) {
    List<Sheet> filled =
        sheets.stream()
            .filter(sheet -> !sheet.sample().isEmpty() || sheet.header().line() > 0)
            .toList();
    if (filled.isEmpty() && !source.member()) {
      throw Source.refusal(source.name(), Message.of("ingest.file.empty"));
    }
    boolean someKnown = filled.size() > 1 && filled.stream().anyMatch(this::looksLikeData);
    ImportOptions given =
        archives
            .owner(source.name())
            .map(owner -> options.withTable(source.name(), own -> own.with(Setting.AUTHOR, owner)))
            .orElse(options);
    return filled.stream().map(sheet -> layout(sheet, folder, given, someKnown)).toList();
  }

  /** The notes and summaries of a workbook are left out unless the user asks for them. */
  private Layout layout(Sheet sheet, String folder, ImportOptions given, boolean someKnown) {
    ImportOptions used = given;
    boolean part =
        sheet.form() == Form.WORKBOOK
            || (someKnown && NODEXL_SHEET.matcher(sheet.name()).matches())
            || (sheet.form() == Form.RECORDS && sheet.name().endsWith("]"));
    if (part && options.own(sheet.name()).get(Setting.AS).isEmpty()) {
      Optional<Boolean> named =
          options.get(Setting.SHEET).map(name -> sheet.name().endsWith(" [" + name + "]"));
      sheetFound |= named.orElse(false);
      if (!named.orElse(!someKnown || looksLikeData(sheet))) {
        used = options.withTable(sheet.name(), own -> own.as(TableKind.SKIP));
      }
    }
    Layout layout = Layouts.of(sheet, folder, used, profiles);
    options.columns().keySet().stream()
        .filter(header -> Layouts.column(layout.sheet(), header) >= 0)
        .forEach(columnsFound::add);
    return layout;
  }

  private boolean looksLikeData(Sheet sheet) {
    List<String> names = sheet.header().names();
    boolean nodeXlSummary =
        names.contains("Group")
            || names.contains("Graph Metric")
            || NODEXL_SHEET.matcher(sheet.name()).matches();
    return !nodeXlSummary
        && (names.stream()
                    .distinct()
                    .filter(name -> Aliases.isKnown(name) || profiles.knows(name))
                    .count()
                >= 2
            || names.contains("Vertex"));
  }

  private TableHints hints(String name) {
    Optional<SourceProfile> profile = profiles.forCutting(name);
    ImportOptions given = options.forTable(name);
    ImportOptions own =
        ImportOptions.DEFAULTS
            .with(new Proposal(profile.map(SourceProfile::settings).orElse(Map.of()), Map.of()))
            .with(new Proposal(given.settings(), given.columns()));
    int header =
        profile.filter(p -> p.has(Trait.HEADERLESS)).isPresent()
            ? TableHints.NO_HEADER
            : TableHints.FIND_HEADER;
    return new TableHints(
        cell ->
            Aliases.isKnown(cell)
                || profiles.knows(cell)
                || (own.columns().containsKey(cell) && !cell.matches("\\d+")),
        path ->
            profiles.readsInside(path)
                || own.columns().keySet().stream()
                    .anyMatch(column -> column.startsWith(path + ".")),
        own.get(Setting.HEADER)
            .map(line -> line.equals("none") ? TableHints.NO_HEADER : Integer.parseInt(line))
            .orElse(header),
        own.get(Setting.SEPARATOR).map(separator -> separator.replace("tab", "\t")).orElse(""),
        own.get(Setting.FIELDS)
            .map(Integer::parseInt)
            .orElse(profile.filter(p -> p.has(Trait.WHOLE_LINES)).isPresent() ? 1 : 0),
        own.get(Setting.SHAPE, Setting.Shape.class),
        profile.isPresent()
            || !own.columns().isEmpty()
            || own.get(Setting.AS, TableKind.class).orElse(TableKind.FOLLOWS) != TableKind.FOLLOWS);
  }
}
