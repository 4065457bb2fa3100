package org.ripplescope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.ripplescope.data.Doubles;

class ReliabilityTest {
  @Test
  void theCalibrationErrorWeighsEachBinByItsSize() {
    Reliability reliability =
        new Reliability(Doubles.of(0.9, 0.9, 0.9, 0.2), Doubles.of(1, 1, 0, 0));
    assertThat(reliability.error()).isCloseTo((3 * (0.9 - 2.0 / 3) + 0.2) / 4, within(1e-9));
  }
}
