package org.ripplescope.ui.report;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.ripplescope.data.Posts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.ui.posts.PostChoice;

/** A list of a report's posts, into which an id can also be typed. */
final class PostPicker {

  private PostPicker() {}

  /** Empty where no table of the report starts with a post column. */
  static Optional<Node> of(Report report, Consumer<String> picked) {
    return report.tables().stream()
        .filter(table -> table.columns().getFirst().role() == Column.Role.POST)
        .findFirst()
        .map(table -> PostChoice.of(labels(table.head(PostChoice.MOST_LISTED)), picked));
  }

  private static SequencedMap<String, String> labels(Table table) {
    SequencedMap<String, String> labels = new LinkedHashMap<>();
    Optional<Column> texts = table.first(Column.Role.TEXT);
    for (int row = 0; row < table.rows(); row++) {
      String id = table.columns().getFirst().text(row);
      String text = texts.isEmpty() ? "" : texts.get().text(row);
      labels.put(id, text.isEmpty() ? id : Posts.opening(text, Posts.LABEL_WIDTH));
    }
    return labels;
  }
}
