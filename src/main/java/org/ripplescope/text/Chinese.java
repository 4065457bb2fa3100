package org.ripplescope.text;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.collection.trie.DoubleArrayTrie;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import com.hankcs.hanlp.dictionary.CustomDictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The door to HanLP's dictionaries, which load only when the first Chinese character is met. */
final class Chinese {
  /** The log of about the number of words behind the dictionary's frequencies. */
  private static final double WORD_COST = Math.log(25_000_000);

  /** The frequency of a word of the further dictionary, whose own figures are not counts. */
  private static final int RARE = 2;

  private static final int ROOT = 1;

  private Chinese() {}

  /** Whether this is a Chinese character of the basic plane. */
  static boolean is(char c) {
    return c >= '\u3400' && c <= '\u9fff';
  }

  static String simplify(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (is(text.charAt(i))) {
        return HanLP.convertToSimplifiedChinese(text);
      }
    }
    return text;
  }

  /**
   * Cuts a run of simplified characters into the likeliest sequence of independent words. HanLP's
   * bigram segmenter finds nearly the same ones in twice the time.
   */
  static void segment(String run, Consumer<String> word) {
    segment(run, run.length(), word);
  }

  /**
   * The common words that a longer one is made of, such as 篮球 in 打篮球. A part that is rarer than the
   * whole, or a piece of a name, is most likely an accident: 罗斯 in 俄罗斯.
   */
  static List<String> parts(String word) {
    CoreDictionary.Attribute whole = CoreDictionary.get(word);
    CoreDictionary.Attribute listed = whole == null ? CustomDictionary.get(word) : whole;
    if (word.length() < 3 || (listed != null && isName(listed))) {
      return List.of();
    }
    List<String> parts = new ArrayList<>();
    segment(word, word.length() - 1, parts::add);
    int least = whole == null ? RARE : whole.totalFrequency;
    return parts.stream()
        .filter(
            part ->
                part.length() > 1
                    && CoreDictionary.getTermFrequency(part) > least
                    && !isName(CoreDictionary.get(part)))
        .toList();
  }

  /** Of a person, or spelled after a foreign place. */
  private static boolean isName(CoreDictionary.Attribute word) {
    return word.nature[0].startsWith("nr") || word.nature[0].startsWith("nsf");
  }

  private static void segment(String run, int longest, Consumer<String> word) {
    double[] costs = new double[run.length() + 1];
    int[] ends = new int[run.length()];
    for (int from = run.length() - 1; from >= 0; from--) {
      costs[from] = WORD_COST + costs[from + 1];
      ends[from] = from + 1;
      improve(CoreDictionary.trie, Integer.MAX_VALUE, run, from, longest, costs, ends);
      improve(CustomDictionary.DEFAULT.dat, RARE, run, from, longest, costs, ends);
    }
    for (int from = 0; from < run.length(); from = ends[from]) {
      word.accept(run.substring(from, ends[from]));
    }
  }

  /** Tries each word of a dictionary that starts at {@code from}. */
  private static void improve(
      DoubleArrayTrie<CoreDictionary.Attribute> dictionary,
      int mostFrequent,
      String run,
      int from,
      int longest,
      double[] costs,
      int[] ends) {
    int state = ROOT;
    for (int to = from + 1; to <= Math.min(run.length(), from + longest) && state >= 0; to++) {
      state = dictionary.transition(run.charAt(to - 1), state);
      CoreDictionary.Attribute found = dictionary.output(state);
      if (found != null) {
        double cost =
            WORD_COST - Math.log(Math.min(mostFrequent, found.totalFrequency)) + costs[to];
        if (cost < costs[from]) {
          costs[from] = cost;
          ends[from] = to;
        }
      }
    }
  }
}
