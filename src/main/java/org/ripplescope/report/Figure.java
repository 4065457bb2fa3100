package org.ripplescope.report;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ripplescope.task.Message;

/**
 * A described figure. One renderer draws it for the screen and for every file format.
 *
 * @param style the settings that differ from their defaults, by name; an analysis gives none
 * @param listsWords whether its labels are single words from users' texts, as in {@link
 *     Column.Role#WORD}
 */
public record Figure(
    String name,
    Message title,
    Message caption,
    Plot plot,
    Map<String, String> style,
    boolean listsWords)
    implements Item {
  public Figure {
    style = Collections.unmodifiableMap(new TreeMap<>(style));
  }

  /** A figure in the default style. */
  public Figure(String name, Message title, Message caption, Plot plot) {
    this(name, title, caption, plot, Map.of(), false);
  }

  /** The same, titled by the message {@code key} and explained by {@code key.caption}. */
  public static Figure of(String name, String key, Plot plot, Object... captionArgs) {
    return new Figure(name, Message.of(key), Message.of(key + ".caption", captionArgs), plot);
  }

  public Figure named(String otherName, Message otherTitle, Message otherCaption) {
    return new Figure(otherName, otherTitle, otherCaption, plot, style, listsWords);
  }

  /** The same with these arguments in its title. */
  public Figure about(Object... subject) {
    return named(name, title.withArgs(List.of(subject)), caption);
  }

  public Figure withPlot(Plot other) {
    return new Figure(name, title, caption, other, style, listsWords);
  }

  public Figure withStyle(Map<String, String> other) {
    return new Figure(name, title, caption, plot, other, listsWords);
  }

  public Figure listingWords() {
    return new Figure(name, title, caption, plot, style, true);
  }
}
