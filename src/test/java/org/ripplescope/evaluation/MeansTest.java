package org.ripplescope.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;

class MeansTest {
  @Test
  void independentCasesGetStudentsInterval() {
    Interval mean = Means.of(new double[] {1, 2, 3, 4, 5});
    assertThat(mean.value()).isEqualTo(3);
    assertThat(mean.margin()).isCloseTo(2.776445 * Math.sqrt(2.5 / 5), within(1e-5));
  }

  @Test
  void aShareOfNothingStillHasAnUpperBound() {
    Interval none = Means.share(new double[100]);
    assertThat(none.low()).isZero();
    assertThat(none.high()).isBetween(0.03, 0.04);
  }

  @Test
  void oneClusterGivesNoIntervalAndNoVerdict() {
    Interval gain = Means.difference(new double[] {90, 0}, new double[2], new double[] {100, 0});
    assertThat(gain.value()).isEqualTo(0.9);
    assertThat(gain.bounded()).isFalse();
    assertThat(Headline.Verdict.of(gain)).isEqualTo(Headline.Verdict.LEVEL);
  }

  @Test
  void sharesOfClusteredCasesCoverTheTruth() {
    Random random = new Random(1);
    int covered = 0;
    for (int trial = 0; trial < 1000; trial++) {
      double[] sums = new double[60];
      double[] counts = new double[60];
      for (int c = 0; c < 60; c++) {
        double chance = 0.6 * random.nextDouble();
        counts[c] = 1 + random.nextInt(40);
        sums[c] = random.doubles((long) counts[c]).filter(draw -> draw < chance).count();
      }
      Interval share = Means.share(sums, counts);
      covered += share.low() <= 0.3 && 0.3 <= share.high() ? 1 : 0;
    }
    assertThat(covered).isBetween(930, 970);
  }

  @Test
  void equalDifferencesAreClearOnlyWhereASignTestIs() {
    for (int cases = 2; cases < 10; cases++) {
      double[] ones = new double[cases];
      Arrays.fill(ones, 1);
      assertThat(Means.difference(ones, new double[cases]).low() > 0)
          .as("%d of %d", cases, cases)
          .isEqualTo(2 * Math.pow(0.5, cases) < 0.05);
    }
  }
}
