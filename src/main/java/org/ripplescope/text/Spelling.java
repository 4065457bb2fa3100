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

  /** The same where it is one character, and else zero. */
  private static final char[] SINGLE = new char[SPELLED.length];

  private Spelling() {}

  static String plain(String text) {
    char[] plain = text.toCharArray();
    int changes = 0;
    for (int at = 0; at < plain.length; at++) {
      char single = SINGLE[plain[at]];
      if (single == 0) {
        return piecewise(text);
      }
      changes |= single ^ plain[at];
      plain[at] = single;
    }
    return changes == 0 ? text : new String(plain);
  }

  private static String piecewise(String text) {
    StringBuilder plain = new StringBuilder(text.length() + 8);
    for (int at = 0; at < text.length(); at++) {
      String spelled = of(text.charAt(at));
      if (spelled.isEmpty()) {
        return whole(text);
      }
      plain.append(spelled);
    }
    return plain.toString();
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
      SINGLE[c] = spelled.length() == 1 ? spelled.charAt(0) : 0;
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
