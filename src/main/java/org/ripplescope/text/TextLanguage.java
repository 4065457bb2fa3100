package org.ripplescope.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.task.Names;

/** The language of a text, as far as sentiment needs it: by its script and its commonest words. */
enum TextLanguage {
  /** Emoticons, numbers and punctuation alone. */
  NONE,
  CHINESE,
  /** A few Chinese characters, which Japanese has too. */
  SHORT_HAN,
  JAPANESE,
  ENGLISH,
  /** Latin letters, with no word that tells the language but one of the English lexicon. */
  LIKELY_ENGLISH,
  /** Latin letters, with no word that tells the language. */
  LATIN,
  OTHER_LATIN,
  OTHER_SCRIPT;

  private static final int SHORT = 4;
  private static final int LONGEST_CODE = 10;

  /** A long English text may hold a foreign name or two. */
  private static final double LEAST_FOREIGN_SHARE = 0.08;

  /** What a listed word speaks for. */
  private enum Clue {
    ENGLISH,
    SHARED,
    WEAK,
    OTHER
  }

  private static final Map<String, Clue> CLUES = clues();

  /** Chinese borrows の, and single kana for faces; Japanese has kana within words. */
  private static final Pattern JAPANESE_WORD =
      Pattern.compile("[\\p{IsHan}ぁ-ヺ][ぁ-ゖ&&[^の]]|[ァ-ヺ][ァ-ー]{2}");

  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
  private static final Pattern FOREIGN_SPELLING =
      Pattern.compile(
          "(?:[cdjlmnt]|qu)'[aeiouh][a-z]{2,}|[a-z]{3,}(?:[bdghknrtz]ung|ungen|lich|liche[nrs]?|keit|isch|ische[nrs]?"
              + "|cion|ciones|mente|zione|zioni|issim[oa]|isim[oa]|eux|euse|cao|coes|lijk|iendo)");

  /**
   * @param text as {@link Words#clean} leaves it
   */
  static TextLanguage of(String text) {
    int han = 0;
    int kana = 0;
    int other = 0;
    List<String> words = new ArrayList<>();
    for (int at = 0, end; at < text.length(); at = end) {
      char c = text.charAt(at);
      end = at + 1;
      if (Chinese.is(c)) {
        han++;
      } else if (c == '[') {
        // Weibo's codes are Chinese in a text of any language.
        end = Math.max(end, text.indexOf(']', at, Math.min(text.length(), at + LONGEST_CODE)));
      } else if (c >= 'ぁ' && c <= 'ヺ' && Character.isLetter(c)) {
        kana++;
      } else if (latin(c)) {
        while (end < text.length() && (latin(text.charAt(end)) || apostrophe(text, end))) {
          end++;
        }
        words.add(text.substring(at, end));
      } else if (Character.isLetter(c)) {
        while (end < text.length() && sameScript(c, text.charAt(end))) {
          end++;
        }
        // Faces such as (ノдヽ) borrow single letters from many scripts.
        other += text.substring(at, end).chars().distinct().count() > 1 ? end - at : 0;
      }
    }
    if (other > han + kana && other > 2 * words.size()) {
      return OTHER_SCRIPT;
    }
    if (kana > 0
        && 4 * kana >= han
        && kana + han > words.size()
        && JAPANESE_WORD.matcher(text).find()) {
      return JAPANESE;
    }
    if (han > 0 && 2 * han >= words.size()) {
      return han > SHORT ? CHINESE : SHORT_HAN;
    }
    // Single letters alone are a face, such as o_o.
    return words.isEmpty() || words.stream().allMatch(word -> word.length() == 1)
        ? NONE
        : ofLatin(words);
  }

  private static TextLanguage ofLatin(List<String> words) {
    int english = 0;
    int inLexicon = 0;
    double foreign = 0;
    for (String typed : words) {
      boolean accented = typed.chars().anyMatch(letter -> letter > 'z');
      String word = accented ? unaccented(typed) : typed;
      Clue clue = CLUES.get(word);
      if (clue == Clue.OTHER || (clue == null && FOREIGN_SPELLING.matcher(word).matches())) {
        foreign++;
      } else if (accented || clue == Clue.WEAK) {
        foreign += accented && clue != null ? 1 : 0.5;
      } else if (clue == Clue.ENGLISH) {
        english++;
      } else if (clue == null && Lexicons.builtIn().has(word)) {
        inLexicon++;
      }
    }
    if (foreign > english + inLexicon / 2.0
        && foreign >= Math.max(1, LEAST_FOREIGN_SHARE * words.size())) {
      return OTHER_LATIN;
    }
    if (english > foreign) {
      return ENGLISH;
    }
    return inLexicon > 0 && foreign == 0 ? LIKELY_ENGLISH : LATIN;
  }

  /**
   * The language of a text like this among others: if it is too short to tell, the one that
   * prevails in its script.
   *
   * @param counts of all the texts, by ordinal
   */
  TextLanguage among(int[] counts) {
    int foreign = counts[OTHER_LATIN.ordinal()];
    int english = counts[ENGLISH.ordinal()] + counts[LIKELY_ENGLISH.ordinal()];
    boolean japanese = counts[JAPANESE.ordinal()] > counts[CHINESE.ordinal()];
    return switch (this) {
      case LATIN, LIKELY_ENGLISH -> foreign > english ? OTHER_LATIN : ENGLISH;
      case SHORT_HAN -> japanese ? JAPANESE : CHINESE;
      default -> this;
    };
  }

  /** The languages that at least one in a hundred of these texts are in. */
  static Set<TextLanguage> common(Stream<String> texts) {
    int[] counts = new int[values().length];
    texts.forEachOrdered(text -> counts[of(text).ordinal()]++);
    long[] settled = new long[counts.length];
    for (TextLanguage language : values()) {
      settled[language.among(counts).ordinal()] += counts[language.ordinal()];
    }
    return Arrays.stream(values())
        .filter(one -> 100 * settled[one.ordinal()] >= Arrays.stream(counts).sum())
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(TextLanguage.class)));
  }

  private static boolean latin(char c) {
    return (c >= 'a' && c <= 'z')
        || (((c >= '\u00df' && c <= '\u024f') || (c >= '\u1e00' && c <= '\u1eff'))
            && Character.isLetter(c));
  }

  private static boolean apostrophe(String text, int at) {
    return text.charAt(at) == '\'' && at + 1 < text.length() && latin(text.charAt(at + 1));
  }

  private static boolean sameScript(char first, char next) {
    return Character.UnicodeScript.of(first) == Character.UnicodeScript.of(next);
  }

  private static String unaccented(String word) {
    return ACCENTS.matcher(Normalizer.normalize(word, Normalizer.Form.NFD)).replaceAll("");
  }

  private static Map<String, Clue> clues() {
    Map<String, Clue> clues = new HashMap<>();
    for (String line : Resources.lines("languages.txt")) {
      String[] cells = line.split(" ", -1);
      Clue clue = Names.find(Clue.class, cells[0]).orElseThrow();
      Arrays.stream(cells).skip(1).forEach(word -> clues.putIfAbsent(word, clue));
    }
    return clues;
  }
}
