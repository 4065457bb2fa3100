package org.ripplescope.ui.report;

import java.util.function.Supplier;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.ripplescope.task.Message;

/**
 * One line of a page's contents, and what it shows.
 *
 * @param view builds the content when it is first shown
 */
public record ReportPanel(String name, Message title, Ikon icon, Group group, Supplier<Node> view) {
  /** The headings of the contents, in order. What leads has none. */
  public enum Group {
    LEAD,
    EXPLORE,
    TABLES,
    FIGURES,
    DETAILS
  }
}
