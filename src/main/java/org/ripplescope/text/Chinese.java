package org.ripplescope.text;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.collection.trie.DoubleArrayTrie;
import com.hankcs.hanlp.corpus.io.IOUtil;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import com.hankcs.hanlp.dictionary.CustomDictionary;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Collectors;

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
        return Traditional.in(text) ? HanLP.convertToSimplifiedChinese(text) : text;
      }
    }
    return text;
  }

  /** Converting is slow, and few texts have anything that its dictionary changes. */
  private static final class Traditional {
    /** By their first character, the entries that are changed. */
    private static final String[][] ENTRIES = new String[Character.MAX_VALUE + 1][];

    static {
      Arrays.fill(ENTRIES, new String[0]);
      IOUtil.readLineListWithLessMemory(HanLP.Config.tcDictionaryRoot + "t2s.txt").stream()
          .map(entry -> entry.split("=", 2))
          .filter(sides -> !sides[0].equals(sides[1]))
          .map(sides -> sides[0])
          .collect(Collectors.groupingBy(entry -> entry.charAt(0)))
          .forEach((first, entries) -> ENTRIES[first] = entries.toArray(String[]::new));
    }

    static boolean in(String text) {
      for (int at = 0; at < text.length(); at++) {
        for (String entry : ENTRIES[text.charAt(at)]) {
          if (text.startsWith(entry, at)) {
            return true;
          }
        }
      }
      return false;
    }
  }

  /**
   * Cuts a run of simplified characters into the likeliest sequence of independent words. HanLP's
   * bigram segmenter finds nearly the same ones in twice the time.
   */
  static void segment(String run, Consumer<String> word) {
    double[] costs = new double[run.length() + 1];
    int[] ends = new int[run.length()];
    for (int from = run.length() - 1; from >= 0; from--) {
      costs[from] = WORD_COST + costs[from + 1];
      ends[from] = from + 1;
      Dictionary.CORE.improve(run, from, costs, ends);
      Dictionary.FURTHER.improve(run, from, costs, ends);
    }
    for (int from = 0; from < run.length(); from = ends[from]) {
      word.accept(run.substring(from, ends[from]));
    }
  }

  /** One of HanLP's tries, with the cost of each word at its state. */
  private static final class Dictionary {
    static final Dictionary CORE = new Dictionary(CoreDictionary.trie, Integer.MAX_VALUE);
    static final Dictionary FURTHER = new Dictionary(CustomDictionary.DEFAULT.dat, RARE);

    private final DoubleArrayTrie<CoreDictionary.Attribute> trie;
    private final int mostFrequent;

    /** Infinite where no word ends, and 0 until a state is met. Threads agree on every entry. */
    private final double[] wordCosts;

    private Dictionary(DoubleArrayTrie<CoreDictionary.Attribute> trie, int mostFrequent) {
      this.trie = trie;
      this.mostFrequent = mostFrequent;
      wordCosts = new double[trie.getBase().length];
    }

    /** Tries each word that starts at {@code from}. */
    void improve(String run, int from, double[] costs, int[] ends) {
      int state = ROOT;
      for (int to = from + 1; to <= run.length(); to++) {
        state = trie.transition(run.charAt(to - 1), state);
        if (state < 0) {
          return;
        }
        double cost = wordCost(state) + costs[to];
        if (cost < costs[from]) {
          costs[from] = cost;
          ends[from] = to;
        }
      }
    }

    private double wordCost(int state) {
      if (wordCosts[state] == 0) {
        CoreDictionary.Attribute found = trie.output(state);
        wordCosts[state] =
            found == null
                ? Double.POSITIVE_INFINITY
                : WORD_COST - Math.log(Math.min(mostFrequent, found.totalFrequency));
      }
      return wordCosts[state];
    }
  }
}
