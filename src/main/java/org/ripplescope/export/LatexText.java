package org.ripplescope.export;

import java.lang.Character.UnicodeBlock;
import java.lang.Character.UnicodeScript;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns text into LaTeX that prints it as it is, and notes what the document needs for that. */
final class LatexText {
  /** What a character asks of the document. */
  enum Need {
    CHINESE,
    /** Letters that LaTeX's own fonts lack, such as Cyrillic. */
    LETTERS,
    /** Emoji and the like, which are written with {@link #SYMBOL_MACROS}. */
    SYMBOLS
  }

  /** TeX silently drops a character that its font lacks; these print its code instead. */
  static final String SYMBOL_MACROS =
      """
      \\providecommand{\\symbolfont}{}%
      \\providecommand{\\usersymbol}[1]{{\\symbolfont\\iffontchar\\font"#1 \\char"#1 \\else\\normalfont[U+#1]\\fi}}%
      """;

  private static final Map<Character, String> COMMANDS =
      Map.ofEntries(
          Map.entry('\\', "\\textbackslash{}"),
          Map.entry('~', "\\textasciitilde{}"),
          Map.entry('^', "\\textasciicircum{}"),
          Map.entry('<', "\\textless{}"),
          Map.entry('>', "\\textgreater{}"),
          Map.entry('|', "\\textbar{}"),
          Map.entry('`', "\\textasciigrave{}"),
          Map.entry('\'', "\\textquotesingle{}"),
          Map.entry('"', "\\texttt{\\char34}"),
          Map.entry('\u00A0', "~"),
          Map.entry('±', "\\textpm{}"),
          Map.entry('−', "\\textminus{}"),
          Map.entry('≤', "$\\leq$"),
          Map.entry('≥', "$\\geq$"),
          Map.entry('→', "$\\rightarrow$"));

  private static final List<String> GREEK =
      List.of(
          ("\\alpha \\beta \\gamma \\delta \\varepsilon \\zeta \\eta \\theta \\iota \\kappa \\lambda \\mu \\nu \\xi o "
                  + "\\pi \\rho \\varsigma \\sigma \\tau \\upsilon \\varphi \\chi \\psi \\omega")
              .split(" "));

  private static final Set<UnicodeScript> CHINESE_SCRIPTS =
      Set.of(
          UnicodeScript.HAN,
          UnicodeScript.HIRAGANA,
          UnicodeScript.KATAKANA,
          UnicodeScript.BOPOMOFO);

  /** An address has no spaces, and would run out of its column. */
  private static final int LONGEST_WORD = 20;

  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");

  private final Set<Need> needs = EnumSet.noneOf(Need.class);

  Set<Need> needs() {
    return needs;
  }

  /** Line breaks become {@code \newline}, which only a paragraph column or a caption obeys. */
  String of(String text) {
    StringBuilder out = new StringBuilder();
    int previous = ' ';
    int word = 0;
    String lines = LINE_BREAK.matcher(text.strip()).replaceAll("\n");
    for (int at = 0, c; at < lines.length(); at += Character.charCount(c)) {
      c = lines.codePointAt(at);
      word = c <= ' ' || c > 0x7F ? 0 : word + 1;
      if (word > LONGEST_WORD && word % 4 == 1) {
        out.append("\\allowbreak{}");
      } else if (c == previous && (c == '-' || c == ',')) {
        // Two of these would merge into a dash or a quotation mark.
        out.append("\\kern0pt");
      }
      if (c < 0x80 && Character.isLetterOrDigit(c)) {
        out.append((char) c);
      } else {
        out.append(character(c));
      }
      previous = c;
    }
    // After the end of a row, these would be read as its options.
    return !out.isEmpty() && (out.charAt(0) == '[' || out.charAt(0) == '*')
        ? "{}" + out
        : out.toString();
  }

  private static boolean isChinese(int c) {
    return c >= 0x2E80
        && (CHINESE_SCRIPTS.contains(UnicodeScript.of(c))
            || UnicodeBlock.CJK_SYMBOLS_AND_PUNCTUATION.equals(UnicodeBlock.of(c))
            || UnicodeBlock.HALFWIDTH_AND_FULLWIDTH_FORMS.equals(UnicodeBlock.of(c)));
  }

  private String character(int c) {
    String command = Character.isBmpCodePoint(c) ? COMMANDS.get((char) c) : null;
    if (command != null) {
      return command;
    }
    if (c == '\n') {
      return "\\leavevmode\\newline{}";
    }
    if ("_%&#${}".indexOf(c) >= 0) {
      return "\\" + (char) c;
    }
    if (Character.isISOControl(c)) {
      return " ";
    }
    if (Character.getType(c) == Character.FORMAT || (c >= 0xFE00 && c <= 0xFE0F)) {
      return "";
    }
    if (c >= 'α' && c <= 'ω') {
      return "$" + GREEK.get(c - 'α') + "$";
    }
    if (isChinese(c)) {
      needs.add(Need.CHINESE);
    } else if (c > 'ſ' && "–—‘’“”…•€".indexOf(c) < 0) {
      if (!Character.isAlphabetic(c) && Character.getType(c) != Character.NON_SPACING_MARK) {
        needs.add(Need.SYMBOLS);
        return "\\usersymbol{%04X}".formatted(c);
      }
      needs.add(Need.LETTERS);
    }
    return Character.toString(c);
  }
}
