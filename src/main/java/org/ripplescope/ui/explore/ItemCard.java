package org.ripplescope.ui.explore;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.ripplescope.report.Item;
import org.ripplescope.ui.kit.Controls;

/**
 * A table or a figure in a frame, under its title and beside its Export button. Cards in a row are
 * equally wide.
 */
public final class ItemCard extends VBox {
  private final Label title = Controls.label("", Styles.TEXT_BOLD);
  private final ItemSlot slot;

  public ItemCard(ViewContext views) {
    slot = new ItemSlot(views);
    getChildren()
        .addAll(
            Controls.styled(
                Controls.row(
                    title,
                    Controls.spacer(),
                    Pinboard.button(pin -> slot.shown().ifPresent(pin)),
                    views.exportButton(slot::shown)),
                "card-header"),
            Controls.grow(slot));
    setMinSize(0, 0);
    setPrefWidth(1);
    Controls.grow(Controls.styled(this, "framed"));
  }

  public void show(Item item) {
    title.setText(item.title().format());
    slot.show(item);
  }
}
