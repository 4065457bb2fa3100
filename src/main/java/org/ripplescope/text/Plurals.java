package org.ripplescope.text;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Regular English plurals. */
final class Plurals {
  private static final int SHORTEST = 3;

  /** Words that only look like the plural of another word. */
  private static final Set<String> FALSE_PLURALS =
      Set.of("news", "means", "goods", "customs", "arms", "odds", "windows");

  private static final Pattern HISSING = Pattern.compile(".*(s|x|z|ch|sh)");
  private static final Pattern CONSONANT_Y = Pattern.compile(".*[^aeiou]y");

  private Plurals() {}

  /** The word, its plural, and whatever it may be the plural of. */
  static Set<String> forms(String word) {
    Set<String> forms = new HashSet<>(Set.of(word));
    if (word.length() < SHORTEST || FALSE_PLURALS.contains(word)) {
      return forms;
    }
    if (!FALSE_PLURALS.contains(plural(word))) {
      forms.add(plural(word));
    }
    for (int stem = Math.max(SHORTEST - 1, word.length() - 3); stem < word.length(); stem++) {
      for (String singular : Set.of(word.substring(0, stem), word.substring(0, stem) + "y")) {
        if (singular.length() >= SHORTEST && plural(singular).equals(word)) {
          forms.add(singular);
        }
      }
    }
    return forms;
  }

  private static String plural(String word) {
    if (CONSONANT_Y.matcher(word).matches()) {
      return word.substring(0, word.length() - 1) + "ies";
    }
    return word + (HISSING.matcher(word).matches() ? "es" : "s");
  }
}
