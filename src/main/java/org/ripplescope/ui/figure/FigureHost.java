package org.ripplescope.ui.figure;

import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Entry;
import org.ripplescope.render.Styling;
import org.ripplescope.report.Figure;
import org.ripplescope.ui.kit.Views;

/**
 * What a page of a project does for the figures on it. A {@link FigureView} finds its host among
 * its ancestors, so every figure on such a page can be styled; one without a host is only shown.
 */
public interface FigureHost {
  /** The page's entry, with the styles that are still on their way to the disk. */
  ObservableValue<Entry> entry();

  /** Stores a figure's style; {@code looking} says that only a network's viewpoint has changed. */
  void store(String figure, Map<String, String> style, boolean looking);

  /** A figure in the style that an entry has for it. It may be called off the FX thread. */
  Figure styled(Entry styles, Figure figure, Styling rules);

  /** The figure whose style panel is open. */
  ObservableValue<@Nullable FigureEditor> edited();

  /** Opens the style panel of a figure, or closes it if it is open. */
  void toggleStyle(FigureEditor editor);

  /** Hears that a figure has come on the screen or left it. */
  void shown(FigureEditor editor, boolean onScreen);

  /** Offers to make the figure a panel. */
  void combine(Figure figure);

  /** Puts the figure on the clipboard. */
  void copy(Figure figure);

  /** Makes this the host of the figures within {@code page}. */
  default void serve(Node page) {
    page.getProperties().put(FigureHost.class, this);
  }

  static @Nullable FigureHost of(Node view) {
    return Views.inherited(view, FigureHost.class).orElse(null);
  }
}
