package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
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
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Entries;

/** The top of an entry's page: its name, a summary, and what can be done with it. */
final class EntryHeader extends VBox {
  private final ProjectView view;
  private final Label title = Controls.label("", Styles.TITLE_3);
  private final Label subtitle = Controls.label("", Styles.TEXT_MUTED);
  private Entry entry;

  /** A header that offers to resume a comparison while it is {@code unfinished}. */
  EntryHeader(ProjectView view, Entry entry, BooleanExpression unfinished, Runnable exportAll) {
    this.view = view;
    this.entry = entry;
    VBox heading = new VBox(2, title, subtitle);
    heading.setMinWidth(0);
    HBox row = Controls.styled(Controls.row(heading, Controls.spacer()), "page-header");
    row.getChildren().addAll(actions(unfinished, exportAll));
    getChildren().add(row);
    show(entry);
  }

  void show(Entry latest) {
    entry = latest;
    title.setText(entry.name());
    subtitle.setText(Entries.summary(entry).format());
  }

  private List<Node> actions(BooleanExpression unfinished, Runnable exportAll) {
    List<Node> actions = new ArrayList<>();
    if (entry.content() instanceof Content.StoredDataset) {
      actions.add(
          Controls.button(
              Controls.say("window.page.prepare"),
              Feather.FILTER,
              () -> view.entries().prepare(entry),
              "prepare"));
    }
    if (entry.content() instanceof Content.StoredComparison comparison) {
      Button resume =
          Controls.button(
              Controls.say("window.page.resume"),
              Feather.PLAY,
              () -> view.analyses().resume(entry),
              Styles.ACCENT,
              "resume");
      actions.add(
          Controls.shownWhen(resume, unfinished.and(view.analyses().jobOf(comparison).isNull())));
    }
    if (entry.content() instanceof Content.Result) {
      actions.add(
          Controls.button(
              Controls.say("window.page.again"),
              Feather.SLIDERS,
              () -> view.rerun(entry),
              "again"));
    }
    actions.add(
        Controls.button(
            Controls.say("window.page.export-all"), Feather.PACKAGE, exportAll, "export-all"));
    actions.add(
        Controls.button(
            Controls.say("export.page.report"),
            Feather.FILE_TEXT,
            () -> ExportDialogs.report(view),
            "write-report"));
    MenuButton more =
        Controls.styled(
            new MenuButton("", Controls.icon(Feather.MORE_HORIZONTAL)),
            Styles.BUTTON_ICON,
            Tweaks.NO_ARROW);
    more.setAccessibleText(Controls.say("window.page.more"));
    more.getItems().setAll(view.entries().menu(entry));
    more.setOnShowing(_ -> more.getItems().setAll(view.entries().menu(entry)));
    actions.add(more);
    return actions;
  }
}
