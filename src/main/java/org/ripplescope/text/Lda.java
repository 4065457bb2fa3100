package org.ripplescope.text;

import static org.ripplescope.math.Vectors.NARROW;
import static org.ripplescope.math.Vectors.loadNarrow;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.incubator.vector.FloatVector;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Latent Dirichlet allocation (Blei, Ng and Jordan 2003) by collapsed Gibbs sampling, with both
 * priors tuned by Minka's fixed point. The topics are the mean of the last sweeps, which predicts
 * better than the last sweep alone. A sweep costs tokens x topics, in vector instructions.
 *
 * <p>A large corpus is cut into parts that are swept side by side, each on its own copy of the
 * counts, which are joined after every sweep (Newman, Asuncion, Smyth and Welling 2009). A very
 * large one has its topics found on a sample, and then needs fewer sweeps of its own.
 */
public final class Lda {
  private static final int VERSION = 6;
  private static final Schedule FULL = new Schedule(200, 40, 60);

  /** After a start from a sample's topics. */
  private static final int FEWEST_SWEEPS = 12;

  /** A corpus is sampled if it has at least twice this. */
  private static final int SAMPLED_TOKENS_OF_TOPIC = 25_000;

  private static final int LEAST_SAMPLED_TOKENS = 500_000;

  /** The priors are tuned, and the topics sampled, once in so many sweeps. */
  private static final int INTERVAL = 3;

  private static final int MOST_PARTS = 8;
  private static final int LEAST_TOKENS_OF_PART = 100_000;

  /** The copies of the counts may have this many cells for each token, so joining them is cheap. */
  private static final int CELLS_PER_TOKEN = 4;

  private static final float LEAST_PRIOR = 1e-3f;

  /** The same on every processor, since a draw goes lane by lane. */
  private static final int LANES = Vectors.PARTIAL_SUMS;

  private final Corpus corpus;
  private final int topics;
  private final int words;

  /** The topics rounded up to whole vectors; the further ones have no weight. */
  private final int width;

  private final int[] assigned;
  private final float[] wordCounts;
  private final int[] totals;
  private final float[] inverseTotals;
  private final float[] alpha;
  private float beta = 0.01f;

  /** For the document at hand, each topic's count plus its prior. */
  private final float[] inDocument;

  private final float[] lanes = new float[LANES];

  /** Ones around a zero. Read from {@code width - topic} on, they leave that topic out. */
  private final float[] others;

  /**
   * @param burnIn the sweeps before the priors may move; tuned on noise, they would flatten
   * @param averaged the last sweeps, whose mean gives the topics
   */
  private record Schedule(int sweeps, int burnIn, int averaged) {}

  /** One that has counted no token yet. */
  private Lda(Corpus corpus, int topics) {
    this.corpus = corpus;
    this.topics = topics;
    words = corpus.vocabulary().size();
    width = Math.ceilDiv(topics, LANES) * LANES;
    assigned = new int[corpus.tokens()];
    wordCounts = new float[Math.multiplyExact(words, width)];
    totals = new int[topics];
    inverseTotals = new float[width];
    inDocument = new float[width];
    others = new float[2 * width + 1];
    Arrays.fill(others, 1);
    others[width] = 0;
    alpha = new float[width];
    Arrays.fill(alpha, 0, topics, 0.1f);
    invertTotals();
  }

  /** One that shares the tokens' topics and the priors, and has a copy of the counts. */
  private Lda(Lda whole, float[] roomForCounts) {
    corpus = whole.corpus;
    topics = whole.topics;
    words = whole.words;
    width = whole.width;
    assigned = whole.assigned;
    others = whole.others;
    alpha = whole.alpha;
    beta = whole.beta;
    wordCounts = roomForCounts;
    System.arraycopy(whole.wordCounts, 0, wordCounts, 0, wordCounts.length);
    totals = whole.totals.clone();
    inverseTotals = new float[width];
    inDocument = new float[width];
    invertTotals();
  }

  /** Finds topics in a corpus, which for running text is best {@link Corpus#content}. */
  public static Topics fit(Corpus corpus, int topics, long seed, Progress progress) {
    int sampled = Math.max(LEAST_SAMPLED_TOKENS, SAMPLED_TOKENS_OF_TOPIC * topics);
    return corpus.tokens() / 2 < sampled
        ? fit(corpus, topics, parts(corpus, topics), seed, progress)
        : fitBySample(corpus, topics, (double) sampled / corpus.tokens(), seed, progress);
  }

  static Topics fit(Corpus corpus, int topics, int parts, long seed, Progress progress) {
    if (corpus.tokens() == 0) {
      throw InputException.of("text.topics.no-words");
    }
    return new Lda(corpus, topics).runFromRandom(parts, seed, progress);
  }

  /**
   * Finds the topics on a {@code share} of the documents, and lets all of them settle there with as
   * much work again.
   */
  static Topics fitBySample(Corpus corpus, int topics, double share, long seed, Progress progress) {
    Corpus sample = corpus.sample(share, Streams.of(seed, -1));
    int sweeps = Math.max(FEWEST_SWEEPS, (int) (share * FULL.sweeps));
    Schedule settling = new Schedule(sweeps, 0, sweeps / 2 / INTERVAL * INTERVAL);
    double first = share * FULL.sweeps / (share * FULL.sweeps + sweeps);
    Lda scout = new Lda(sample, topics);
    scout.runFromRandom(parts(sample, topics), seed, progress.slice(0, first));
    Lda lda = new Lda(corpus, topics);
    lda.startFrom(scout, Streams.derive(seed, -2), progress);
    return lda.run(
        settling,
        parts(corpus, topics),
        Streams.of(seed, -3),
        Streams.derive(seed, -3),
        progress.slice(first, 1));
  }

  private static int parts(Corpus corpus, int topics) {
    long affordable =
        (long) CELLS_PER_TOKEN * corpus.tokens() / (1 + (long) corpus.vocabulary().size() * topics);
    // A power of two divides evenly among most numbers of cores.
    return Integer.highestOneBit(
        Math.clamp(Math.min(corpus.tokens() / LEAST_TOKENS_OF_PART, affordable), 1, MOST_PARTS));
  }

  /** Names a fit for a cache. */
  public static String recipe(int topics, long seed) {
    return "topics " + VERSION + " " + Words.VERSION + " " + topics + " " + seed;
  }

  private Topics runFromRandom(int parts, long seed, Progress progress) {
    progress.stage(Message.of("text.stage.topics"));
    UniformRandomProvider random = Streams.of(seed);
    for (int at = 0; at < assigned.length; at++) {
      assigned[at] = random.nextInt(topics);
    }
    countAll();
    return run(FULL, parts, random, seed, progress);
  }

  /** Draws each token's topic from the counts of another fit, which has the same words. */
  private void startFrom(Lda other, long seed, Progress progress) {
    System.arraycopy(other.alpha, 0, alpha, 0, width);
    beta = other.beta;
    UniformRandomProvider random = Streams.of(seed);
    for (int d = 0; d < corpus.size(); d++) {
      progress.checkCancelled();
      System.arraycopy(alpha, 0, other.inDocument, 0, width);
      for (int at = corpus.start(d); at < corpus.start(d + 1); at++) {
        int row = corpus.word(at) * width;
        assigned[at] = other.pick(row, width, random.nextFloat() * other.weigh(row, width));
        other.inDocument[assigned[at]]++;
      }
    }
    countAll();
  }

  private void countAll() {
    for (int at = 0; at < assigned.length; at++) {
      count(corpus.word(at) * width, assigned[at], 1);
    }
  }

  /** {@code random} serves a single part, and {@code seed} several. */
  private Topics run(
      Schedule schedule, int parts, UniformRandomProvider random, long seed, Progress progress) {
    List<float[]> copies =
        Stream.generate(() -> new float[wordCounts.length]).limit(parts == 1 ? 0 : parts).toList();
    float[] chances = new float[words * topics];
    for (int left = schedule.sweeps - 1; left >= 0; left--) {
      if (copies.isEmpty()) {
        sweep(0, corpus.size(), random, progress);
      } else {
        sweep(copies, Streams.derive(seed, left), progress);
      }
      if (left % INTERVAL == 0 && left < schedule.sweeps - schedule.burnIn) {
        tuneAlpha();
        tuneBeta();
        if (left < schedule.averaged) {
          addChances((float) INTERVAL / schedule.averaged, chances);
        }
      }
      progress.update(1 - (double) left / schedule.sweeps);
    }
    return new Topics(corpus.vocabulary(), Arrays.copyOf(alpha, topics), chances);
  }

  private void sweep(int from, int to, UniformRandomProvider random, Progress progress) {
    for (int d = from; d < to; d++) {
      progress.checkCancelled();
      resample(d, random);
    }
  }

  /** Each copy takes the documents of an equal share of the tokens. */
  private void sweep(List<float[]> copies, long seed, Progress progress) {
    IntUnaryOperator first =
        part ->
            Sorted.count(
                0,
                corpus.size(),
                d -> corpus.start(d) < (long) part * assigned.length / copies.size());
    List<Lda> changes =
        Parallel.map(
            copies.size(),
            part -> {
              // Made on its own thread, its small arrays share no cache line with another's.
              Lda copy = new Lda(this, copies.get(part));
              copy.sweep(
                  first.applyAsInt(part),
                  first.applyAsInt(part + 1),
                  Streams.of(seed, part),
                  progress);
              Vectors.addScaled(-1, wordCounts, 0, copy.wordCounts, 0, wordCounts.length);
              Arrays.setAll(copy.totals, k -> copy.totals[k] - totals[k]);
              return copy;
            });
    for (Lda change : changes) {
      Vectors.addScaled(1, change.wordCounts, 0, wordCounts, 0, wordCounts.length);
      Arrays.setAll(totals, k -> totals[k] + change.totals[k]);
    }
    invertTotals();
  }

  private void resample(int document, UniformRandomProvider random) {
    System.arraycopy(alpha, 0, inDocument, 0, width);
    for (int at = corpus.start(document); at < corpus.start(document + 1); at++) {
      inDocument[assigned[at]]++;
    }
    for (int at = corpus.start(document); at < corpus.start(document + 1); at++) {
      int row = corpus.word(at) * width;
      int own = assigned[at];
      // A token that keeps its topic writes nothing, so the next need not wait for it.
      float stay =
          (wordCounts[row + own] - 1 + beta)
              * (inDocument[own] - 1)
              / (totals[own] - 1 + beta * words);
      float left = random.nextFloat() * (stay + weigh(row, own)) - stay;
      if (left >= 0) {
        assigned[at] = pick(row, own, left);
        inDocument[own]--;
        count(row, own, -1);
        inDocument[assigned[at]]++;
        count(row, assigned[at], 1);
      }
    }
  }

  private void count(int row, int topic, int change) {
    wordCounts[row + topic] += change;
    totals[topic] += change;
    inverseTotals[topic] = 1 / (totals[topic] + beta * words);
  }

  /** Sums the weights of all topics but one, which may be {@code width} for none, lane by lane. */
  private float weigh(int row, int without) {
    weigh(row, without, 0);
    if (NARROW.length() < LANES) {
      weigh(row, without, NARROW.length());
    }
    return Vectors.sumPartials(lanes, 0);
  }

  /** The topic at which the last sum passed a weight: first its lane, then its place there. */
  private int pick(int row, int without, float weight) {
    float left = weight;
    int k = 0;
    while (k < Math.min(LANES, topics) - 1 && left >= lanes[k]) {
      left -= lanes[k++];
    }
    for (; k + LANES < topics; k += LANES) {
      left -=
          (wordCounts[row + k] + beta)
              * inverseTotals[k]
              * inDocument[k]
              * others[width - without + k];
      if (left < 0) {
        break;
      }
    }
    return k;
  }

  private void weigh(int row, int without, int firstLane) {
    FloatVector sums = FloatVector.zero(NARROW);
    for (int k = firstLane; k < width; k += LANES) {
      FloatVector word =
          loadNarrow(wordCounts, row + k).add(beta).mul(loadNarrow(inverseTotals, k));
      sums =
          sums.add(
              word.mul(loadNarrow(inDocument, k).mul(loadNarrow(others, width - without + k))));
    }
    sums.intoArray(lanes, firstLane);
  }

  /** The differences of digammas are sums of reciprocals, to which each token adds one term. */
  private void tuneAlpha() {
    double[] support = new double[topics];
    double all = 0;
    double concentration = IntStream.range(0, topics).mapToDouble(k -> alpha[k]).sum();
    for (int d = 0; d < corpus.size(); d++) {
      System.arraycopy(alpha, 0, inDocument, 0, width);
      for (int at = corpus.start(d); at < corpus.start(d + 1); at++) {
        support[assigned[at]] += 1 / inDocument[assigned[at]]++;
      }
      all += rise(concentration, corpus.length(d));
    }
    for (int k = 0; k < topics; k++) {
      alpha[k] = (float) Math.max(LEAST_PRIOR, alpha[k] * support[k] / all);
    }
  }

  private void tuneBeta() {
    double support = 0;
    for (float count : wordCounts) {
      support += count > 0 ? rise(beta, (int) count) : 0;
    }
    double all = Arrays.stream(totals).mapToDouble(total -> rise(beta * words, total)).sum();
    beta = (float) Math.max(LEAST_PRIOR, beta * support / (words * all));
    invertTotals();
  }

  private void invertTotals() {
    for (int k = 0; k < topics; k++) {
      count(0, k, 0);
    }
  }

  private void addChances(float share, float[] chances) {
    for (int word = 0; word < words; word++) {
      for (int k = 0; k < topics; k++) {
        chances[word * topics + k] +=
            (wordCounts[word * width + k] + beta) * inverseTotals[k] * share;
      }
    }
  }

  /** ψ(from + steps) − ψ(from). */
  private static double rise(double from, int steps) {
    double sum = 0;
    for (int step = 0; step < steps; step++) {
      sum += 1 / (from + step);
    }
    return sum;
  }
}
