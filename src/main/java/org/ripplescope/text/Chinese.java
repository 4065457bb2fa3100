package org.ripplescope.text;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.collection.trie.DoubleArrayTrie;
import com.hankcs.hanlp.corpus.io.IOUtil;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import com.hankcs.hanlp.dictionary.CustomDictionary;
import java.util.Arrays;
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
        return Traditional.in(text) ? HanLP.convertToSimplifiedChinese(text) : text;
      }
    }
    return text;
  }

  /** Converting is slow, and few texts have a character that an entry of its dictionary changes. */
  private static final class Traditional {
    private static final boolean[] CHANGED = new boolean[Character.MAX_VALUE + 1];

    static {
      for (String entry :
          IOUtil.readLineListWithLessMemory(HanLP.Config.tcDictionaryRoot + "t2s.txt")) {
        String[] sides = entry.split("=", 2);
        // The first character that differs is enough, since a text needs all to match the entry.
        int at = Arrays.mismatch(sides[0].toCharArray(), sides[1].toCharArray());
        if (at >= 0) {
          CHANGED[sides[0].charAt(Math.min(at, sides[0].length() - 1))] = true;
        }
      }
    }

    static boolean in(String text) {
      for (int i = 0; i < text.length(); i++) {
        if (CHANGED[text.charAt(i)]) {
          return true;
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
      improve(CoreDictionary.trie, Integer.MAX_VALUE, run, from, costs, ends);
      improve(CustomDictionary.DEFAULT.dat, RARE, run, from, costs, ends);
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
      double[] costs,
      int[] ends) {
    int state = ROOT;
    for (int to = from + 1; to <= run.length() && state >= 0; to++) {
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
