package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class ElementaryTest {
  private final float[] numbers = new float[Elementary.padded(4000)];

  ElementaryTest() {
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (float) Math.pow(10, (i - 2000.5) / 150);
    }
  }

  @Test
  void oneMinusExpKeepsItsPrecisionNearZero() {
    float[] results = numbers.clone();
    Elementary.oneMinusExp(results, results.length);
    for (int i = 0; i < numbers.length; i++) {
      assertThat((double) results[i]).isCloseTo(-Math.expm1(-numbers[i]), withinPercentage(1e-4));
    }
  }

  @Test
  void logMatchesThePlatform() {
    float[] results = new float[numbers.length];
    Elementary.log(numbers, results, results.length);
    for (int i = 0; i < numbers.length; i++) {
      assertThat((double) results[i]).isCloseTo(Math.log(numbers[i]), withinPercentage(1e-4));
    }
  }
}
