package org.ripplescope.render;

/** How wide text is where no font can be asked: in a terminal, a web page or LaTeX. */
public final class TextWidth {
  private TextWidth() {}

  /** Chinese characters, full-width punctuation and emoji take two cells, and accents none. */
  public static int cells(String text) {
    return text.codePoints()
        .filter(c -> Character.getType(c) != Character.NON_SPACING_MARK)
        .map(c -> c >= 0x2E80 || Character.isEmojiPresentation(c) ? 2 : 1)
        .sum();
  }
}
