package org.ripplescope.text;

import java.util.Arrays;
import org.ripplescope.data.Texts;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The topics that {@link Lda} found. A text gets the same mix on every call. Immutable. */
public final class Topics {
  private static final int ROUNDS = 30;
  private static final int BLOCK = 256;

  private final Texts vocabulary;
  private final float[] prior;
  private final float[] chances;

  /**
   * Takes the arrays over.
   *
   * @param prior the Dirichlet weight of each topic in a document
   * @param chances P(word | topic) at {@code word * topics + topic}
   */
  public Topics(Texts vocabulary, float[] prior, float[] chances) {
    this.vocabulary = vocabulary;
    this.prior = prior;
    this.chances = chances;
  }

  /** The stored form. */
  public record Packed(Texts vocabulary, float[] prior, float[] chances) {}

  public Packed pack() {
    return new Packed(vocabulary, prior(), chances());
  }

  /** The same topics, of which a document's mix starts from this weight each. */
  public Topics withPrior(float weight) {
    float[] even = new float[size()];
    Arrays.fill(even, weight);
    return new Topics(vocabulary, even, chances);
  }

  /** The number of topics. */
  public int size() {
    return prior.length;
  }

  public Texts vocabulary() {
    return vocabulary;
  }

  /** A copy, as the constructor takes it. */
  public float[] prior() {
    return prior.clone();
  }

  /** A copy, as the constructor takes it. */
  public float[] chances() {
    return chances.clone();
  }

  /** P(word | topic). */
  public double chance(int topic, int word) {
    return chances[word * size() + topic];
  }

  /** The ids of the topic's likeliest words, likeliest first. */
  public int[] topWords(int topic, int count) {
    double[] column = new double[vocabulary.size()];
    Arrays.setAll(column, word -> chance(topic, word));
    return Sorted.top(column, count);
  }

  /**
   * The topic mix of every document of any corpus, at {@code document * size() + topic}. Each sums
   * to one, or is all zero if the document has no known word.
   */
  public float[] mixes(Corpus corpus, Progress progress) {
    Corpus known = corpus.in(vocabulary);
    DenseMatrix byWord = byWord();
    float[] mixes = new float[Math.multiplyExact(known.size(), size())];
    Parallel.forRanges(
        known.size(),
        BLOCK,
        (from, to) -> {
          for (int d = from; d < to; d++) {
            progress.checkCancelled();
            if (known.length(d) > 0) {
              System.arraycopy(infer(byWord, known.document(d)), 0, mixes, d * size(), size());
            }
          }
        });
    return mixes;
  }

  /** Perplexity by document completion: every other word gives the mix, and the rest are scored. */
  public double perplexity(Corpus heldOut) {
    Corpus known = heldOut.in(vocabulary);
    DenseMatrix byWord = byWord();
    double logChance = 0;
    int scored = 0;
    for (int d = 0; d < known.size(); d++) {
      int[] words = known.document(d);
      int[] shown = new int[Math.ceilDiv(words.length, 2)];
      Arrays.setAll(shown, i -> words[2 * i]);
      float[] mix = infer(byWord, shown);
      for (int i = 1; i < words.length; i += 2) {
        logChance += Math.log(Vectors.dot(mix, 0, chances, words[i] * size(), size()));
        scored++;
      }
    }
    return Math.exp(-logChance / scored);
  }

  /** The chances in rows of whole vectors. */
  private DenseMatrix byWord() {
    return chances.length == 0
        ? new DenseMatrix(0, size())
        : DenseMatrix.unpack(vocabulary.size(), chances);
  }

  /** Repeats θk ∝ αk + Σw θk φkw / (θ · φw) from an even mix. */
  private float[] infer(DenseMatrix byWord, int[] words) {
    int topics = size();
    float[] mix = new float[byWord.stride()];
    float[] pull = new float[mix.length];
    float[] weights = new float[words.length];
    Arrays.fill(mix, 0, topics, 1f / topics);
    float total = words.length;
    for (float weight : prior) {
      total += weight;
    }
    float scale = 1 / total;
    for (int round = 0; round < ROUNDS; round++) {
      Arrays.fill(pull, 0);
      byWord.dots(words, 0, words.length, mix, weights);
      for (int i = 0; i < weights.length; i++) {
        weights[i] = 1 / weights[i];
      }
      byWord.addRows(words, weights, 0, words.length, pull, 0);
      for (int k = 0; k < topics; k++) {
        mix[k] = (prior[k] + mix[k] * pull[k]) * scale;
      }
    }
    return mix;
  }
}
