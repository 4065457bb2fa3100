package org.ripplescope.workbench;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.chart.TableChart;
import org.ripplescope.project.Content;
import org.ripplescope.project.Content.StoredFigure;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Charts of tables, which a project keeps as figures of their own. */
public final class Charts {
  private Charts() {}

  /** A table of an entry. A dataset's has the columns that its rows can be selected by. */
  public static Selectable rows(Project project, Entry source, String name) {
    if (source.content() instanceof Content.StoredDataset) {
      Optional<Selectable> own =
          Names.find(DatasetRows.class, name).map(rows -> rows.of(Datasets.load(project, source)));
      if (own.isPresent()) {
        return own.get();
      }
    }
    Report report = Entries.report(project, source);
    return Selectable.of(
        report.tables().stream()
            .filter(table -> table.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    InputException.of(
                        report.tables().isEmpty() ? "chart.error.no-tables" : "chart.error.table",
                        source.name(),
                        name,
                        report.tables().stream()
                            .map(Table::name)
                            .collect(Collectors.joining(", ")))));
  }

  /** The entry whose table a stored chart shows. */
  public static Entry source(Project project, Entry chart) {
    StoredFigure stored = chart.as(StoredFigure.class);
    return project
        .manifest()
        .withId(Objects.requireNonNull(stored.chart()).source())
        .orElseThrow(
            () -> InputException.of("workbench.entry.gone", stored.panels().getFirst().source()));
  }

  /**
   * Stores a chart, as one step that can be undone.
   *
   * @param existing the chart that it replaces, whose style it keeps; null makes a new one
   */
  public static Entry save(
      Project project,
      @Nullable Entry existing,
      String name,
      Entry source,
      String table,
      TableChart chart) {
    return project.change(
        Message.of("chart.change", name),
        edit -> {
          if (existing == null) {
            edit.state().checkFree(name);
          }
          StoredFigure content =
              new StoredFigure(
                  List.of(
                      new StoredFigure.Part(
                          TableChart.NAME,
                          edit.put(chart.figure()),
                          source.name(),
                          source.datasets())),
                  new StoredFigure.Recipe(source.id(), table, chart.settings()));
          return existing == null
              ? edit.add(name, content)
              : edit.replace(Entries.current(edit, existing).withContent(content));
        });
  }
}
