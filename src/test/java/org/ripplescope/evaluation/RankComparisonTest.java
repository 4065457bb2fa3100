package org.ripplescope.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.report.Interval;

class RankComparisonTest {
  @Test
  void deltaCountsPairsAndPEqualsThatOfShuffling() {
    Random random = new Random(1);
    double[] first = random.ints(40, 1, 5).asDoubleStream().toArray();
    double[] second = random.ints(60, 0, 5).asDoubleStream().toArray();
    RankComparison result = RankComparison.of(first, second);
    assertThat(result.delta().value()).isCloseTo(delta(first, second), within(1e-12));
    List<Double> pool =
        new ArrayList<>(
            DoubleStream.concat(DoubleStream.of(first), DoubleStream.of(second)).boxed().toList());
    int asLarge = 0;
    for (int shuffle = 0; shuffle < 10_000; shuffle++) {
      Collections.shuffle(pool, random);
      double[] all = pool.stream().mapToDouble(Double::doubleValue).toArray();
      asLarge +=
          Math.abs(delta(Arrays.copyOf(all, 40), Arrays.copyOfRange(all, 40, 100)))
                  >= Math.abs(result.delta().value()) - 1e-12
              ? 1
              : 0;
    }
    assertThat(result.p()).isBetween(0.005, 0.5).isCloseTo(asLarge / 1e4, within(0.008));
  }

  @Test
  void intervalsCoverTheTruth() {
    Random random = new Random(2);
    int deltas = 0;
    int medians = 0;
    for (int trial = 0; trial < 1000; trial++) {
      // Of two exponentials with means 2 and 1, the first is larger two times in three.
      double[] first =
          DoubleStream.generate(() -> 2 * random.nextExponential()).limit(60).toArray();
      Interval delta =
          RankComparison.of(
                  first, DoubleStream.generate(random::nextExponential).limit(30).toArray())
              .delta();
      deltas += delta.low() < 1 / 3.0 && 1 / 3.0 < delta.high() ? 1 : 0;
      Interval median = RankComparison.median(first);
      medians += median.low() < 2 * Math.log(2) && 2 * Math.log(2) < median.high() ? 1 : 0;
    }
    assertThat(deltas).isBetween(930, 975);
    assertThat(medians).isBetween(950, 985);
  }

  @Test
  void equalOrTinySamplesShowNothing() {
    assertThat(RankComparison.of(new double[9], new double[9]).p()).isEqualTo(1);
    assertThat(RankComparison.of(new double[] {1, 2}, new double[9]).p()).isNaN();
    assertThat(RankComparison.median(new double[] {1, 2, 3}).bounded()).isFalse();
  }

  @Test
  void holmRaisesTheSmallestMost() {
    assertThat(RankComparison.holm(new double[] {0.04, Double.NaN, 0.01, 0.03}))
        .containsExactly(0.06, Double.NaN, 0.03, 0.06);
  }

  private static double delta(double[] first, double[] second) {
    double sum = 0;
    for (double a : first) {
      for (double b : second) {
        sum += Math.signum(a - b);
      }
    }
    return sum / first.length / second.length;
  }
}
