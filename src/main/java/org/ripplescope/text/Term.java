package org.ripplescope.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A word or phrase of a {@link Query}. Chinese is compared character by character, so that a match
 * does not hang on how a sentence was segmented.
 *
 * @param parts the spelled words and runs of Chinese characters, which must follow each other
 * @param forms the words that each spelled part finds
 * @param quoted whether spelled words are found only as typed, without plurals and numbered forms
 */
record Term(List<String> parts, List<Set<String>> forms, boolean quoted) {
  private static final Pattern PART =
      Pattern.compile(
          "[\\u3400-\\u9fff]+|[\\p{L}\\p{Nd}&&[^\\u3400-\\u9fff\\x{10000}-\\x{10ffff}]]+");

  /** Any punctuation but that within covid-19, U.S. or 马丁·路德. */
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{N}.'_&·‐-]+");

  static List<Term> bare(String typed) {
    return GAP.splitAsStream(Words.plain(typed)).flatMap(one -> of(one, false).stream()).toList();
  }

  /** Empty if there is no word in it. */
  static Optional<Term> quoted(String typed) {
    return of(Words.plain(typed), true);
  }

  private static Optional<Term> of(String plain, boolean quoted) {
    List<String> parts = PART.matcher(plain).results().map(MatchResult::group).toList();
    List<Set<String>> forms =
        parts.stream().map(part -> quoted ? Set.of(part) : Plurals.forms(part)).toList();
    return parts.isEmpty() ? Optional.empty() : Optional.of(new Term(parts, forms, quoted));
  }

  List<String> words() {
    return Words.cut(String.join(" ", parts));
  }

  boolean stopWord() {
    return !quoted && parts.stream().allMatch(Words::stop);
  }

  /** Whether a normalised text has the characters of each part. */
  boolean mayBeIn(String text) {
    for (int part = 0; part < parts.size(); part++) {
      if (chinese(part)
          ? !text.contains(parts.get(part))
          : forms.get(part).stream().noneMatch(text::contains)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the term can begin in this word. */
  boolean mayBegin(String word) {
    return chinese(0) ? word.indexOf(parts.getFirst().charAt(0)) >= 0 : spells(0, word);
  }

  /** Whether this word alone holds the term. */
  boolean within(String word) {
    return parts.size() == 1 && (chinese(0) ? word.contains(parts.getFirst()) : spells(0, word));
  }

  /**
   * In how many of a text's words the term begins.
   *
   * @param text read only to see that no punctuation divides a Chinese phrase
   */
  int count(List<String> words, Supplier<String> text) {
    int whole = 0;
    int spanning = 0;
    for (int at = 0; at < words.size(); at++) {
      if (within(words.get(at))) {
        whole++;
      } else if (mayBegin(words.get(at)) && spans(words, at)) {
        spanning++;
      }
    }
    return whole + (spanning > 0 && unbroken(text) ? spanning : 0);
  }

  private boolean spans(List<String> words, int at) {
    if (parts.size() == 1 && parts.getFirst().length() == 2) {
      // Two characters meet by chance where words do: 当地震惊 has no 地震.
      return at + 1 < words.size() && parts.getFirst().equals(words.get(at) + words.get(at + 1));
    }
    int offsets = chinese(0) ? words.get(at).length() : 1;
    for (int offset = 0; offset < offsets; offset++) {
      if (follows(words, at, offset)) {
        return true;
      }
    }
    return false;
  }

  private boolean follows(List<String> words, int first, int firstOffset) {
    int at = first;
    int offset = firstOffset;
    for (int part = 0; part < parts.size(); part++) {
      int steps = chinese(part) ? parts.get(part).length() : 1;
      for (int step = 0; step < steps; step++) {
        if (at == words.size()) {
          return false;
        }
        String word = words.get(at);
        if (chinese(part)
            ? word.charAt(offset) != parts.get(part).charAt(step)
            : !spells(part, word)) {
          return false;
        }
        offset = chinese(part) ? (offset + 1) % word.length() : 0;
        at += offset == 0 ? 1 : 0;
      }
    }
    return true;
  }

  private boolean unbroken(Supplier<String> text) {
    List<String> runs = parts.stream().filter(part -> Chinese.is(part.charAt(0))).toList();
    return runs.isEmpty() || runs.stream().allMatch(Words.plain(text.get())::contains);
  }

  private boolean chinese(int part) {
    return Chinese.is(parts.get(part).charAt(0));
  }

  private boolean spells(int part, String word) {
    return forms.get(part).contains(word) || (!quoted && numbered(word, parts.get(part)));
  }

  /** Whether a word is a name and a number, as iphone15 is. */
  private static boolean numbered(String word, String name) {
    return word.startsWith(name)
        && name.length() > 2
        && Character.isLetter(name.charAt(name.length() - 1))
        && word.chars().skip(name.length()).allMatch(Character::isDigit);
  }
}
