package org.ripplescope.analysis.recommend.blend;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.recommend.scoring.Hits;
import org.ripplescope.analysis.recommend.signals.Shortlist;
import org.ripplescope.math.Choice;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;

/**
 * One validation user's shortlist with the answers on it.
 *
 * @param halves for each item, the half of the validation rows in which it is an answer; 0 for none
 * @param answered the positions that are not 0 there
 */
record ValidationUser(Shortlist list, byte[] halves, int[] answered) {
  /** Matches the answers of either half. */
  static final int BOTH = 3;

  /** The alternatives in one example: an answer and a sample of the other items. */
  private static final int ALTERNATIVES = 32;

  /** The weight in that sample of an item about which no signal speaks. */
  private static final double UNSUPPORTED = 0.3;

  static ValidationUser of(Shortlist list, SparseMatrix answers) {
    byte[] halves = new byte[list.size()];
    IntArrayList answered = new IntArrayList();
    SparseVector row = answers.row(list.user());
    for (int i = 0; i < row.size(); i++) {
      int position = Arrays.binarySearch(list.items(), row.indices()[i]);
      if (position >= 0) {
        halves[position] = (byte) row.values()[i];
        answered.add(position);
      }
    }
    return new ValidationUser(list, halves, answered.toIntArray());
  }

  /** The positions of the answers of one age and half. */
  int[] answers(Age age, int half) {
    return IntStream.of(answered)
        .filter(i -> i >= age.from(list) && i < age.to(list) && (halves[i] & half) != 0)
        .toArray();
  }

  /**
   * Choices of an answer among sampled rivals. Likely rivals are drawn more often, and an offset
   * undoes that, so the weights approach those of the softmax over the whole shortlist.
   */
  List<Choice> examples(Age age, int[] signals, int half, int count, UniformRandomProvider random) {
    int[] answers = ArraySampler.shuffle(random, answers(age, half));
    List<SignalTerms> terms =
        Arrays.stream(signals)
            .mapToObj(s -> SignalTerms.of(list, s, age.from(list), age.to(list)))
            .toList();
    int from = age.from(list);
    double[] appeal = new double[list.size()];
    double[] cumulative = new double[list.size()];
    double total = 0;
    for (int i = from; i < age.to(list); i++) {
      double support = UNSUPPORTED;
      for (SignalTerms signal : terms) {
        support += signal.z()[i];
      }
      appeal[i] = support * support;
      total += (halves[i] & half) == 0 ? appeal[i] : 0;
      cumulative[i] = total;
    }
    List<Choice> examples = new ArrayList<>();
    for (int n = 0; n < count && total > 0; n++) {
      float[] features = new float[ALTERNATIVES * SignalTerms.COUNT * signals.length];
      float[] offsets = new float[ALTERNATIVES];
      double phase = random.nextDouble();
      for (int a = 0; a < ALTERNATIVES; a++) {
        double draw = total * (a - 1 + phase) / (ALTERNATIVES - 1);
        int item =
            a == 0
                ? answers[n % answers.length]
                : from + Sorted.count(from, age.to(list) - 1, i -> cumulative[i] <= draw);
        offsets[a] = (float) -Math.log(appeal[item]);
        for (int s = 0; s < signals.length; s++) {
          terms.get(s).write(item, features, SignalTerms.COUNT * (a * signals.length + s));
        }
      }
      examples.add(new Choice(features, offsets, 0));
    }
    return examples;
  }

  /** The scores of the items of one age under each set of weights. */
  double[][] scores(Age age, double[]... weights) {
    double[][] scores = new double[weights.length][list.size()];
    for (int s = 0; s < list.values().length; s++) {
      SignalTerms terms = SignalTerms.of(list, s, age.from(list), age.to(list));
      for (int w = 0; w < weights.length; w++) {
        terms.add(weights[w], SignalTerms.COUNT * s, age.from(list), age.to(list), scores[w]);
      }
    }
    Arrays.setAll(scores, w -> Arrays.copyOfRange(scores[w], age.from(list), age.to(list)));
    return scores;
  }

  double ndcg(Age age, int half, double[] scores) {
    int[] top = Sorted.top(scores, Hits.USUAL);
    return Hits.of(top, i -> (halves[age.from(list) + i] & half) != 0, answers(age, half).length)
        .ndcg(Hits.USUAL);
  }
}
