package org.ripplescope.spread;

import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * The models of a {@link Scenario}. The first two are those of {@link SpreadModel}; the others are
 * from Easley and Kleinberg, Networks, Crowds, and Markets, chapters 19 and 21.
 */
public enum Contagion {
  INDEPENDENT_CASCADE,
  LINEAR_THRESHOLD,
  /** A user adopts once at least a given share of their followees has. */
  THRESHOLD,
  /** In each step the infected may infect each follower, and then may recover for good. */
  SIR,
  /** The same, but those who recover can be infected again from the next step on. */
  SIS;

  public boolean epidemic() {
    return this == SIR || this == SIS;
  }

  /** Whether a user responds to all their followees together, and not to each alone. */
  public boolean cumulative() {
    return this == LINEAR_THRESHOLD || this == THRESHOLD;
  }

  public Message label() {
    return Message.of("simulation.model." + Names.of(this));
  }

  public Message help() {
    return Message.of("simulation.model." + Names.of(this) + ".help");
  }
}
