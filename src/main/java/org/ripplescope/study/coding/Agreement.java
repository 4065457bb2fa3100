package org.ripplescope.study.coding;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Interval;

/**
 * How far two coders agree on the texts that both have labelled.
 *
 * @param observed the share with the same label
 * @param chance what that would be if each gave their labels at random, as often as they do
 */
record Agreement(int texts, Interval observed, double chance) {
  /** Empty for fewer than two such texts. */
  static Optional<Agreement> of(Codes codes, int categories) {
    int[] both =
        IntStream.of(codes.documents(Coder.SECOND))
            .filter(d -> codes.has(Coder.FIRST, d))
            .toArray();
    if (both.length < 2) {
      return Optional.empty();
    }
    double[] first = new double[categories];
    double[] second = new double[categories];
    double[] same = new double[both.length];
    for (int i = 0; i < both.length; i++) {
      int one = codes.get(Coder.FIRST, both[i]);
      int other = codes.get(Coder.SECOND, both[i]);
      first[one]++;
      second[other]++;
      same[i] = one == other ? 1 : 0;
    }
    double pairs = IntStream.range(0, categories).mapToDouble(c -> first[c] * second[c]).sum();
    return Optional.of(
        new Agreement(both.length, Means.share(same), pairs / both.length / both.length));
  }

  /**
   * Cohen's kappa, with the interval of the observed share on its scale. It needs a chance below 1.
   */
  Interval kappa() {
    DoubleUnaryOperator scaled = share -> (share - chance) / (1 - chance);
    return new Interval(
            scaled.applyAsDouble(observed.value()),
            scaled.applyAsDouble(observed.low()),
            scaled.applyAsDouble(observed.high()))
        .within(-1, 1);
  }
}
