package org.ripplescope.spread;

import org.ripplescope.task.Message;

/** Whom a driver set is chosen to reach. */
public enum Objective {
  /** Reposters and those who follow one. */
  EXPOSURE,
  /** Reposters, the drivers among them. */
  SPREAD;

  /** What the objective counts, as a heading. */
  public Message label() {
    return Message.of(this == EXPOSURE ? "drivers.exposed" : "drivers.reposters");
  }
}
