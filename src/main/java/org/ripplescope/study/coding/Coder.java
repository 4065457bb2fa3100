package org.ripplescope.study.coding;

/** Who gave a label. Each has a column in the table of {@link Codes}. */
public enum Coder {
  /** Labels the random sample, in its order. The shares rest on these labels alone. */
  FIRST("label"),
  /** Labels the same texts again, to measure agreement. */
  SECOND("second_label"),
  /** Puts right a label that was seen to be wrong. Such texts are not chosen at random. */
  CORRECTION("correction");

  private final String column;

  Coder(String column) {
    this.column = column;
  }

  public String column() {
    return column;
  }
}
