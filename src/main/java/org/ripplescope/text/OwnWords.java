package org.ripplescope.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the writer of a repost or reply wrote, as against what the platform put there. */
public final class OwnWords {
  private static final Pattern CHAIN = Pattern.compile("[/／]{2}\\s?(?:<a [^<>]*>)?[@＠]");

  /** What Weibo fills in where nothing is typed, with the stub of a link that a crawl cut off. */
  private static final Pattern BOILERPLATE =
      Pattern.compile(
          "(?:[\\s。.,、~]|回复\\s+:|(?:转发|快转)(?:微博|微薄|博文)?|repost(?: weibo)?|retweet|图片评论|分享图片|网页链接|https?:)*+");

  private OwnWords() {}

  /** The {@link Words#clean clean} text before any quoted chain; empty if it says nothing. */
  public static String of(String raw) {
    if (raw.isEmpty()) {
      return raw;
    }
    boolean slash = raw.contains("//") || raw.indexOf('／') >= 0;
    String own = Words.clean(slash ? unquoted(raw) : raw);
    return BOILERPLATE.matcher(own).matches() ? "" : own;
  }

  public static String ofInteraction(String raw) {
    return raw.startsWith("RT @") ? "" : of(raw);
  }

  /** Where the quoted chain of a raw text starts; its length if it has none. */
  public static int end(String raw) {
    Matcher chain = CHAIN.matcher(raw);
    return chain.find() ? chain.start() : raw.length();
  }

  /** The text as it was typed, without the chain that it quotes. */
  public static String unquoted(String raw) {
    return raw.substring(0, end(raw));
  }
}
