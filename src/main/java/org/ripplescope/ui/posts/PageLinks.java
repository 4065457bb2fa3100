package org.ripplescope.ui.posts;

import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.Names;
import org.ripplescope.ui.controller.CodingController;
import org.ripplescope.ui.controller.DatasetController;
import org.ripplescope.ui.controller.PostController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.table.DataLinks;

/**
 * Ties the tables on an entry's page to its dataset.
 *
 * @param report what the page shows of the entry's own
 */
public record PageLinks(ProjectContext context, Supplier<Entry> entry, Supplier<Report> report)
    implements DataLinks {
  @Override
  public void openPost(String id) {
    PostCardPane.open(new PostController(context, entry.get()), id);
  }

  @Override
  public void openTree(String post) {
    new PostController(context, entry.get()).showTree(post);
  }

  @Override
  public Selectable rows(Table table) {
    return datasets().rows(table);
  }

  @Override
  public boolean offersDataset(Table table) {
    return datasets().offers(table);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A page may make a table with the name of a stored one.
  public void keep(Table table, Selection selection, int[] rows) {
    if (report.get().tables().stream().anyMatch(stored -> stored == table)) {
      datasets().derive(table, selection);
    } else {
      keep(table, rows);
    }
  }

  @Override
  public void keep(Table table, int[] rows) {
    datasets().derive(table, rows);
  }

  @Override
  public Optional<IntConsumer> correction(Table table, int row) {
    boolean post = table.name().equals(Names.of(DatasetRows.POSTS));
    boolean texts =
        entry.get().content() instanceof Content.StoredDataset
            && (post || table.name().equals(Names.of(DatasetRows.INTERACTIONS)));
    return table
        .first(Column.Role.TEXT)
        .filter(column -> texts && column.name().equals("text") && !column.text(row).isEmpty())
        .map(_ -> tone -> new CodingController(context).correct(entry.get(), post, row, tone));
  }

  private DatasetController datasets() {
    return new DatasetController(context, entry.get());
  }
}
