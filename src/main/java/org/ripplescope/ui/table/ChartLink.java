package org.ripplescope.ui.table;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.ui.kit.Views;

/**
 * What the Chart button of a page's tables does.
 *
 * @param open takes a table's rows, to be got off the FX thread, and its selection
 */
public record ChartLink(BiConsumer<Supplier<Selectable>, Selection> open) {
  public void serve(Node page) {
    page.getProperties().put(ChartLink.class, this);
  }

  static Optional<ChartLink> around(Node table) {
    return Views.inherited(table, ChartLink.class);
  }
}
