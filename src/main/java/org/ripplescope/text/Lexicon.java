package org.ripplescope.text;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Sentiment;
import org.ripplescope.task.Message;

/**
 * Words, phrases and emoticons with their valence. A text is scanned from the left for the longest
 * entry, so Chinese needs no segmenter. Immutable.
 */
public final class Lexicon {
  /** How the entries found in a text become its label, which is the sign of their sum. */
  public enum Rule {
    /** Valences, with negation. */
    LEXICON,
    /** Positive less negative words, as in Wei et al. (2016). */
    WORD_COUNT,
    /** Positive less negative emoticons, as in Liu et al. (2017). */
    EMOTICON_COUNT;

    /** Completes "labelled by …", given what the lexicon is called. */
    public Message describe(Message lexicon) {
      return switch (this) {
        case LEXICON -> lexicon;
        case WORD_COUNT -> Message.of("text.rule.word-count", lexicon);
        case EMOTICON_COUNT -> Message.of("text.rule.emoticon-count", lexicon);
      };
    }
  }

  /** A word or an emoticon with its valence. */
  public record Entry(String text, double valence, boolean emoticon) {}

  /** An entry where it occurs in a text. */
  public record Hit(Entry entry, boolean negated) {}

  /** The valences of a text, added up by sign; neither is negative. */
  record Sums(double positive, double negative) {}

  /** VADER's factor: "not good" is milder than "bad". */
  private static final double NEGATION = -0.74;

  private static final Pattern CODE = Pattern.compile(Words.CODE);

  /** Letters alone or in a phrase, as against a code, an emoji or a face of punctuation. */
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}]+|[\\p{L}\\p{N}]{2,}([ '&,-]+[\\p{L}\\p{N}]+)+");

  /** The trie: a node in the high half and a character in the low half lead to the next node. */
  private final Long2IntOpenHashMap steps = new Long2IntOpenHashMap();

  /** The steps from the root once more. Nearly every character of a text tries one. */
  private final int[] firstSteps = new int[Character.MAX_VALUE + 1];

  private final List<@Nullable Entry> entries = new ArrayList<>();

  private final Set<TextLanguage> languages;

  /** A later entry replaces an earlier one that is spelled alike. */
  Lexicon(List<Map.Entry<String, Double>> valences, Set<TextLanguage> languages) {
    this.languages = languages;
    entries.add(null);
    for (Map.Entry<String, Double> valence : valences) {
      // U+FE0F only asks for a coloured glyph, and texts have an emoji with or without it.
      String text = Words.normalise(valence.getKey()).replace("\ufe0f", "").strip();
      int node = 0;
      for (int i = 0; i < text.length(); i++) {
        long step = (long) node << 32 | text.charAt(i);
        if (!steps.containsKey(step)) {
          steps.put(step, entries.size());
          entries.add(null);
        }
        node = steps.get(step);
        if (i == 0) {
          firstSteps[text.charAt(0)] = node;
        }
      }
      entries.set(node, new Entry(text, valence.getValue(), !WORD.matcher(text).matches()));
    }
  }

  /** Emoticons are the same in every language. */
  public Labeller labeller(Rule rule) {
    return new Labeller(
        text -> label(text, rule),
        rule == Rule.EMOTICON_COUNT ? EnumSet.allOf(TextLanguage.class) : languages);
  }

  private Sentiment label(String own, Rule rule) {
    Sums sums = sums(own, rule);
    double balance = sums.positive - sums.negative;
    if (Math.abs(balance) <= 1e-9 * sums.positive) {
      return Sentiment.NEUTRAL;
    }
    return balance > 0 ? Sentiment.POSITIVE : Sentiment.NEGATIVE;
  }

  /** Whether this normalised word is an entry. */
  boolean has(String word) {
    Entry entry = longest(word, 0);
    return entry != null && !entry.emoticon && entry.text.length() == word.length();
  }

  /** The entries with a valence in the writer's own part of a text, in order. */
  public List<Hit> find(String raw) {
    return hits(OwnWords.of(raw));
  }

  private List<Hit> hits(String text) {
    List<Hit> hits = new ArrayList<>();
    int free = 0;
    int at = 0;
    while (at < text.length()) {
      Entry entry = longest(text, at);
      if (entry == null) {
        at = skip(text, at);
        continue;
      }
      if (entry.valence != 0) {
        hits.add(new Hit(entry, !entry.emoticon && Negation.precedes(text, free, at)));
      }
      at += entry.text.length();
      free = at;
    }
    return hits;
  }

  /** Of a text as {@link OwnWords#of} leaves it. */
  Sums sums(String own, Rule rule) {
    double positive = 0;
    double negative = 0;
    for (Hit hit : hits(own)) {
      double valence = hit.entry.valence;
      double value =
          switch (rule) {
            case LEXICON -> hit.negated ? NEGATION * valence : valence;
            case WORD_COUNT -> hit.entry.emoticon ? 0 : Math.signum(valence);
            case EMOTICON_COUNT -> hit.entry.emoticon ? Math.signum(valence) : 0;
          };
      positive += Math.max(value, 0);
      negative -= Math.min(value, 0);
    }
    return new Sums(positive, negative);
  }

  private @Nullable Entry longest(String text, int from) {
    Entry longest = null;
    int node = 0;
    for (int at = from; at < text.length(); at++) {
      node =
          at == from ? firstSteps[text.charAt(at)] : steps.get((long) node << 32 | text.charAt(at));
      if (node == 0) {
        break;
      }
      Entry entry = entries.get(node);
      if (entry != null && standsAlone(entry, text, from, at + 1)) {
        longest = entry;
      }
    }
    return longest;
  }

  /** Keeps "win" out of "window", and the face "):" out of "(see below):". */
  private static boolean standsAlone(Entry entry, String text, int from, int to) {
    char first = text.charAt(from);
    char before = from > 0 ? text.charAt(from - 1) : ' ';
    boolean runsOn = to < text.length() && Words.spelled(text.charAt(to));
    if (!entry.emoticon) {
      return !(runsOn && Words.spelled(text.charAt(to - 1)))
          && !text.startsWith("'t", to)
          && !(Words.spelled(before) && Words.spelled(first));
    }
    boolean face = first < 0x80 && !(first == '[' && text.charAt(to - 1) == ']');
    boolean apart = before <= ' ' || before >= 0x80;
    return !face
        || (!runsOn && (apart || (first == ':' && "()".indexOf(text.charAt(to - 1)) >= 0)));
  }

  /** Passes a character, or the whole of a word or an unlisted code: [笑cry] is no "cry". */
  private static int skip(String text, int at) {
    if (text.charAt(at) == '[') {
      Matcher code = CODE.matcher(text).region(at, text.length());
      if (code.lookingAt()) {
        return code.end();
      }
    }
    int end = at + 1;
    while (end < text.length()
        && Words.spelled(text.charAt(at))
        && Words.spelled(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
