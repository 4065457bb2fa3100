package org.ripplescope.text;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;

/**
 * What the {@link Classifier} sees of a text: sublinear TF-IDF of its character n-grams (one and
 * two characters, and up to four within a spelled word), its two lexicon sums and a constant. Texts
 * come as {@link OwnWords#of} leaves them.
 */
public final class TextFeatures {
  private static final int LEAST_TEXTS = 2;
  private static final int LONGEST = 4;

  /** Sets the lexicon sums and the constant beside n-grams of length one. */
  private static final double DENSE_SCALE = 0.3;

  private static final int DENSE = 3;

  private final Long2IntOpenHashMap columns = new Long2IntOpenHashMap();
  private final DoubleArrayList idf = new DoubleArrayList(new double[DENSE]);

  /** A sparse vector. */
  public static final class Row {
    private final int[] columns;
    private final double[] values;
    private final double squaredLength;

    private Row(int[] columns, double[] values) {
      this.columns = columns;
      this.values = values;
      squaredLength = Arrays.stream(values).map(value -> value * value).sum();
    }

    double dot(double[] weights) {
      double sum = 0;
      for (int i = 0; i < columns.length; i++) {
        sum += values[i] * weights[columns[i]];
      }
      return sum;
    }

    void addTo(double[] weights, double factor) {
      for (int i = 0; i < columns.length; i++) {
        weights[columns[i]] += factor * values[i];
      }
    }

    double squaredLength() {
      return squaredLength;
    }
  }

  public TextFeatures(Texts training, Progress progress) {
    Long2IntOpenHashMap texts = new Long2IntOpenHashMap();
    for (int row = 0; row < training.size(); row++) {
      progress.update((double) row / training.size());
      grams(training.get(row)).keySet().forEach((long gram) -> texts.addTo(gram, 1));
    }
    for (Long2IntMap.Entry gram : texts.long2IntEntrySet()) {
      if (gram.getIntValue() >= LEAST_TEXTS) {
        columns.put(gram.getLongKey(), idf.size());
        idf.add(1 + Math.log((1.0 + training.size()) / (1 + gram.getIntValue())));
      }
    }
  }

  int size() {
    return idf.size();
  }

  public Row of(String text) {
    IntArrayList used = IntArrayList.of(0, 1, 2);
    Lexicon.Sums sums = Lexicons.builtIn().sums(text, Lexicon.Rule.LEXICON);
    DoubleArrayList values =
        DoubleArrayList.of(1, Math.log1p(sums.positive()), Math.log1p(sums.negative()));
    double squares = 0;
    for (Long2IntMap.Entry gram : grams(text).long2IntEntrySet()) {
      int column = columns.get(gram.getLongKey());
      if (column >= DENSE) {
        double value = (1 + Math.log(gram.getIntValue())) * idf.getDouble(column);
        used.add(column);
        values.add(value);
        squares += value * value;
      }
    }
    double length = Math.sqrt(squares);
    double[] scaled = new double[values.size()];
    Arrays.setAll(
        scaled, i -> i < DENSE ? values.getDouble(i) * DENSE_SCALE : values.getDouble(i) / length);
    return new Row(used.toIntArray(), scaled);
  }

  /** Counts n-grams, each packed into a long at 16 bits a character. */
  private static Long2IntOpenHashMap grams(String own) {
    String text = " " + own + " ";
    Long2IntOpenHashMap counts = new Long2IntOpenHashMap(2 * text.length());
    for (int from = 0; from < text.length(); from++) {
      long gram = 0;
      for (int n = 1; n <= LONGEST && from + n <= text.length(); n++) {
        char last = text.charAt(from + n - 1);
        if (n > 2 && !Words.spelled(text.charAt(from + n - 2))) {
          break;
        }
        gram = gram << Character.SIZE | last;
        if (n > 1 || !(last == ' ' || Words.spelled(last))) {
          counts.addTo(gram, 1);
        }
      }
    }
    return counts;
  }
}
