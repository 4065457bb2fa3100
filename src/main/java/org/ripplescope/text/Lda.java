package org.ripplescope.text;

import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Latent Dirichlet allocation (Blei, Ng and Jordan 2003) by collapsed Gibbs sampling. The topics
 * are the mean of the last sweeps, which predicts better than the last sweep alone. A sweep costs
 * tokens x topics, in vector instructions.
 */
public final class Lda {
  private static final int VERSION = 1;
  private static final int SWEEPS = 200;
  private static final int AVERAGED = 50;
  private static final float ALPHA = 0.1f;
  private static final float BETA = 0.01f;
  private static final int LANES = FLOATS.length();

  private final Corpus corpus;
  private final int topics;

  /** The topics rounded up to whole vectors; the further ones have no weight. */
  private final int width;

  private final int[] assigned;
  private final float[] wordCounts;
  private final int[] totals;
  private final float[] inverseTotals;
  private final float[] prior;
  private final float[] lanes = new float[LANES];

  private Lda(Corpus corpus, int topics, UniformRandomProvider random) {
    this.corpus = corpus;
    this.topics = topics;
    width = Math.ceilDiv(topics, LANES) * LANES;
    assigned = new int[corpus.tokens()];
    wordCounts = new float[Math.multiplyExact(corpus.vocabulary().size(), width)];
    totals = new int[topics];
    inverseTotals = new float[width];
    prior = new float[width];
    Arrays.fill(prior, 0, topics, ALPHA);
    for (int k = 0; k < topics; k++) {
      inverseTotals[k] = 1 / (BETA * corpus.vocabulary().size());
    }
    for (int at = 0; at < assigned.length; at++) {
      assigned[at] = random.nextInt(topics);
      count(corpus.word(at) * width, assigned[at], 1);
    }
  }

  /** Finds topics in a corpus, which for running text is best {@link Corpus#content}. */
  public static Topics fit(Corpus corpus, int topics, long seed, Progress progress) {
    if (corpus.tokens() == 0) {
      throw InputException.of("text.topics.no-words");
    }
    progress.stage(Message.of("text.stage.topics"));
    UniformRandomProvider random = Streams.of(seed);
    Lda lda = new Lda(corpus, topics, random);
    int words = corpus.vocabulary().size();
    float[] chances = new float[words * topics];
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      lda.sweep(random, progress);
      for (int word = 0; word < words && sweep >= SWEEPS - AVERAGED; word++) {
        for (int k = 0; k < topics; k++) {
          chances[word * topics + k] +=
              (lda.wordCounts[word * lda.width + k] + BETA) * lda.inverseTotals[k] / AVERAGED;
        }
      }
      progress.update((sweep + 1.0) / SWEEPS);
    }
    return new Topics(corpus.vocabulary(), Arrays.copyOf(lda.prior, topics), chances);
  }

  /** Names a fit for a cache. */
  public static String recipe(int topics, long seed) {
    return "topics %d %d %d %d".formatted(VERSION, Words.VERSION, topics, seed);
  }

  private void sweep(UniformRandomProvider random, Progress progress) {
    float[] inDocument = new float[width];
    for (int d = 0; d < corpus.size(); d++) {
      if (d % 1024 == 0) {
        progress.checkCancelled();
      }
      for (int at = corpus.start(d); at < corpus.start(d + 1); at++) {
        inDocument[assigned[at]]++;
      }
      for (int at = corpus.start(d); at < corpus.start(d + 1); at++) {
        int row = corpus.word(at) * width;
        inDocument[assigned[at]]--;
        count(row, assigned[at], -1);
        assigned[at] = draw(row, inDocument, random.nextFloat());
        inDocument[assigned[at]]++;
        count(row, assigned[at], 1);
      }
      Arrays.fill(inDocument, 0);
    }
  }

  private void count(int row, int topic, int change) {
    wordCounts[row + topic] += change;
    totals[topic] += change;
    inverseTotals[topic] = 1 / (totals[topic] + BETA * corpus.vocabulary().size());
  }

  /** Picks a lane by the lanes' sums, then a topic within that lane. */
  private int draw(int row, float[] inDocument, float uniform) {
    FloatVector sums = FloatVector.zero(FLOATS);
    for (int k = 0; k < width; k += LANES) {
      FloatVector word = load(wordCounts, row + k).add(BETA).mul(load(inverseTotals, k));
      sums = sums.add(word.mul(load(inDocument, k).add(load(prior, k))));
    }
    sums.intoArray(lanes, 0);
    float total = 0;
    for (float lane : lanes) {
      total += lane;
    }
    float left = uniform * total;
    int k = 0;
    while (k < Math.min(LANES, topics) - 1 && left >= lanes[k]) {
      left -= lanes[k++];
    }
    for (; k + LANES < topics; k += LANES) {
      left -= (wordCounts[row + k] + BETA) * inverseTotals[k] * (inDocument[k] + prior[k]);
      if (left < 0) {
        break;
      }
    }
    return k;
  }
}
