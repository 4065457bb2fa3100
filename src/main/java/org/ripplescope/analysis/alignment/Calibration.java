package org.ripplescope.analysis.alignment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.ripplescope.math.ConditionalLogit;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * Turns a method's scores into confidences, by what happened to the hidden anchors. A logistic
 * curve leads from the best candidate's chance to how often it was right. It may only lower a
 * chance: every anchor has a counterpart, which other accounts need not.
 */
public final class Calibration {
  /**
   * Every anchor has a counterpart, so each example counts once more, with this weight, as an
   * account whose counterpart is absent.
   */
  public static final double ABSENT = 0.02;

  private static final double EDGE = 1e-6;

  /** The weight of each hidden anchor once more, as an account whose counterpart is not there. */
  private static final double ALONE = 0.2;

  /** A score is measured from that of the candidate at this place. */
  private static final int BACKGROUND = 10;

  private static final double SIGNIFICANCE = 0.01;

  private final UnaryOperator<float[]> chances;
  private final ConditionalLogit curve;
  private final double trust;

  /**
   * Learns from the candidates that accounts had while their anchors were hidden.
   *
   * @param open how many accounts of B a hidden anchor could be matched with
   * @param probabilities whether the scores are chances already
   */
  public Calibration(
      List<SparseVector> validated,
      Pairs hidden,
      int open,
      boolean probabilities,
      Progress progress) {
    int[] accounts =
        Arrays.stream(hidden.accountsOfA()).filter(a -> validated.get(a).size() > 0).toArray();
    List<SparseVector> lists = Arrays.stream(accounts).mapToObj(validated::get).toList();
    int[] truth =
        IntStream.range(0, accounts.length)
            .map(i -> CandidateRanking.place(lists.get(i), hidden.ofA(accounts[i])))
            .toArray();
    chances = probabilities ? float[]::clone : softmax(lists, truth, progress);
    List<ConditionalLogit.Example> examples = new ArrayList<>();
    for (int i = 0; i < truth.length; i++) {
      float[] own = chances.apply(lists.get(i).values());
      examples.add(new ConditionalLogit.Example(logit(own[0]), 1, truth[i] == 0 ? 0 : -1));
      examples.add(new ConditionalLogit.Example(logit(bestWithout(own, truth[i])), 1, -1, ALONE));
    }
    curve = new ConditionalLogit(0, 0).refit(examples, 0, progress);
    trust = trust(Reliability.of(hidden.accountsOfA(), validated::get, hidden), open);
  }

  /**
   * A few hidden anchors, all unsure, cannot hold the curve down where the method is sure. So
   * unless more are found than guessing would find, confidences shrink to the share that is.
   */
  private static double trust(Reliability found, int open) {
    int hits = (int) Math.round(found.accuracy() * found.size());
    double byLuck =
        1
            - new BinomialDistribution(null, found.size(), 1.0 / open)
                .cumulativeProbability(hits - 1);
    return hits > 1 && byLuck < SIGNIFICANCE ? 1 : (hits + 0.5) / (found.size() + 1);
  }

  /** The confidence of each candidate of a list. */
  public SparseVector confidences(SparseVector candidates) {
    if (candidates.size() == 0) {
      return candidates;
    }
    float[] confidence = chances.apply(candidates.values());
    float odds = curve.of(logit(confidence[0]), 1)[0];
    Vectors.scale(
        (float) trust * Math.min(1, odds / (1 + odds) / Math.max(confidence[0], Float.MIN_NORMAL)),
        confidence,
        0,
        confidence.length);
    return new SparseVector(candidates.indices(), confidence);
  }

  /** The chance that the best candidate would have, were the true one not there. */
  private static double bestWithout(float[] chances, int truth) {
    if (truth < 0) {
      return chances[0];
    }
    int rival = truth == 0 ? 1 : 0;
    return rival < chances.length ? chances[rival] / Math.max(EDGE, 1 - chances[truth]) : 0;
  }

  private static float[] logit(double chance) {
    double inside = Math.clamp(chance, EDGE, 1 - EDGE);
    return new float[] {1, (float) Math.log(inside / (1 - inside))};
  }

  /** Learns chances from similarities on any scale. */
  private static UnaryOperator<float[]> softmax(
      List<SparseVector> lists, int[] truth, Progress progress) {
    double lead =
        lists.stream()
            .mapToDouble(list -> list.values()[0] - background(list.values()))
            .average()
            .orElse(0);
    double centre =
        lists.stream().mapToDouble(list -> background(list.values())).average().orElse(0);
    double unit = lead > 0 ? lead : 1;
    UnaryOperator<float[]> features =
        scores -> {
          int count = scores.length;
          float[] all = new float[3 * count];
          for (int c = 0; c < count; c++) {
            all[c] = 1;
            all[count + c] = (float) ((scores[c] - background(scores)) / unit);
            all[2 * count + c] = (float) ((background(scores) - centre) / unit);
          }
          return all;
        };
    List<ConditionalLogit.Example> examples =
        IntStream.range(0, truth.length)
            .mapToObj(
                i ->
                    new ConditionalLogit.Example(
                        features.apply(lists.get(i).values()), lists.get(i).size(), truth[i]))
            .toList();
    ConditionalLogit odds = new ConditionalLogit(0, 0, 0).refit(examples, ABSENT, progress);
    return scores -> {
      float[] chances = odds.of(features.apply(scores), scores.length);
      double total = 1 + IntStream.range(0, chances.length).mapToDouble(c -> chances[c]).sum();
      Vectors.scale((float) (1 / total), chances, 0, chances.length);
      return chances;
    };
  }

  private static float background(float[] scores) {
    return scores[Math.min(BACKGROUND, scores.length) - 1];
  }
}
