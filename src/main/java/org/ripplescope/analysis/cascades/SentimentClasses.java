package org.ripplescope.analysis.cascades;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.task.Message;

/**
 * The classes that a model tells apart: one for each sentiment in its training cascades, then one
 * for cascades without a label if there are any.
 *
 * @param sentiments for each class the ordinal of its sentiment, or {@link Ints#MISSING}
 * @param largest the class with the most cascades, which stands in for a sentiment never seen
 */
public record SentimentClasses(Ints sentiments, int largest) {
  /** Every cascade alike. */
  public static final SentimentClasses ONE = new SentimentClasses(Ints.of(Ints.MISSING), 0);

  static SentimentClasses of(int[] labels) {
    int[] present =
        Arrays.stream(labels)
            .distinct()
            .boxed()
            .sorted(Integer::compareUnsigned)
            .mapToInt(Integer::intValue)
            .toArray();
    int largest =
        IntStream.range(0, present.length)
            .boxed()
            .max(
                Comparator.comparingLong(
                    k -> Arrays.stream(labels).filter(label -> label == present[k]).count()))
            .orElseThrow();
    return new SentimentClasses(Ints.of(present), largest);
  }

  public static SentimentClasses restore(ModelState state) {
    return new SentimentClasses(Ints.of(state.ints("sentiments")), (int) state.number("largest"));
  }

  public int count() {
    return sentiments.size();
  }

  /** The class that answers for this sentiment. */
  public int classOf(int sentiment) {
    for (int k = 0; k < count(); k++) {
      if (sentiments.get(k) == sentiment) {
        return k;
      }
    }
    return largest;
  }

  public Message label(int k) {
    return Sentiment.of(sentiments.get(k))
        .map(Sentiment::label)
        .orElse(Message.of(count() == 1 ? "cascades.class.all" : "cascades.class.unlabelled"));
  }

  public ModelState state() {
    return ModelState.empty(1).with("sentiments", sentiments.toArray()).with("largest", largest);
  }
}
