package org.ripplescope.analysis.alignment;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Rank;
import org.ripplescope.math.SparseVector;

/**
 * How confident the best candidate of some accounts was, and whether it was right.
 *
 * @param correct 1 or 0; a fraction where the true candidate tied for first place
 */
public record Reliability(Doubles confidence, Doubles correct) {
  private static final int BINS = 10;

  /** The accounts whose confidence falls in one tenth of the scale. */
  public record Bin(int count, double confidence, double accuracy) {}

  /** An account that is in no pair of {@code truth} counts as having no counterpart. */
  public static Reliability of(int[] accounts, IntFunction<SparseVector> confidences, Pairs truth) {
    List<SparseVector> lists = Arrays.stream(accounts).mapToObj(confidences).toList();
    return new Reliability(
        Doubles.generate(
            accounts.length, i -> lists.get(i).size() == 0 ? 0 : lists.get(i).values()[0]),
        Doubles.generate(
            accounts.length,
            i ->
                CandidateRanking.rank(lists.get(i), truth.ofA(accounts[i]))
                    .map(Rank::accuracy)
                    .orElse(0.0)));
  }

  public int size() {
    return confidence.size();
  }

  public double accuracy() {
    return correct.stream().average().orElse(Double.NaN);
  }

  /** The bins that hold any account. */
  public List<Bin> bins() {
    return IntStream.range(0, BINS)
        .mapToObj(bin -> select(i -> Math.min(BINS - 1, (int) (confidence.get(i) * BINS)) == bin))
        .filter(part -> part.size() > 0)
        .map(
            part ->
                new Bin(part.size(), part.confidence.stream().sum() / part.size(), part.accuracy()))
        .toList();
  }

  /** The expected calibration error: the mean gap between a bin's confidence and its accuracy. */
  public double error() {
    return bins().stream()
            .mapToDouble(bin -> bin.count * Math.abs(bin.confidence - bin.accuracy))
            .sum()
        / size();
  }

  private Reliability select(IntPredicate keep) {
    int[] rows = IntStream.range(0, size()).filter(keep).toArray();
    return new Reliability(confidence.select(rows), correct.select(rows));
  }
}
