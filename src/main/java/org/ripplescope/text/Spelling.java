package org.ripplescope.text;

import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Gives a text plain letter forms (NFKC), lower case and straight apostrophes. Nearly all
 * characters are respelled whatever stands beside them, so a table does most texts in one pass.
 */
final class Spelling {
  /** Stands for a character whose spelling hangs on its neighbours. */
  private static final String BY_CONTEXT = "";

  /** The first half of the faces and pictures from U+1F400 to U+1F7FF, which stay as they are. */
  private static final char EMOJI = '\ud83d';

  private static final char COLOURED = '\ufe0f';

  /** Filled as characters are met. Threads agree on every entry, so they need no lock. */
  private static final @Nullable String[] SPELLED = new String[Character.MAX_VALUE + 1];

  private static final boolean[] UNCHANGED = new boolean[SPELLED.length];

  private Spelling() {}

  static String plain(String text) {
    StringBuilder plain = null;
    int copied = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!UNCHANGED[c]) {
        String spelled = of(c);
        if (spelled.isEmpty()) {
          return whole(text);
        }
        plain = plain == null ? new StringBuilder(text.length() + 8) : plain;
        plain.append(text, copied, at).append(spelled);
        copied = at + 1;
      }
    }
    return plain == null ? text : plain.append(text, copied, text.length()).toString();
  }

  /** The definition, which takes several passes. */
  static String whole(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replace('’', '\'');
  }

  private static String of(char c) {
    String spelled = SPELLED[c];
    if (spelled == null) {
      String alone = String.valueOf(c);
      boolean bound =
          Normalizer.normalize(alone, Normalizer.Form.NFKC).chars().anyMatch(Spelling::bound);
      spelled = bound ? BY_CONTEXT : whole(alone);
      SPELLED[c] = spelled;
      UNCHANGED[c] = spelled.equals(alone);
    }
    return spelled;
  }

  /** Marks and Hangul's letters join what is before them, and Σ has two lower cases. */
  private static boolean bound(int c) {
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK -> c != COLOURED;
      case Character.COMBINING_SPACING_MARK -> true;
      case Character.SURROGATE -> Character.isHighSurrogate((char) c) && c != EMOJI;
      default ->
          c == 'Σ' || Character.UnicodeBlock.HANGUL_JAMO.equals(Character.UnicodeBlock.of(c));
    };
  }
}
