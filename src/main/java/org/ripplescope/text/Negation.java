package org.ripplescope.text;

import java.util.regex.Pattern;

/** Finds the words that turn the next one round. */
final class Negation {
  /** More characters than a negation and the words after it can take. */
  private static final int REACH = 48;

  /** A negation, then at most adverbs of degree: 不是很, 没那么. */
  private static final Pattern CHINESE =
      Pattern.compile(
          "(?:不|没有?|(?<![特分区个告级类性])别|毫无|从未|无法|难以)"
              + "(?:是|太|很|够|再|会|要|能|用|算|大|怎么|那么|这么|什么|特别|觉得){0,3}\\z");

  /** A negation, then at most two words of the same clause. */
  private static final Pattern ENGLISH =
      Pattern.compile(
          "(?:\\b(?:not|no|never|cannot|without|hardly|nothing|neither|nor"
              + "|(?:do|does|did|is|was|are|ca|wo|ai)nt)|n't)(?: +[a-z']+){0,2} +\\z");

  /** The characters that the patterns can end in; after any other, neither needs to be tried. */
  private static final String ENDINGS = " 不没有别无未法以是太很够再会要能用算大么得";

  private Negation() {}

  /** Whether the word at {@code at} is negated by something from {@code from} on. */
  static boolean precedes(String text, int from, int at) {
    boolean chinese = at > 0 && Chinese.is(text.charAt(at - 1));
    if (at == 0 || ENDINGS.indexOf(text.charAt(at - 1)) < 0) {
      return false;
    }
    return (chinese ? CHINESE : ENGLISH)
        .matcher(text)
        .useTransparentBounds(true)
        .region(Math.max(from, at - (chinese ? REACH / 6 : REACH)), at)
        .find();
  }
}
