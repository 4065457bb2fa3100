package org.ripplescope.analysis.recommend.blend;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.recommend.scoring.Hits;
import org.ripplescope.analysis.recommend.signals.Shortlist;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Vectors;

/**
 * One validation user's shortlist with the answers on it.
 *
 * @param terms for each signal
 * @param halves for each item, the half of the validation rows in which it is an answer; 0 for none
 * @param answered the positions that are not 0 there
 */
record ValidationUser(Shortlist list, List<SignalTerms> terms, byte[] halves, int[] answered) {
  /** Matches the answers of either half. */
  static final int BOTH = 3;

  /** The draws from the items that are not answers. */
  private static final int RIVALS = 64;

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
    List<SignalTerms> terms = new ArrayList<>();
    for (int s = 0; s < list.values().length; s++) {
      terms.add(SignalTerms.of(list, s));
    }
    return new ValidationUser(list.withoutValues(), terms, halves, answered.toIntArray());
  }

  /** The positions of the answers of one age and half. */
  int[] answers(Age age, int half) {
    int[] found = new int[answered.length];
    int size = 0;
    for (int i : answered) {
      found[size] = i;
      size += i >= age.from(list) && i < age.to(list) && (halves[i] & half) != 0 ? 1 : 0;
    }
    return Arrays.copyOf(found, size);
  }

  /**
   * The answers among sampled rivals, with z and q of each signal. Likely rivals are drawn more
   * often, and an offset undoes that, so the softmax approaches that over the whole shortlist.
   *
   * @param phase from 0 to 1, where the evenly spaced draws start
   */
  ListLogit.Example example(Age age, int[] signals, int half, double phase) {
    int[] answers = answers(age, half);
    double[] appeal = appeal(age, signals, answers);
    double spacing = StatUtils.sum(appeal) / RIVALS;
    int[] items = Arrays.copyOf(answers, answers.length + RIVALS + 2 * Vectors.PARTIAL_SUMS);
    float[] offsets = new float[items.length];
    int size = answers.length;
    double untilDraw = phase * spacing;
    for (int i = age.from(list); i < age.to(list); i++) {
      double share = Math.min(appeal[i], spacing);
      untilDraw -= share;
      if (untilDraw < 0) {
        items[size] = i;
        offsets[size++] = (float) Math.log(spacing / share);
        untilDraw += spacing;
      }
    }
    // Whole vectors are quicker, and an item without a chance changes nothing.
    int padded = Math.ceilDiv(size, Vectors.PARTIAL_SUMS) * Vectors.PARTIAL_SUMS;
    Arrays.fill(offsets, size, padded, Float.NEGATIVE_INFINITY);
    float[][] features = new float[2 * signals.length][];
    for (int s = 0; s < signals.length; s++) {
      features[2 * s] = select(terms.get(signals[s]).z(), items, padded);
      features[2 * s + 1] = select(terms.get(signals[s]).q(), items, padded);
    }
    return new ListLogit.Example(
        features,
        Arrays.copyOf(offsets, padded),
        answers.length,
        SignalTerms.newness(list.experience()));
  }

  private double[] appeal(Age age, int[] signals, int[] answers) {
    int from = age.from(list);
    int to = age.to(list);
    float[] support = new float[list.size()];
    for (int signal : signals) {
      Vectors.addScaled(1, terms.get(signal).z(), from, support, from, to - from);
    }
    double[] appeal = new double[list.size()];
    for (int i = from; i < to; i++) {
      appeal[i] = (UNSUPPORTED + support[i]) * (UNSUPPORTED + support[i]);
    }
    for (int answer : answers) {
      appeal[answer] = 0;
    }
    return appeal;
  }

  private static float[] select(float[] values, int[] items, int size) {
    float[] selected = new float[size];
    for (int i = 0; i < selected.length; i++) {
      selected[i] = values[items[i]];
    }
    return selected;
  }

  /** The scores of the items of one age under each set of weights. */
  double[][] scores(Age age, double[]... weights) {
    double[][] scores = new double[weights.length][];
    for (int w = 0; w < weights.length; w++) {
      double[] all = new double[age.to(list)];
      for (int s = 0; s < terms.size(); s++) {
        terms.get(s).add(weights[w], SignalTerms.COUNT * s, age.from(list), age.to(list), all);
      }
      scores[w] = Arrays.copyOfRange(all, age.from(list), age.to(list));
    }
    return scores;
  }

  double ndcg(Age age, int half, double[] scores) {
    int[] top = Sorted.top(scores, Hits.USUAL);
    return Hits.of(top, i -> (halves[age.from(list) + i] & half) != 0, answers(age, half).length)
        .ndcg(Hits.USUAL);
  }
}
