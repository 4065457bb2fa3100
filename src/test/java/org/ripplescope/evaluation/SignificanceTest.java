package org.ripplescope.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SignificanceTest {
  @Test
  void matchesTheClosedFormOfTwoDegreesOfFreedom() {
    // Mean 2 and variance 1. With two degrees of freedom, p = 1 - t / sqrt(2 + t²).
    double t = 2 / Math.sqrt(1 / 3.0 + 0.5);
    assertThat(Significance.correctedPairedP(new double[] {1, 2, 3}, 0.5))
        .isCloseTo(1 - t / Math.sqrt(2 + t * t), within(1e-10));
  }

  @Test
  void needsTwoFoldsAndFindsNothingBetweenEquals() {
    assertThat(Significance.correctedPairedP(new double[] {1}, 0.1)).isNaN();
    assertThat(Significance.correctedPairedP(new double[] {0, 0, 0}, 0.1)).isEqualTo(1);
  }
}
