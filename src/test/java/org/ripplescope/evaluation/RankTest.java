package org.ripplescope.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.math.Streams;

class RankTest {
  @Test
  void tiesShareTheirMeanRankAndNanIsNoRival() {
    Rank rank = Rank.of(new double[] {9, 5, Double.NaN, 5, 5, 1}, 6, 1);
    assertThat(rank.value()).isEqualTo(3);
    assertThat(rank.hit(2)).isZero();
    assertThat(rank.precision(3)).isEqualTo(1.0 / 3);
    assertThat(rank.auc()).isEqualTo(0.5);
    assertThat(Rank.of(new double[] {2, 2, 1}, 3, 0).accuracy()).isEqualTo(0.5);
  }

  @Test
  void anAnswerWithoutAScoreIsAFaultAndNotAWin() {
    assertThatThrownBy(() -> Rank.of(new double[] {Double.NaN, 1}, 2, 0))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void theCurveThePooledAreaAndTheRanksAgree() {
    UniformRandomProvider random = Streams.of(1);
    double[] positives = DoubleStream.generate(() -> random.nextInt(3, 12)).limit(300).toArray();
    double[] negatives = DoubleStream.generate(() -> random.nextInt(10)).limit(200).toArray();
    Roc roc =
        Roc.of(
            DoubleStream.of(positives)
                .mapToObj(score -> Rank.among(negatives, 200, score))
                .toList());
    double area = 0;
    for (int i = 1; i < Roc.FALSE_POSITIVES.size(); i++) {
      double width = Roc.FALSE_POSITIVES.get(i) - Roc.FALSE_POSITIVES.get(i - 1);
      area += width * (roc.truePositives().get(i) + roc.truePositives().get(i - 1)) / 2;
    }
    assertThat(roc.auc())
        .isCloseTo(area, within(1e-3))
        .isCloseTo(Roc.pooledAuc(positives, negatives), within(1e-12));
  }
}
