package org.ripplescope.data;

/** What an interaction does. Columns store the ordinal, so the order is fixed. */
public enum Kind {
  REPOST,
  COMMENT,
  LIKE;

  private static final Kind[] ALL = values();

  /** The kind with this code; a missing one is a repost. */
  public static Kind of(int code) {
    return code == Ints.MISSING ? REPOST : ALL[code];
  }
}
