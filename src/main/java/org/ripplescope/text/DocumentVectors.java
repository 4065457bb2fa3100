package org.ripplescope.text;

import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.NegativeSampling;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/**
 * PV-DBOW (Le and Mikolov, ICML 2014): each document's vector is trained to predict words sampled
 * from it, so documents with similar words get similar vectors.
 */
public final class DocumentVectors {
  /** The words that are sampled at each visit to a document. */
  private static final int SAMPLED = 8;

  /** Passes are as many as this number of visits allows, within their bounds. */
  private static final int VISITS = 2_000_000;

  private static final int FEWEST_PASSES = 3;
  private static final int MOST_PASSES = 30;

  /** A document is seen far less often than a word, so its steps are longer than the usual ones. */
  private static final float PACE = 3;

  private DocumentVectors() {}

  /**
   * A row for each document; zero for an empty one.
   *
   * @param tags further words of the same documents, such as places, which every visit trains
   */
  public static DenseMatrix fit(
      Corpus words, Corpus tags, int dimension, long seed, Progress progress) {
    DenseMatrix vectors = new DenseMatrix(words.size(), dimension);
    int[] documents =
        IntStream.range(0, words.size())
            .filter(d -> words.length(d) + tags.length(d) > 0)
            .toArray();
    if (documents.length == 0) {
      return vectors;
    }
    UniformRandomProvider random = Streams.of(seed);
    int[] frequency =
        IntStream.concat(
                Arrays.stream(words.documentFrequencies()),
                Arrays.stream(tags.documentFrequencies()))
            .toArray();
    IntSupplier noise = NegativeSampling.noise(frequency.length, word -> frequency[word], random);
    NegativeSampling trainer =
        new NegativeSampling(vectors, NegativeSampling.start(frequency.length, dimension, random));
    int passes = Math.clamp(VISITS / documents.length, FEWEST_PASSES, MOST_PASSES);
    for (int pass = 0; pass < passes; pass++) {
      ArraySampler.shuffle(random, documents);
      for (int i = 0; i < documents.length; i++) {
        double done = (pass + (double) i / documents.length) / passes;
        if (i % 1024 == 0) {
          progress.update(done);
        }
        int d = documents[i];
        float rate = PACE * NegativeSampling.rate(done);
        for (int n = Math.min(SAMPLED, words.length(d)); n > 0; n--) {
          trainer.step(
              d, words.word(words.start(d) + random.nextInt(words.length(d))), noise, rate);
        }
        for (int tag : tags.document(d)) {
          trainer.step(d, words.vocabulary().size() + tag, noise, rate);
        }
      }
    }
    return vectors;
  }
}
