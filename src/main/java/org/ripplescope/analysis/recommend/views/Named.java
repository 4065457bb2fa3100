package org.ripplescope.analysis.recommend.views;

/** A user, a post or a word, with what a reader calls it. A word has no id. */
public record Named(String id, String label) {
  /** The same with a label of at most this many characters and an ellipsis. */
  public Named shortened(int length) {
    return label.codePointCount(0, label.length()) <= length
        ? this
        : new Named(id, label.substring(0, label.offsetByCodePoints(0, length)).strip() + "…");
  }
}
