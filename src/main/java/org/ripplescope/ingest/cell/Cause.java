package org.ripplescope.ingest.cell;

/** Why a row is not kept. */
public enum Cause {
  MALFORMED(true),
  BAD_TIME(true),
  BAD_NUMBER(true),
  BAD_WORD(true),
  ID_DAMAGED(true),
  TIME_INCOMPLETE(false),
  NO_AUTHOR(false),
  NO_ID(false),
  NO_POST_ID(false),
  NO_POLARITY(false),
  ID_CONFLICT(false),
  SELF_FOLLOW(false),
  NO_TIE(false),
  OTHER_TYPE(false),
  REPEATED_HEADER(false);

  private final boolean unreadable;

  Cause(boolean unreadable) {
    this.unreadable = unreadable;
  }

  /**
   * Whether the row says something that cannot be read, which casts doubt on the whole file. The
   * other rows are read correctly but hold nothing to keep.
   */
  public boolean unreadable() {
    return unreadable;
  }
}
