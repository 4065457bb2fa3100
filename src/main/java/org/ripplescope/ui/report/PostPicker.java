package org.ripplescope.ui.report;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.ui.kit.Choices;

/** A list of a report's posts, into which an id can also be typed. */
final class PostPicker {
  private static final int MOST_LISTED = 500;

  private PostPicker() {}

  /** Empty where no table of the report starts with a post column. */
  static Optional<Node> of(Report report, Consumer<String> picked) {
    return report.tables().stream()
        .map(table -> table.columns().getFirst())
        .filter(column -> column.role() == Column.Role.POST)
        .findFirst()
        .map(posts -> picker(posts, picked));
  }

  private static Node picker(Column posts, Consumer<String> picked) {
    ComboBox<String> box = Choices.picker("post-picker", say("window.item.pick-post"), picked);
    box.getItems()
        .setAll(
            IntStream.range(0, Math.min(MOST_LISTED, posts.size())).mapToObj(posts::text).toList());
    return box;
  }
}
