package org.ripplescope.ui.kit;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * A scroll pane that keeps no picture of its content. JavaFX's own does, and never gives it back:
 * without a graphics card, every page that was ever shown would leave megabytes on the heap.
 */
public class Scroller extends ScrollPane {
  @Override
  protected Skin<?> createDefaultSkin() {
    ScrollPaneSkin skin = new ScrollPaneSkin(this);
    skin.getChildren().forEach(part -> part.setCache(false));
    return skin;
  }
}
