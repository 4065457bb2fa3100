package org.ripplescope.ui.controller;

import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ripplescope.chart.TableChart;
import org.ripplescope.project.Content.StoredFigure;
import org.ripplescope.project.Entry;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.workbench.Charts;

/** Stores charts of tables, and finds the table of a stored one again. */
public record ChartController(ProjectContext context) {
  /**
   * A chart in the making.
   *
   * @param existing the stored one that it is to replace, if any
   */
  public record Draft(
      Entry source, Selectable rows, Map<String, String> settings, @Nullable Entry existing) {}

  public void reopen(Entry chart, Consumer<Draft> use) {
    StoredFigure.Recipe recipe = Objects.requireNonNull(chart.as(StoredFigure.class).chart());
    context
        .jobs()
        .load(
            () -> {
              Entry source = Charts.source(context.project(), chart);
              return new Draft(
                  source,
                  Charts.rows(context.project(), source, recipe.table()),
                  recipe.settings(),
                  chart);
            },
            use);
  }

  public void save(Draft draft, String name, Map<String, String> settings, FormDialog dialog) {
    dialog.run(
        context.jobs(),
        Message.of("chart.change", name),
        context
            .workspace()
            .changing(
                progress ->
                    Charts.save(
                        context.project(),
                        draft.existing(),
                        name,
                        draft.source(),
                        draft.rows().table().name(),
                        TableChart.of(draft.rows(), settings, progress))),
        context.navigator()::open);
  }
}
