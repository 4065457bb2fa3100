package org.ripplescope.ui.table;

import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.ui.kit.Views;

/**
 * What ties the tables of a page to its dataset. The page holds one among its properties, where
 * {@link #around} finds it.
 */
public interface DataLinks {
  /** Shows a post's card. */
  void openPost(String id);

  /** Shows the whole tree of a post. */
  void openTree(String post);

  /**
   * The table with the columns that its rows can be selected by. To be called off the FX thread.
   */
  Selectable rows(Table table);

  /** Whether some of its rows can become a dataset. */
  boolean offersDataset(Table table);

  /** Makes a dataset of the rows that a selection chose. */
  void keep(Table table, Selection selection, int[] rows);

  /** The same for rows that were picked one by one. */
  void keep(Table table, int[] rows);

  /**
   * What takes a sentiment's ordinal as the right one for this row; empty unless it is a text of
   * the dataset.
   */
  Optional<IntConsumer> correction(Table table, int row);

  static Optional<DataLinks> around(Node node) {
    return Views.inherited(node, DataLinks.class);
  }
}
