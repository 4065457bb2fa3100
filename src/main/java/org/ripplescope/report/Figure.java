package org.ripplescope.report;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.ripplescope.task.Message;

/**
 * A described figure. One renderer draws it for the screen and for every file format.
 *
 * @param style the settings that differ from their defaults, by name; an analysis gives none
 * @param listsWords whether its labels are single words from users' texts, as in {@link
 *     Column.Role#WORD}
 * @param cells for a chart of a table, the cells of each column that it shows, so that pseudonyms
 *     can treat them as they would in the table
 */
public record Figure(
    String name,
    Message title,
    Message caption,
    Plot plot,
    Map<String, String> style,
    boolean listsWords,
    List<Column> cells)
    implements Item {
  public Figure {
    // Older files have none.
    cells = List.copyOf(Objects.requireNonNullElse(cells, List.of()));
    style = Collections.unmodifiableMap(new TreeMap<>(style));
  }

  public Figure(
      String name,
      Message title,
      Message caption,
      Plot plot,
      Map<String, String> style,
      boolean listsWords) {
    this(name, title, caption, plot, style, listsWords, List.of());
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
    return new Figure(otherName, otherTitle, otherCaption, plot, style, listsWords, cells);
  }

  /** The same with these arguments in its title. */
  public Figure about(Object... subject) {
    return named(name, title.withArgs(List.of(subject)), caption);
  }

  public Figure withPlot(Plot other) {
    return new Figure(name, title, caption, other, style, listsWords, cells);
  }

  public Figure withStyle(Map<String, String> other) {
    return new Figure(name, title, caption, plot, other, listsWords, cells);
  }

  public Figure listingWords() {
    return new Figure(name, title, caption, plot, style, true, cells);
  }
}
