package org.ripplescope.project;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a report that the user puts together: their own words, and a table or figure below
 * them, if it has one.
 *
 * @param rows how many of a table's rows show
 */
public record Pin(String id, String heading, String text, int rows, @Nullable Copy copy) {
  /**
   * A table or figure as it was when it was pinned.
   *
   * @param file a report that holds only it, and of a table only the first rows
   * @param source the id of the entry that it came from
   * @param datasets those whose users it may name
   * @param rows how many the whole table had
   * @param columns those that show; none for all
   */
  public record Copy(
      String file, String source, List<Origin.Input> datasets, int rows, List<String> columns) {}

  public Pin withWords(String otherHeading, String otherText) {
    return new Pin(id, otherHeading.strip(), otherText, rows, copy);
  }

  public Pin withRows(int shown) {
    return new Pin(id, heading, text, shown, copy);
  }
}
