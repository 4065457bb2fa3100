package org.ripplescope.ui.controller;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.OptionForm;
import org.ripplescope.ui.kit.ZoneField;
import org.ripplescope.ui.table.SelectionField;
import org.ripplescope.workbench.ChosenRows;
import org.ripplescope.workbench.Combinations;
import org.ripplescope.workbench.Combinations.Pick;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Decisions;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Preparation;
import org.ripplescope.workbench.Titles;

/** Changes what a project holds, after asking for what the change needs. */
public record EntryController(ProjectContext context) {
  /** One line on what an entry is. */
  public static String summary(Entry entry) {
    return Entries.summary(entry).format();
  }

  public static String title(Entry entry) {
    return Titles.PLAIN.of(entry);
  }

  /** What tells a result from others of its title: what was changed, and when it was made. */
  public static String details(Entry entry) {
    return entry.content() instanceof Content.Result
        ? Stream.concat(Titles.PLAIN.changes(entry).stream(), Stream.of(Titles.date(entry)))
            .collect(Collectors.joining(" · "))
        : summary(entry);
  }

  public List<MenuItem> menu(Entry entry) {
    List<MenuItem> items =
        new ArrayList<>(
            List.of(
                Controls.menuItem(say("window.menu.rename"), Feather.EDIT_2, () -> rename(entry)),
                Controls.menuItem(
                    say("window.menu.duplicate"), Feather.COPY, () -> duplicate(entry)),
                Controls.menuItem(
                    say("window.menu.delete"), Feather.TRASH_2, () -> delete(entry))));
    if (entry.content() instanceof Content.StoredDataset stored
        && stored.counts().clock().dated()) {
      items.add(2, Controls.menuItem(say("window.menu.zone"), Feather.CLOCK, () -> setZone(entry)));
    }
    return items;
  }

  public void rename(Entry entry) {
    TextField name = Controls.named("name", new TextField(entry.name()));
    Node field = Controls.field(say("window.name"), say("window.name.help"), name);
    FormDialog.of(
            context.window(),
            "window.rename",
            field,
            dialog -> {
              String typed = name.getText();
              context.change(
                  project -> Entries.rename(project, entry, typed),
                  _ -> dialog.close(),
                  dialog::refuse);
            })
        .show();
  }

  public void duplicate(Entry entry) {
    context.change(project -> Entries.duplicate(project, entry, null), context.navigator()::open);
  }

  public void setZone(Entry dataset) {
    ZoneField zone = new ZoneField(dataset.as(Content.StoredDataset.class).counts().clock());
    VBox form =
        new VBox(
            Controls.paragraph(say("window.zone.text"), Styles.TEXT_MUTED),
            Controls.field(say("workbench.fact.zone"), say("help.zone.ZONE"), zone));
    FormDialog.Submit submit =
        dialog -> {
          String typed = zone.typed();
          store(
              dialog,
              Message.of("workbench.change.zone", dataset.name()),
              _ -> Datasets.setZone(context.project(), dataset, typed));
        };
    FormDialog.of(context.window(), "window.zone", Controls.styled(form, "form"), submit).show();
  }

  /** It can be undone, so it asks only where results would go on naming a dataset's users. */
  public void delete(Entry entry) {
    List<Entry> results = context.manifest().resultsOn(entry);
    if (results.isEmpty()) {
      delete(entry, results);
      return;
    }
    CheckBox too = Controls.named("with-results", new CheckBox(say("window.delete.results")));
    VBox form =
        new VBox(
            Controls.paragraph(say("window.delete.text", entry.name(), Manifest.names(results))),
            too);
    FormDialog.Submit submit =
        dialog -> {
          dialog.close();
          delete(entry, too.isSelected() ? results : List.of());
        };
    FormDialog.of(context.window(), "window.delete", Controls.styled(form, "form"), submit).show();
  }

  private void delete(Entry entry, List<Entry> results) {
    context.change(
        project -> Entries.delete(project, entry, results),
        gone -> context.session().succeed("window.deleted", gone.name()));
  }

  public void undo() {
    context.change(Project::undo, change -> context.session().succeed("window.undone", change));
  }

  public void redo() {
    context.change(Project::redo, change -> context.session().succeed("window.redone", change));
  }

  public void clearHistory() {
    Function<Project, Project> clear =
        project -> {
          project.clearHistory();
          return project;
        };
    FormDialog.of(
            context.window(),
            "window.clear-history",
            Controls.paragraph(say("window.clear-history.text")),
            dialog -> context.change(clear, _ -> dialog.close(), dialog::refuse))
        .show();
  }

  public void prepare(Entry dataset) {
    String free = context.manifest().freeName(dataset.name() + "-filtered");
    TextField name = Controls.named("name", new TextField(free));
    OptionForm filters =
        OptionForm.inTwoColumns(Preparation.OPTIONS, context.workspace()::references);
    Supplier<Selectable> rows =
        () -> {
          Dataset data = Datasets.load(context.project(), dataset);
          return DatasetRows.suiting(Selection.ALL, data).of(data);
        };
    filters.addAid(ChosenRows.WHERE, typed -> SelectionField.builder(rows, typed));
    VBox form =
        new VBox(
            Controls.paragraph(say("window.prepare.text", dataset.name()), Styles.TEXT_MUTED),
            Controls.field(say("window.name"), say("window.name.help"), name),
            filters);
    FormDialog.Submit submit =
        dialog -> {
          String typed = name.getText();
          Map<String, String> settings = filters.settings();
          store(
              dialog,
              Message.of("window.job.prepare", typed),
              progress ->
                  Preparation.prepare(context.project(), dataset, typed, settings, progress));
        };
    FormDialog.of(context.window(), "window.prepare", Controls.styled(form, "form"), submit)
        .showGradually();
  }

  /** An entry's figures, or a combined figure's panels. To be called off the FX thread. */
  public List<Pick> figuresOf(Entry entry) {
    return Combinations.picks(context.project(), entry);
  }

  /** Stores a combined figure, in place of an {@code existing} one if there is one. */
  public void combine(@Nullable Entry existing, String name, List<Pick> panels, FormDialog dialog) {
    store(
        dialog,
        Message.of("panels.change", name),
        _ -> Combinations.save(context.project(), existing, name, panels, Map.of()));
  }

  /** A null decision takes back the one on this pair of accounts. */
  public void decide(Origin run, String a, String b, @Nullable Decision decision) {
    context.change(project -> Decisions.decide(project, run, a, b, decision), _ -> {});
  }

  private void store(FormDialog dialog, Message title, Function<Progress, Entry> work) {
    dialog.run(
        context.jobs(), title, context.workspace().changing(work), context.navigator()::open);
  }
}
