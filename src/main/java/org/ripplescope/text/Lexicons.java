package org.ripplescope.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Where lexicons come from. */
public final class Lexicons {
  /** Changes whenever the built-in lexicon or a rule would label some text differently. */
  public static final int VERSION = 2;

  /** What the user reads of {@link #builtIn}. */
  public static final Message BUILT_IN = Message.of("text.lexicon.built-in");

  static final Set<TextLanguage> LANGUAGES = Set.of(TextLanguage.CHINESE, TextLanguage.ENGLISH);

  private Lexicons() {}

  /** VADER's English list, and the model-labelled Chinese words, Weibo codes and emoji. */
  public static Lexicon builtIn() {
    return BuiltIn.LEXICON;
  }

  /** The posts' own labels, and the built-in lexicon's for texts without one. */
  public static Labeller.Labels postLabels(
      Posts posts, Lexicon.Rule rule, Cache cache, Progress progress) {
    return completed(
        "post labels " + VERSION + " " + rule,
        posts.text(),
        posts.sentiment(),
        cache,
        open -> builtIn().labeller(rule).labels(open, progress));
  }

  /** The same for interactions. */
  public static Labeller.Labels interactionLabels(
      Interactions rows, Lexicon.Rule rule, Cache cache, Progress progress) {
    return completed(
        "labels " + VERSION + " " + rule,
        rows.text(),
        rows.sentiment(),
        cache,
        open -> builtIn().labeller(rule).interactionLabels(open, progress));
  }

  private static Labeller.Labels completed(
      String recipe, Texts texts, Ints given, Cache cache, Function<Texts, Labeller.Labels> label) {
    Texts open = Labeller.unlabelled(texts, given);
    if (!open.anyPresent()) {
      return new Labeller.Labels(given, Ints.of());
    }
    Labeller.Labels found = cache.get(recipe, open, Labeller.Labels.class, () -> label.apply(open));
    return new Labeller.Labels(Labeller.completed(given, found.sentiments()), found.foreign());
  }

  /** The user's own, from a table of words and their polarity as a number. */
  public static Lexicon of(Reference table) {
    Texts words = table.table().find("word").orElseThrow();
    Texts polarity = table.table().find("polarity").orElseThrow();
    List<Map.Entry<String, Double>> valences =
        IntStream.range(0, words.size())
            .filter(row -> words.has(row) && polarity.has(row))
            .mapToObj(row -> Map.entry(words.get(row), Double.valueOf(polarity.get(row))))
            .toList();
    if (valences.isEmpty()) {
      throw InputException.of("text.lexicon.empty");
    }
    return new Lexicon(
        valences,
        languages(valences.stream().map(entry -> Words.normalise(entry.getKey())).toList()));
  }

  /**
   * Single words tell their script but seldom their language, so a lexicon in Latin letters is
   * taken to know all such languages unless most of its words are in the English one.
   */
  private static Set<TextLanguage> languages(List<String> words) {
    Set<TextLanguage> languages = TextLanguage.common(words.stream());
    List<String> latin = words.stream().filter(word -> word.matches("\\p{IsLatin}.*")).toList();
    if (!latin.isEmpty()) {
      languages.add(TextLanguage.ENGLISH);
      if (2 * latin.stream().filter(builtIn()::has).count() <= latin.size()) {
        languages.add(TextLanguage.OTHER_LATIN);
      }
    }
    return languages;
  }

  private static final class BuiltIn {
    /** VADER reads "86" and "8)" as slang, and "no" as a feeling besides a negation. */
    private static final Pattern MISLEADING = Pattern.compile("\\d+|\\d\\W+|\\w:|no|.*\ufffd.*");

    static final Lexicon LEXICON = new Lexicon(valences(), LANGUAGES);

    private static List<Map.Entry<String, Double>> valences() {
      List<Map.Entry<String, Double>> valences = new ArrayList<>();
      for (String line : Resources.lines("/vader_sentiment_lexicon.txt")) {
        String[] cells = line.split("\t", 3);
        if (!MISLEADING.matcher(cells[0]).matches()) {
          valences.add(Map.entry(cells[0], Double.valueOf(cells[1])));
        }
      }
      for (String list : List.of("chinese.txt", "emoticons.txt")) {
        for (String line : Resources.lines(list)) {
          String[] cells = line.split(" ", -1);
          for (int c = 1; c < cells.length; c++) {
            valences.add(Map.entry(cells[c], Double.valueOf(cells[0])));
          }
        }
      }
      return valences;
    }
  }
}
