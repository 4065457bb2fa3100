package org.ripplescope.ingest.rows;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The nicknames with which Weibo records in a text whom it repeats or answers. */
final class RepostChains {
  private static final String NAME = "([^\\s\\h:：@/]{1,40})\\h?[:：]";
  private static final Pattern HOP = Pattern.compile("//\\h?@" + NAME);
  private static final Pattern REPLY = Pattern.compile("\\s*回复\\h?@" + NAME);

  private RepostChains() {}

  /** The parent first, then the parent's parent and so on; else the one who is answered. */
  static List<String> ancestors(String text) {
    if (text.indexOf('@') < 0) {
      return List.of();
    }
    List<String> hops = HOP.matcher(text).results().map(hop -> hop.group(1)).toList();
    Matcher reply = REPLY.matcher(text);
    return hops.isEmpty() && reply.lookingAt() ? List.of(reply.group(1)) : hops;
  }
}
