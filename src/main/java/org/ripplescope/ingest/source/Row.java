package org.ripplescope.ingest.source;

import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Message;

/**
 * One record of a sheet.
 *
 * @param line where it starts in its file, from 1
 * @param damage what is wrong with a record that could not be cut into cells
 * @param embedded whether another row merely carries it along, as a repost does its source
 */
public record Row(int line, String[] cells, @Nullable Message damage, boolean embedded) {
  public Row(int line, String[] cells, @Nullable Message damage) {
    this(line, cells, damage, false);
  }

  static Row of(int line, String... cells) {
    return new Row(line, cells, null);
  }

  static Row damaged(int line, Message damage) {
    return new Row(line, new String[0], damage);
  }

  Row asEmbedded() {
    return new Row(line, cells, damage, true);
  }

  /** The cell, or the empty string beyond the row's end. */
  public String cell(int column) {
    return column < cells.length ? cells[column] : "";
  }

  /** The number of cells up to the last that holds something. */
  public int width() {
    int width = cells.length;
    while (width > 0 && cells[width - 1].isBlank()) {
      width--;
    }
    return width;
  }

  /** Damaged unless it has this many cells, or more that are empty. */
  Row ofWidth(int columns) {
    return damage != null || (cells.length >= columns && width() <= columns)
        ? this
        : damaged(line, Message.of("ingest.row.width", cells.length, columns));
  }

  boolean isBlank() {
    int width = width();
    // Text copied from a chat or a README keeps its code fence.
    return damage == null && (width == 0 || (width == 1 && cells[0].startsWith("```")));
  }
}
