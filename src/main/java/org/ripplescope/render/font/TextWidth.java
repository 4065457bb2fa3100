package org.ripplescope.render.font;

/** How wide text is where no font can be asked: in a terminal, a web page or LaTeX. */
public final class TextWidth {
  private TextWidth() {}

  /** Chinese characters, full-width punctuation and emoji take two cells, and accents none. */
  public static int cells(String text) {
    int cells = 0;
    for (int at = 0, c; at < text.length(); at += Character.charCount(c)) {
      c = text.codePointAt(at);
      if (Character.getType(c) != Character.NON_SPACING_MARK) {
        cells += c >= 0x2E80 || Character.isEmojiPresentation(c) ? 2 : 1;
      }
    }
    return cells;
  }

  /** The text, cut to {@code most} characters with an ellipsis as the last if it has more. */
  public static String shortened(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }
}
