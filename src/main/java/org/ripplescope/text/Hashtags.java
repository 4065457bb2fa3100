package org.ripplescope.text;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Hashtags as Weibo writes them, between two signs, and as other platforms do, after one. */
final class Hashtags {
  private static final Pattern TAG =
      Pattern.compile(
          "(?<![a-z0-9])#([^#\\s,;][^#\\n,;。]{0,38}[^#\\s])#|(?<![a-z0-9])#([\\p{L}\\p{N}_]{2,30})");

  private Hashtags() {}

  /** Those of a {@link Words#plain plain} text. One in Chinese gets both signs. */
  static List<String> of(String text) {
    if (text.indexOf('#') < 0) {
      return List.of();
    }
    return TAG.matcher(text)
        .results()
        .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
        .filter(tag -> tag.chars().anyMatch(Character::isLetter))
        .map(tag -> "#" + tag + (tag.chars().anyMatch(c -> Chinese.is((char) c)) ? "#" : ""))
        .toList();
  }

  static boolean is(String term) {
    return term.startsWith("#");
  }
}
