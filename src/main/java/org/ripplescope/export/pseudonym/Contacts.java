package org.ripplescope.export.pseudonym;

import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Withholds phone numbers, addresses and messenger handles from running text. */
final class Contacts {
  private static final String CODE = "u-[0-9a-z]{" + Codes.LENGTH + "}";
  private static final int SHORTEST_PHONE = 7;
  private static final int LONGEST_PHONE = 15;

  /** Dates, ranges of years, decimals, round amounts, 23333 for laughter, and settings. */
  private static final String HARMLESS =
      "(?:(?:19|20)\\d\\d(?:[-./]\\d\\d?[-./]\\d\\d?|-(?:19|20)\\d\\d|[01]\\d[0-3]\\d)"
          + "|\\d\\d?[-./]\\d\\d?[-./](?:19|20)\\d\\d|\\d+\\.\\d+(?!\\.\\d)|[1-9]\\d{0,2}0{4,}"
          + "|23{4,}|6{4,}|(?<==|time:)\\d+(?:,\\d+)?)(?!-?\\d)";

  /** A number that is joined to letters is a code of some kind, unless it is a Chinese mobile's. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?=[u+(\\p{Nd}])(?:(?<code>"
              + CODE
              + ")|(?<![a-zA-Z\\p{Nd}])(?:(?<harmless>"
              + HARMLESS
              + ")|(?<certain>\\d{1,3}(?:\\.\\d{1,3}){3}"
              // A Chinese identity card has the date of birth in its middle.
              + "|\\d{6}(?:19|20)\\d\\d[01]\\d[0-3]\\d{4}[\\dXx])(?!\\d)"
              + "|\\+?\\(?\\p{Nd}++(?:(?:[ .－-]\\(?|\\)[ -]?)\\p{Nd}{2,}+){0,5}(?!:\\d))"
              + "|(?<!\\d)1[3-9]\\d{9}(?!\\d))");

  private static final Pattern ADDRESS =
      Pattern.compile(
          "\\b\\d{1,5}[a-zA-Z]? (?:\\p{Lu}[\\p{L}.]* ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Lane|Ln"
              + "|Boulevard|Blvd|Drive|Court|Place|Square)\\b"
              + "|(?<=[路街道巷弄])\\d{1,5}[号弄](?!线)(?:\\d{1,5}(?:号楼|单元|[号楼栋幢室]))*"
              + "|(?<![\\w:])(?:\\p{XDigit}{1,4}(?::\\p{XDigit}{1,4}){7}"
              + "|(?=\\p{XDigit}{4}:)(?:\\p{XDigit}{1,4}:){2,6}(?::\\p{XDigit}{1,4}){1,5})");

  /** After a colon any word is a handle; without one it needs a digit or an underscore. */
  private static final Pattern HANDLE =
      Pattern.compile(
          CODE
              + "|(?i)(?=[微薇威扣电手qwvtslp])(?<cue>(?:[微薇威]信|扣扣|电话|手机|(?<![a-z])(?:qq|wechat|weixin|wx|vx"
              + "|whatsapp|telegram|skype|line id|tel|phone))(?:号码?|群号?| ?id)?"
              + "(?:\\h?[:：=]\\h?|[\\h是为]?(?=[a-z-]*+[\\d_])))"
              + "(?!"
              + CODE
              + "|https?:)[a-z\\d][\\w-]{4,}");

  private final Predicate<String> isPost;

  /**
   * @param isPost tells the ids of posts, which can look like phone numbers
   */
  Contacts(Predicate<String> isPost) {
    this.isPost = isPost;
  }

  String withheld(String text) {
    String rest = text;
    if (digits(text) > 0) {
      rest =
          NUMBER
              .matcher(ADDRESS.matcher(rest).replaceAll(Pseudonymiser.WITHHELD))
              .replaceAll(this::of);
    }
    return HANDLE
        .matcher(rest)
        .replaceAll(found -> found.group("cue") == null ? "$0" : "${cue}" + Pseudonymiser.WITHHELD);
  }

  private String of(MatchResult number) {
    long digits = digits(number.group());
    // Two numbers side by side are found as one, so only an unbroken one can be too long.
    boolean phone =
        digits >= SHORTEST_PHONE && (digits <= LONGEST_PHONE || digits < number.group().length());
    boolean contact =
        number.group("code") == null
            && number.group("harmless") == null
            && (phone || number.group("certain") != null)
            && !isPost.test(number.group());
    return contact ? Pseudonymiser.WITHHELD : "$0";
  }

  private static long digits(String text) {
    return text.chars().filter(Character::isDigit).count();
  }
}
