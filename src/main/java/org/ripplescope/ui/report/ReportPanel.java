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
  /**
   * The parts of the contents, in order. Tables and figures that are not main ones are folded away.
   */
  public enum Group {
    LEAD,
    MAIN,
    EXPLORE,
    TABLES,
    FIGURES,
    DETAILS
  }
}
