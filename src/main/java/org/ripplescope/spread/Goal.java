package org.ripplescope.spread;

import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Message;

/**
 * What drivers are to achieve. Their <em>reach</em> is the expected worth of the users whom the
 * objective counts.
 *
 * @param worth from 0 to 1 for each user; null where every user counts as one
 */
public record Goal(SpreadNetwork channels, Objective objective, double @Nullable [] worth) {
  public double worthOf(int user) {
    return worth == null ? 1 : worth[user];
  }

  /** What reach counts, as a heading. */
  public Message label() {
    return worth == null ? objective.label() : Message.of("drivers.weighted", objective.label());
  }
}
