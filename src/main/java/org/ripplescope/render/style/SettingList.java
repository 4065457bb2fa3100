package org.ripplescope.render.style;

import java.util.List;
import java.util.regex.Pattern;

/** The entries of a setting that lists users' words. A backslash keeps a ; or = from dividing. */
public final class SettingList {
  private static final Pattern ENTRY = Pattern.compile("(?s)(?:[^;\\\\]++|\\\\.?)++");
  private static final Pattern SPECIAL = Pattern.compile("[;=]|\\\\(?=[;=\\\\]|$)");
  private static final Pattern ESCAPED = Pattern.compile("\\\\([;=\\\\])");

  private SettingList() {}

  /** Each entry, still escaped. */
  public static List<String> split(String list) {
    return ENTRY
        .matcher(list)
        .results()
        .map(found -> found.group().strip())
        .filter(entry -> !entry.isEmpty())
        .toList();
  }

  public static String join(List<String> entries) {
    return String.join("; ", entries);
  }

  public static String escape(String text) {
    return SPECIAL.matcher(text).replaceAll("\\\\$0");
  }

  public static String unescape(String text) {
    return ESCAPED.matcher(text).replaceAll("$1").strip();
  }
}
