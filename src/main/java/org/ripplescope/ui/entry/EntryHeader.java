package org.ripplescope.ui.entry;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.task.Message;
import org.ripplescope.ui.chart.ChartDialog;
import org.ripplescope.ui.controller.AnalysisController;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.Setup;
import org.ripplescope.ui.kit.Controls;

/** The top of an entry's page: its name, a summary, and what can be done with it. */
final class EntryHeader extends VBox {
  private final ProjectContext context;
  private final Label title = Controls.label("", Styles.TITLE_4);
  private final Label subtitle = Controls.label("", Styles.TEXT_MUTED, "subtitle");
  private Entry entry;
  private String summary = "";

  /** A header that offers to resume a comparison while it is {@code unfinished}. */
  EntryHeader(
      ProjectContext context,
      Entry entry,
      BooleanExpression unfinished,
      Runnable exportAll,
      Runnable writeReport) {
    this.context = context;
    this.entry = entry;
    VBox heading = new VBox(title, subtitle);
    heading.setMinWidth(0);
    heading.setPrefWidth(0);
    subtitle.setOnMouseEntered(_ -> subtitle.setTooltip(Controls.tooltip(subtitle.getText())));
    Controls.shownWhen(this, context.session().presenting().not());
    HBox row = Controls.styled(Controls.row(Controls.grow(heading)), "page-header");
    row.getChildren().addAll(actions(unfinished, exportAll, writeReport));
    getChildren().add(row);
    show(entry);
  }

  void show(Entry latest) {
    entry = latest;
    title.setText(EntryController.title(entry));
    subtitle.setText(
        Stream.of(
                entry.name(),
                entry.content() instanceof Content.Result ? EntryController.details(entry) : "",
                summary)
            .filter(part -> !part.isEmpty() && !part.equals(title.getText()))
            .filter(part -> part.equals(summary) || !summary.startsWith(part + " "))
            .collect(Collectors.joining(" · ")));
  }

  /** Takes the line on what the entry holds, which for a comparison grows with its trials. */
  void setSummary(Message latest) {
    summary = latest.format();
    show(entry);
  }

  private List<Node> actions(
      BooleanExpression unfinished, Runnable exportAll, Runnable writeReport) {
    EntryController entries = new EntryController(context);
    List<Node> actions = new ArrayList<>();
    if (entry.content() instanceof Content.StoredDataset) {
      actions.add(
          Controls.button(
              say("window.page.prepare"), Feather.FILTER, () -> entries.prepare(entry), "prepare"));
    }
    if (entry.content() instanceof Content.StoredFigure figure && figure.chart() != null) {
      actions.add(
          Controls.button(
              say("chart.edit"),
              Feather.SLIDERS,
              () -> ChartDialog.edit(context, entry),
              "edit-chart"));
    }
    if (entry.content() instanceof Content.StoredComparison comparison) {
      Button resume =
          Controls.button(
              say("window.page.resume"),
              Feather.PLAY,
              () -> new AnalysisController(context).resume(entry),
              Styles.ACCENT,
              "resume");
      actions.add(
          Controls.shownWhen(
              resume, unfinished.and(context.workspace().jobOf(comparison).isNull())));
    }
    if (entry.content() instanceof Content.Result) {
      actions.add(
          Controls.button(
              say("window.page.again"),
              Feather.SLIDERS,
              () -> context.navigator().setUp(Setup.like(entry)),
              "again"));
    }
    if (!(entry.content() instanceof Content.StoredPins)) {
      actions.add(
          Controls.button(say("window.page.export-all"), Feather.PACKAGE, exportAll, "export-all"));
    }
    actions.add(
        Controls.button(say("export.page.report"), Feather.FILE_TEXT, writeReport, "write-report"));
    MenuButton more =
        Controls.styled(
            new MenuButton("", Controls.icon(Feather.MORE_HORIZONTAL)),
            Styles.BUTTON_ICON,
            Tweaks.NO_ARROW);
    more.setAccessibleText(say("window.page.more"));
    more.getItems().setAll(entries.menu(entry));
    more.setOnShowing(_ -> more.getItems().setAll(entries.menu(entry)));
    actions.add(more);
    return actions;
  }
}
