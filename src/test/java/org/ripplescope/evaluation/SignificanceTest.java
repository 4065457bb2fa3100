package org.ripplescope.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.math.Streams;
import org.ripplescope.report.Interval;

class SignificanceTest {
  private static final int NULLS = 2000;

  /** Five in a hundred, and three standard errors of that many nulls. */
  private static final double MOST_FALSE = 0.065;

  private final UniformRandomProvider random = Streams.of(1);
  private final DoubleSupplier normal = ZigguratSampler.NormalizedGaussian.of(random)::sample;

  private static FoldScores repeated(int repeats, Supplier<double[]> folds) {
    List<FoldScores.Score> scores = new ArrayList<>();
    for (int repeat = 0; repeat < repeats; repeat++) {
      double[] values = folds.get();
      for (int fold = 0; fold < values.length; fold++) {
        scores.add(new FoldScores.Score(repeat, fold, values[fold]));
      }
    }
    return FoldScores.of(scores);
  }

  private static FoldScores once(double... folds) {
    return repeated(1, () -> folds);
  }

  private static double p(double... differences) {
    return Significance.correctedPairedP(once(differences), 0);
  }

  private static double falsePositives(Supplier<FoldScores> planted, double ratio) {
    return Stream.generate(planted)
            .limit(NULLS)
            .filter(differences -> Significance.correctedPairedP(differences, ratio) < 0.05)
            .count()
        / (double) NULLS;
  }

  private double[] normals(int count) {
    return DoubleStream.generate(normal).limit(count).toArray();
  }

  @Test
  void matchesTheClosedFormOfTwoDegreesOfFreedom() {
    // Mean 2 and variance 1. With two degrees of freedom, p = 1 - t / sqrt(2 + t²).
    double error = Math.sqrt(1 / 3.0 + 0.5);
    double t = 2 / error;
    assertThat(Significance.correctedPairedP(once(1, 2, 3), 0.5))
        .isCloseTo(1 - t / Math.sqrt(2 + t * t), within(1e-10));
    assertThat(Significance.interval(once(1, 2, 3), 0.5).high())
        .isCloseTo(2 + 4.302653 * error, within(1e-5));
  }

  @Test
  void needsTwoFoldsAndFindsNothingBetweenEquals() {
    assertThat(p(1)).isNaN();
    assertThat(Significance.correctedPairedP(repeated(10, () -> normals(1)), 0)).isNaN();
    assertThat(p(0, 0, 0)).isEqualTo(1);
  }

  @Test
  void equalDifferencesCountOnlyAsAgreeingSigns() {
    assertThat(p(0.1, 0.1)).isEqualTo(0.5);
    assertThat(p(0.1, 0.1001)).isEqualTo(0.5);
    assertThat(p(0.3 - 0.2, 0.5 - 0.4, 0.1)).isEqualTo(0.25);
    assertThat(Significance.interval(once(1, 1, 1), 0).bounded()).isFalse();
  }

  @Test
  void theSameScoresAgainChangeNothing() {
    double[] topics = {0.3, -0.2, 0.1, 0.25, -0.1};
    FoldScores often = repeated(10, () -> topics);
    assertThat(Significance.correctedPairedP(often, 0)).isCloseTo(p(topics), within(1e-12));
    assertThat(often.variance()).isCloseTo(StatUtils.variance(topics), within(1e-12));
  }

  @Test
  void aFoldThatHasRunMoreOftenWeighsNoMore() {
    FoldScores partial =
        FoldScores.of(
            List.of(
                new FoldScores.Score(0, 0, 1),
                new FoldScores.Score(0, 1, 3),
                new FoldScores.Score(1, 0, 1)));
    assertThat(partial).isEqualTo(new FoldScores(2, 2, 2));
  }

  @ParameterizedTest
  @CsvSource({"2,1,0", "3,10,0", "5,1,0.3", "5,10,0.3", "10,10,1"})
  void nullsOnFixedCasesAreRarelySignificant(int topics, int repeats, double seedNoise) {
    Supplier<FoldScores> planted =
        () -> {
          double[] own = normals(topics);
          return repeated(
              repeats,
              () -> Arrays.stream(own).map(d -> d + seedNoise * normal.getAsDouble()).toArray());
        };
    assertThat(falsePositives(planted, 0)).isLessThan(MOST_FALSE);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10})
  void nullsDealtIntoNewFoldsAreRarelySignificant(int repeats) {
    Supplier<FoldScores> planted =
        () -> {
          double[] cases = normals(50);
          return repeated(
              repeats,
              () -> {
                double[] folds = new double[5];
                ArraySampler.shuffle(random, cases);
                Arrays.setAll(folds, fold -> StatUtils.mean(cases, 10 * fold, 10));
                return folds;
              });
        };
    assertThat(falsePositives(planted, 0.25)).isLessThan(MOST_FALSE);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5})
  void nullsOfCoarseScoresAreRarelySignificant(int topics) {
    Supplier<FoldScores> planted =
        () -> once(random.ints(topics, -1, 2).mapToDouble(hits -> hits / 5.0).toArray());
    assertThat(falsePositives(planted, 0)).isLessThan(MOST_FALSE);
  }

  @Test
  void intervalsOnRepeatedCasesCoverTheTruthAndAreNoWiderThanThat() {
    long covered =
        Stream.generate(() -> normals(5))
            .limit(NULLS)
            .map(topics -> Significance.interval(repeated(4, () -> topics), 0))
            .filter((Interval mean) -> mean.low() < 0 && 0 < mean.high())
            .count();
    assertThat(covered / (double) NULLS).isBetween(0.935, 0.965);
  }
}
