package org.ripplescope.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Cuts text into lower-case words. Traditional Chinese becomes simplified, so either finds the
 * other. Links, {@code @names}, Weibo's {@code [codes]}, emoji and punctuation are no words.
 */
public final class Words {
  /** Changes whenever some text would be cut differently, so that caches are not reused. */
  static final int VERSION = 1;

  /** An emoticon as Weibo writes it, such as [哈哈] or [doge]. */
  static final String CODE = "\\[[\\p{IsHan}a-z]{1,8}\\](?!\\()";

  private static final Pattern LINK_OR_NAME =
      Pattern.compile(
          "(?=[hw@])(?:(?:https?://|www\\.)[!-~]+|(?<![a-z0-9])@[\\p{L}\\p{N}_-]{1,30})");
  private static final Pattern CODES = Pattern.compile(CODE);
  private static final Pattern MARKUP =
      Pattern.compile(
          "</?(?:a|b|i|p|br|hr|em|h[1-6]|ul|ol|li|div|img|pre|sub|sup|code|span|strong|blockquote)"
              + "(?:\\s[^<>]*)?/?>|&(?:[a-z]{2,6}|#\\d{2,5});");
  private static final Set<String> STOP_WORDS =
      Resources.lines("stop-words.txt").stream()
          .flatMap(Pattern.compile(" ")::splitAsStream)
          .collect(Collectors.toUnmodifiableSet());

  private Words() {}

  public static List<String> of(String text) {
    return cut(plain(text));
  }

  /** The clean text without Weibo's codes. */
  static String plain(String text) {
    return withoutCodes(clean(text));
  }

  static String withoutCodes(String clean) {
    return clean.indexOf('[') < 0 ? clean : CODES.matcher(clean).replaceAll(" ");
  }

  /** Whether a word can stand for a subject: no stop word, number or single character. */
  public static boolean meaningful(String word) {
    return word.length() > 1
        && !stop(word)
        && !(Character.isDigit(word.charAt(0)) && word.chars().allMatch(Character::isDigit));
  }

  static boolean stop(String word) {
    return STOP_WORDS.contains(word);
  }

  /** The one spelling of a text: plain letter forms, lower case, simplified characters. */
  static String normalise(String text) {
    return Chinese.simplify(Spelling.plain(text));
  }

  /** The normalised text without links, names and HTML. */
  static String clean(String text) {
    String clean = normalise(text);
    if (clean.indexOf('<') >= 0 || clean.indexOf('&') >= 0) {
      clean = MARKUP.matcher(clean).replaceAll(" ");
    }
    boolean any = clean.indexOf('@') >= 0 || clean.contains("://") || clean.contains("www.");
    return any ? LINK_OR_NAME.matcher(clean).replaceAll(" ") : clean;
  }

  /** The words of a normalised text. */
  static List<String> cut(String text) {
    List<String> words = new ArrayList<>();
    int end = 0;
    while (end < text.length()) {
      int start = end++;
      if (Chinese.is(text.charAt(start))) {
        while (end < text.length() && Chinese.is(text.charAt(end))) {
          end++;
        }
        Chinese.segment(text.substring(start, end), words::add);
      } else if (spelled(text.charAt(start))) {
        while (end < text.length() && spelled(text.charAt(end))) {
          end++;
        }
        words.add(text.substring(start, end));
      }
    }
    return words;
  }

  /** Whether the character belongs to a word of a script that sets its words apart. */
  static boolean spelled(char c) {
    return !Chinese.is(c) && Character.isLetterOrDigit(c);
  }
}
