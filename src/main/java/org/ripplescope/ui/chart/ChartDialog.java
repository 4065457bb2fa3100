package org.ripplescope.ui.chart;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.ripplescope.chart.ChartOptions;
import org.ripplescope.chart.TableChart;
import org.ripplescope.option.Options;
import org.ripplescope.project.Entry;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.ChartController;
import org.ripplescope.ui.controller.ChartController.Draft;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.figure.StillFigure;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.table.ChartLink;
import org.ripplescope.ui.table.SelectionField;

/** Makes a chart of a table, which is drawn again at every choice. */
public final class ChartDialog {
  private final ProjectContext context;
  private final Draft draft;
  private final ChartForm form;
  private final SelectionField selection;
  private final TextField name = Controls.named("chart-name", new TextField());
  private final StillFigure preview;
  private final Label title = Controls.label("", Styles.TEXT_BOLD);
  private final Label caption =
      Controls.named("chart-caption", Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL));
  private final Label problem = Controls.named("chart-problem", Controls.problem());
  private final LatestTaskRunner drawing = new LatestTaskRunner();

  private ChartDialog(ProjectContext context, Draft draft) {
    this.context = context;
    this.draft = draft;
    form = new ChartForm(draft.rows(), draft.settings(), this::draw);
    preview = Controls.named("chart-preview", new StillFigure(context.session().dark()));
    selection = new SelectionField("chart-where", say("view.filter"), draft::rows);
    Options given = new Options(draft.settings());
    selection
        .text()
        .set(
            new Selection(given.get(ChartOptions.WHERE), given.get(ChartOptions.TEXT))
                .asConditions(draft.rows()));
    selection.text().subscribe((_, _) -> draw());
    form.show(given);
  }

  /** For the tables of an entry's page. */
  public static ChartLink link(ProjectContext context, Supplier<Entry> entry) {
    return new ChartLink(
        (rows, chosen) -> {
          Map<String, String> settings =
              Map.of(
                  ChartOptions.WHERE.name(),
                  chosen.where(),
                  ChartOptions.TEXT.name(),
                  chosen.text());
          context
              .jobs()
              .load(
                  rows,
                  loaded ->
                      new ChartDialog(context, new Draft(entry.get(), loaded, settings, null))
                          .open());
        });
  }

  /** Opens on a stored chart, which it then replaces. */
  public static void edit(ProjectContext context, Entry chart) {
    new ChartController(context).reopen(chart, draft -> new ChartDialog(context, draft).open());
  }

  private void open() {
    Entry existing = draft.existing();
    name.setDisable(existing != null);
    name.setText(
        existing != null
            ? existing.name()
            : context.manifest().freeName(say("chart.first-name", draft.rows().table().name())));
    VBox rows = Controls.field(ChartOptions.WHERE.label().format(), "", selection);
    HBox top =
        Controls.styled(
            new HBox(Controls.grow(rows), Controls.field(say("window.name"), "", name)),
            "chart-columns");
    VBox right =
        Controls.styled(
            new VBox(top, title, Controls.grow(new StackPane(preview, problem)), caption), "form");
    right.setPrefWidth(1);
    FormDialog dialog =
        new FormDialog(
            context.window(),
            say("chart.title", draft.rows().table().title()),
            say("chart.confirm"),
            Controls.styled(new HBox(form, Controls.grow(right)), "chart-editor"),
            open ->
                new ChartController(context)
                    .save(
                        draft,
                        name.getText(),
                        settings(form.settings(), selection.text().get()),
                        open));
    Controls.styled(dialog.getDialogPane(), "chart-dialog");
    dialog.setOnHiding(_ -> drawing.cancel());
    draw();
    dialog.showGradually();
  }

  private void draw() {
    Map<String, String> chosen = form.settings();
    String typed = selection.text().get();
    drawing.submit(
        progress -> TableChart.of(draft.rows(), settings(chosen, typed), progress),
        chart -> {
          // An overtaken chart must not undo a later click.
          if (chosen.equals(form.settings())) {
            form.show(chart.options());
            preview.setFigure(chart.figure());
            tell(chart.figure().title(), chart.figure().caption(), Message.NONE);
          }
        },
        cause -> tell(Message.NONE, Message.NONE, cause));
  }

  private void tell(Message heading, Message explanation, Message refusal) {
    title.setText(heading.format());
    caption.setText(explanation.format());
    problem.setText(refusal.format());
    preview.setVisible(problem.getText().isEmpty());
  }

  private Map<String, String> settings(Map<String, String> chosen, String typed) {
    Selection rows = Selection.typed(typed, draft.rows());
    Map<String, String> settings = new HashMap<>(chosen);
    settings.put(ChartOptions.WHERE.name(), rows.where());
    settings.put(ChartOptions.TEXT.name(), rows.text());
    return settings;
  }
}
