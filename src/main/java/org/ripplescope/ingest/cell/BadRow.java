package org.ripplescope.ingest.cell;

import org.ripplescope.task.Message;

/** Ends the reading of one row. It has no stack trace, because a file may raise millions. */
public final class BadRow extends RuntimeException {
  private final Cause reason;
  private final Message detail;

  public BadRow(Cause reason, Message detail) {
    super(null, null, false, false);
    this.reason = reason;
    this.detail = detail;
  }

  public static BadRow of(Cause reason, String key, Object... args) {
    return new BadRow(reason, Message.of(key, args));
  }

  /** A cell as a message quotes it: on one line, and not at any length. */
  public static String excerpt(String cell) {
    String start = cell.length() > 60 ? cell.substring(0, 60) + "…" : cell;
    return start.replaceAll("\\p{Cntrl}", " ");
  }

  public Cause reason() {
    return reason;
  }

  public Message detail() {
    return detail;
  }
}
