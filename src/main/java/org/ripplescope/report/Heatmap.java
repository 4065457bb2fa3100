package org.ripplescope.report;

import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.task.Message;

/**
 * A coloured matrix.
 *
 * @param values row by row; a missing value leaves its cell blank
 * @param usual how many users of each side are drawn unless a style says otherwise; 0 for all
 */
public record Heatmap(Side columns, Side rows, Axis colour, Doubles values, int usual)
    implements Plot {
  public Heatmap(Side columns, Side rows, Axis colour, Doubles values) {
    this(columns, rows, colour, values, 0);
  }

  /** Whether its cells are pairs of users. */
  public boolean pairsUsers() {
    return columns instanceof Categories across
        && across.users.anyPresent()
        && rows instanceof Categories down
        && down.users.anyPresent();
  }

  /** The columns or the rows. */
  public sealed interface Side {
    int size();
  }

  /**
   * Named cells, from the left or from the top.
   *
   * @param users the user id behind each name; missing where it is not a user
   */
  public record Categories(Message label, Texts names, Texts users) implements Side {
    public static Categories of(Message label, Users users, int[] rows) {
      return new Categories(label, users.labels(rows), users.id().select(rows));
    }

    /** Names that are no users'. */
    public static Categories of(Message label, Texts names) {
      return new Categories(label, names, Texts.missing(names.size()));
    }

    public Categories select(int[] places) {
      return new Categories(label, names.select(places), users.select(places));
    }

    @Override
    public int size() {
      return names.size();
    }
  }

  /** Bins from the axis's minimum to its maximum, equally wide on its scale. */
  public record Bins(Axis axis, int size) implements Side {}
}
