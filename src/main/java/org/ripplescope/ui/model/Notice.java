package org.ripplescope.ui.model;

import org.ripplescope.task.Message;

/** Something that the user is told in passing. */
public record Notice(Level level, Message message) {
  /** A success fades by itself; the others stay until they are dismissed. */
  public enum Level {
    SUCCESS,
    WARNING,
    ERROR
  }
}
