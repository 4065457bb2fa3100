package org.ripplescope.ingest.cell;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ids are text. This undoes what spreadsheets do to them, and notices what cannot be undone. */
public final class Ids {
  public static final int SPREADSHEET_DIGITS = 15;
  private static final String BASE_62 =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Pattern WRAPPING =
      Pattern.compile("^[\\s\\h\uFEFF']+|(?<![\\s\\h])[\\s\\h]+$|^=\"(.*)\"$");
  private static final Pattern EXPONENT = Pattern.compile("\\d([.,]\\d{1,30})?[eE]\\+0*\\d{1,2}");
  private static final Pattern WHOLE =
      Pattern.compile(
          "(\\d+|[1-9]\\d{0,2}(?:[,\\h]\\d{3})++|[1-9]\\d{0,2}(?:\\.\\d{3}){3,}+)([.,]0{1,2})?");
  private static final Pattern IP_ADDRESS =
      Pattern.compile("\\d+(\\.(1\\d\\d|2[0-4]\\d|25[0-5])){3}");
  private static final Pattern BID = Pattern.compile("[0-9a-zA-Z]{5,12}");

  private Ids() {}

  /**
   * The id without guards and number formatting; empty where the cell names nobody.
   *
   * @throws BadRow if digits were lost
   */
  public static String clean(String cell) {
    if (isPlain(cell)) {
      return cell.length() <= 4 && Keywords.isMissing(cell) ? "" : cell;
    }
    String id = cell;
    for (String last = ""; !id.equals(last); ) {
      last = id;
      id = WRAPPING.matcher(id).replaceAll("$1");
    }
    if (Keywords.isMissing(id) || id.equals("[deleted]")) {
      return "";
    }
    String narrow = Normalizer.normalize(id, Normalizer.Form.NFKC);
    if (EXPONENT.matcher(narrow).matches()) {
      BigDecimal value = new BigDecimal(narrow.replace(',', '.'));
      // Five digits are never rounded: a spreadsheet shows six, and drops only zeros.
      if (value.scale() < 0 && value.precision() - value.scale() > 5) {
        throw damaged(id);
      }
      return value.stripTrailingZeros().toPlainString();
    }
    Matcher whole = WHOLE.matcher(narrow);
    return whole.matches() && !IP_ADDRESS.matcher(narrow).matches()
        ? whole.group(1).replaceAll("\\D", "")
        : Normalizer.normalize(id, Normalizer.Form.NFC);
  }

  private static BadRow damaged(String id) {
    return BadRow.of(Cause.ID_DAMAGED, "ingest.row.id-damaged", BadRow.excerpt(id));
  }

  /**
   * Whether no rule would change it. After a letter, as in a link, punctuation is no formatting.
   */
  private static boolean isPlain(String cell) {
    boolean named = !cell.isEmpty() && Character.isLetter(cell.charAt(0));
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      boolean word = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      boolean printed = named && c > ' ' && c <= '~';
      if (!word && !printed && c != '_' && c != '-' && (c < '一' || c > '鿿')) {
        return false;
      }
    }
    return true;
  }

  /** Whether the long ids among these end in so many zeros that chance is under one in 1,000. */
  public static boolean lookRounded(Collection<String> ids) {
    int zeros = 0;
    for (String id : ids) {
      if (id.length() > SPREADSHEET_DIGITS && id.chars().allMatch(Character::isDigit)) {
        if (!id.substring(SPREADSHEET_DIGITS).matches("0+")) {
          return false;
        }
        zeros += id.length() - SPREADSHEET_DIGITS;
      }
    }
    return zeros >= 3;
  }

  /** The numeric id of a Weibo post from its base-62 form; empty if this is none. */
  public static String fromBid(String bid) {
    if (!BID.matcher(bid).matches()) {
      return "";
    }
    StringBuilder id = new StringBuilder();
    for (int end = bid.length(); end > 0; end -= 4) {
      int value = 0;
      for (int i = Math.max(0, end - 4); i < end; i++) {
        value = value * 62 + BASE_62.indexOf(bid.charAt(i));
      }
      String digits = Integer.toString(value);
      id.insert(0, end > 4 ? "0".repeat(Math.max(0, 7 - digits.length())) + digits : digits);
    }
    return id.toString();
  }
}
