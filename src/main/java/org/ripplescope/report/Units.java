package org.ripplescope.report;

import org.ripplescope.task.Message;

/**
 * Makes a unit agree with its number. A unit that has a singular keeps it under {@code KEY.one}.
 */
public final class Units {
  private Units() {}

  /** As in "1 minute" and "2.5 minutes". */
  public static Message count(double value, Message unit) {
    return count(Column.Numbers.readable(value), unit);
  }

  /** The same for a number that is written already. */
  public static Message count(String number, Message unit) {
    return Message.of("render.moment", number, number.equals("1") ? singular(unit) : unit)
        .marked(Message.Mark.IMPERSONAL);
  }

  /** The unit may stand inside a phrase, as in "minutes after the post". */
  private static Message singular(Message unit) {
    return unit.variant("one")
        .orElseGet(() -> unit.mapArgs(arg -> arg instanceof Message inner ? singular(inner) : arg));
  }
}
