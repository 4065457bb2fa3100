package org.ripplescope.render.page;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;

/** What lies where in a figure that has been drawn. */
public interface HitMap {
  /** A figure with nothing to point at. */
  HitMap BLANK = (x, y) -> Optional.empty();

  /**
   * A part of the figure.
   *
   * @param text its values, one on each line
   * @param user the id of the user that it stands for; empty if none
   */
  record Spot(Rectangle2D bounds, boolean round, String text, String user) {
    public static Spot around(double x, double y, double radius, String user, Message... lines) {
      Rectangle2D bounds = new Rectangle2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
      return new Spot(bounds, true, join(lines), user);
    }

    public static Spot over(Rectangle2D bounds, String user, Message... lines) {
      return new Spot(bounds, false, join(lines), user);
    }

    /** A line that gives a named number. */
    public static Message reading(Message name, double value, double spread) {
      String number = Column.Numbers.readable(value);
      return reading(
          name, Double.isNaN(spread) ? number : number + " ± " + Column.Numbers.readable(spread));
    }

    public static Message reading(Message name, String text) {
      return name.format().isBlank() ? Message.text(text) : Message.of("render.value", name, text);
    }

    public static Message reading(Message name, double value) {
      return reading(name, value, Double.NaN);
    }

    private static String join(Message... lines) {
      return Arrays.stream(lines)
          .map(Message::format)
          .filter(line -> !line.isBlank())
          .collect(Collectors.joining("\n"));
    }
  }

  /** The part under the pointer. */
  Optional<Spot> at(double x, double y);

  /** The parts that stand for this user. */
  default List<Spot> of(String user) {
    return List.of();
  }

  /** The axes of the plot at this place; empty if it has none. */
  default Optional<Coordinates> coordinates(double x, double y) {
    return Optional.empty();
  }
}
