package org.ripplescope.ui.controller;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Operator;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.workbench.ChosenRows;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Preparation;

/** Makes datasets of what a page shows, with no question asked: each can be renamed or undone. */
public record DatasetController(ProjectContext context, Entry shown) {
  /** Longer lists would swell the project's manifest, where the steps are kept. */
  private static final int MOST_LISTED = 10_000;

  /**
   * The dataset that is shown, or that the shown result was made from, unless it has been deleted.
   */
  public Optional<Entry> dataset() {
    return shown.datasets().stream()
        .limit(1)
        .flatMap(input -> context.manifest().withId(input.id()).stream())
        .findFirst();
  }

  /** Prepares a dataset with these settings of {@link Preparation#OPTIONS}, and opens it. */
  public void derive(Map<String, String> settings) {
    derive(settings, "-subset");
  }

  /** The same with another ending to the name of its source. */
  void derive(Map<String, String> settings, String ending) {
    dataset()
        .ifPresent(
            source -> {
              String name = context.manifest().freeName(source.name() + ending);
              context
                  .jobs()
                  .start(
                      Message.of("window.job.prepare", name),
                      context
                          .workspace()
                          .changing(
                              progress ->
                                  Preparation.prepare(
                                      context.project(), source, name, settings, progress)),
                      context.navigator()::open);
            });
  }

  /**
   * Keeps a stretch of time: what happened then, or else the posts written then with their whole
   * cascades.
   */
  public void deriveWindow(String from, String to, boolean postsWritten) {
    Preparation.Window window =
        postsWritten ? Preparation.Window.POSTS : Preparation.Window.ACTIVITY;
    derive(
        Map.of(
            Preparation.FROM.name(),
            from,
            Preparation.TO.name(),
            to,
            Preparation.WINDOW.name(),
            Names.of(window)));
  }

  public void derivePost(String id) {
    deriveListed(DatasetRows.POSTS, "post", List.of(id));
  }

  /** To be called off the FX thread. */
  public Selectable rows(Table table) {
    return own(table)
        .map(rows -> rows.over(Datasets.load(context.project(), shown), table))
        .orElseGet(() -> Selectable.of(table));
  }

  public boolean offers(Table table) {
    return dataset().isPresent() && ChosenRows.ids(table).isPresent();
  }

  /** For a table of the entry's stored report, the selection itself can be the recorded step. */
  public void derive(Table stored, Selection selection) {
    derive(
        ChosenRows.settings(
            own(stored).map(Names::of).orElse(shown.name() + "/" + stored.name()), selection));
  }

  /** Keeps the posts or the users of these rows. */
  public void derive(Table table, int[] rows) {
    if (rows.length > MOST_LISTED) {
      context.session().fail(Message.of("view.keep.too-many", MOST_LISTED));
      return;
    }
    Column ids = ChosenRows.ids(table).orElseThrow();
    boolean posts = ids.role() == Column.Role.POST;
    deriveListed(
        posts ? DatasetRows.POSTS : DatasetRows.USERS,
        posts ? "post" : "user",
        IntStream.of(rows).mapToObj(ids::text).distinct().toList());
  }

  private void deriveListed(DatasetRows table, String column, List<String> ids) {
    derive(
        ChosenRows.settings(Names.of(table), Selection.of(Operator.ONE_OF.spell(column, ids), "")));
  }

  private Optional<DatasetRows> own(Table table) {
    return Names.find(DatasetRows.class, table.name())
        .filter(_ -> shown.content() instanceof Content.StoredDataset);
  }
}
