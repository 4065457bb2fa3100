package org.ripplescope.text;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.seg.Segment;
import java.util.function.Consumer;

/** The door to HanLP, whose dictionaries load only when the first Chinese character is met. */
final class Chinese {
  private Chinese() {}

  /** Whether this is a Chinese character of the basic plane. */
  static boolean is(char c) {
    return c >= '\u3400' && c <= '\u9fff';
  }

  static boolean occursIn(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (is(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  static String simplify(String text) {
    return occursIn(text) ? HanLP.convertToSimplifiedChinese(text) : text;
  }

  /** Cuts a run of simplified characters into words. */
  static void segment(String run, Consumer<String> word) {
    Segmenter.INSTANCE.seg(run.toCharArray()).forEach(term -> word.accept(term.word));
  }

  private static final class Segmenter {
    // Guessing names glues characters by context, so a query would miss the same words in a post.
    static final Segment INSTANCE = HanLP.newSegment().enableAllNamedEntityRecognize(false);
  }
}
