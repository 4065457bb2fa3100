package org.ripplescope.ingest.cell;

import java.util.regex.Pattern;

/**
 * The marks that make a spreadsheet take a CSV cell as text: an apostrophe before what would run as
 * a formula, and a tab after what would be rounded or turned into a date.
 */
public final class Guards {
  private static final String FORMULA_STARTS = "=+-@＝＋－＠'";
  private static final Pattern SAFE_NUMBER =
      Pattern.compile("-?(0|[1-9]\\d{0,10})(\\.\\d{0,3}[1-9])?");
  private static final String MONTH =
      "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
          + "|oct(ober)?|nov(ember)?|dec(ember)?)";
  private static final Pattern CONVERTED =
      Pattern.compile(
          "(?i)[\\d.($][\\d\\s.,:/%()$eapm年月日+-]*+|true|false"
              + ("|\\d+[ -]?" + MONTH + "([ -]?\\d+)?|" + MONTH + "[ -]?\\d+"));

  private Guards() {}

  /** The text with the marks that it needs; {@link #remove} gives it back exactly. */
  public static String add(String text) {
    if (text.isEmpty() || SAFE_NUMBER.matcher(text).matches()) {
      return text;
    }
    String led = addFormulaGuard(text);
    return text.endsWith("\t") || CONVERTED.matcher(text).matches() ? led + "\t" : led;
  }

  /** Only the apostrophe, for output that scripts read. */
  public static String addFormulaGuard(String text) {
    return !text.isEmpty() && startsFormula(text.charAt(0)) && !SAFE_NUMBER.matcher(text).matches()
        ? "'" + text
        : text;
  }

  public static String remove(String cell) {
    int length = cell.length();
    if (length < 2) {
      return cell;
    }
    int from = cell.charAt(0) == '\'' && startsFormula(cell.charAt(1)) ? 1 : 0;
    return cell.substring(from, cell.charAt(length - 1) == '\t' ? length - 1 : length);
  }

  private static boolean startsFormula(char first) {
    return first <= ' ' || FORMULA_STARTS.indexOf(first) >= 0;
  }
}
