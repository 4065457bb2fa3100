package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class AdadeltaTest {
  @Test
  void followsTheRecurrenceForEachParameterApart() {
    Adadelta adadelta = new Adadelta(2, 0.5f, 2);

    // G = 2, then 9; X = 0, then 1.
    assertThat(adadelta.step(1, 2)).isCloseTo((float) -Math.sqrt(2), within(1e-6f));
    assertThat(adadelta.step(0, -2)).isCloseTo((float) Math.sqrt(2), within(1e-6f));
    assertThat(adadelta.step(1, 4)).isCloseTo((float) (-4 * Math.sqrt(3.0 / 11)), within(1e-6f));
  }
}
