package org.ripplescope.data;

import java.util.Optional;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The polarity of a post or an interaction. Columns store the ordinal, so the order is fixed. */
public enum Sentiment {
  POSITIVE,
  NEUTRAL,
  NEGATIVE;

  /** The sentiment with this code; empty for {@link Ints#MISSING}. */
  public static Optional<Sentiment> of(int code) {
    return code == Ints.MISSING ? Optional.empty() : Optional.of(values()[code]);
  }

  public Message label() {
    return Message.of("data.sentiment." + Names.of(this));
  }
}
