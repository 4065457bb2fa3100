package org.ripplescope.workbench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** The step of a {@link Preparation} that keeps the rows of a selection. */
public final class ChosenRows {
  public static final Option<String> WHERE = Option.text("workbench.prepare.where", "");
  public static final Option<String> TEXT = Option.text("workbench.prepare.text", "");

  /**
   * One of {@link DatasetRows}, or {@code ENTRY/TABLE} for the posts or users that a result lists.
   */
  public static final Option<String> TABLE = Option.text("workbench.prepare.table", "auto");

  private ChosenRows() {}

  /** The settings that keep the rows of a table that a selection chooses. */
  public static Map<String, String> settings(String table, Selection selection) {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put(TABLE.name(), table);
    settings.put(WHERE.name(), selection.where());
    settings.put(TEXT.name(), selection.text());
    settings.values().removeIf(String::isEmpty);
    return settings;
  }

  /** The column by which the rows of a result stand for posts, or else for users. */
  public static Optional<Column> ids(Table table) {
    return table.columns().stream()
        .filter(column -> column.role() == Column.Role.POST || column.role() == Column.Role.USER)
        .findFirst();
  }

  static Optional<Preparation.Step> step(
      Project project, Dataset source, Options options, Progress progress) {
    Selection selection = Selection.of(options.get(WHERE), options.get(TEXT));
    String table = options.get(TABLE);
    int slash = table.lastIndexOf('/');
    if (slash > 0) {
      return Optional.of(
          listed(project, table.substring(0, slash), table.substring(slash + 1), selection));
    } else if (selection.isAll()) {
      return Optional.empty();
    }
    DatasetRows rows =
        table.equalsIgnoreCase(TABLE.defaultText())
            ? DatasetRows.suiting(selection, source)
            : Names.find(DatasetRows.class, table)
                .orElseThrow(() -> unknown(table, Names.all(DatasetRows.class)));
    return Optional.of(
        new Preparation.Step(
            Message.of("workbench.step.chosen." + Names.of(rows), selection.describe()),
            data -> rows.keep(data, chosen(selection, rows.of(data), progress))));
  }

  private static Preparation.Step listed(
      Project project, String entry, String name, Selection selection) {
    Report report = Entries.report(project, project.manifest().named(entry));
    Table table =
        report
            .table(name)
            .filter(found -> ids(found).isPresent())
            .orElseThrow(
                () ->
                    unknown(
                        name,
                        report.tables().stream()
                            .filter(other -> ids(other).isPresent())
                            .map(other -> entry + "/" + other.name())
                            .toList()));
    Column ids = ids(table).orElseThrow();
    boolean posts = ids.role() == Column.Role.POST;
    DatasetRows kept = posts ? DatasetRows.POSTS : DatasetRows.USERS;
    int[] rows = chosen(selection, Selectable.of(table), Progress.NONE);
    Message from = Message.of("workbench.step.listed", name, entry);
    return new Preparation.Step(
        Message.of(
            "workbench.step.chosen." + Names.of(kept),
            selection.isAll() ? from : Message.of("selection.both", from, selection.describe())),
        data -> {
          IdIndex index = new IdIndex(posts ? data.posts().id() : data.users().id());
          return kept.keep(
              data,
              IntStream.of(rows)
                  .map(row -> index.find(ids.text(row)))
                  .filter(row -> row != Ints.MISSING)
                  .toArray());
        });
  }

  /** Follows or users without rows would be left over, and pass for a result. */
  private static int[] chosen(Selection selection, Selectable rows, Progress progress) {
    int[] chosen = selection.rows(rows, progress);
    if (chosen.length == 0) {
      throw InputException.of(
          "workbench.prepare.no-row", rows.table().title(), selection.describe());
    }
    return chosen;
  }

  private static InputException unknown(String table, List<String> known) {
    return InputException.of("workbench.prepare.no-table", table, String.join(", ", known));
  }
}
