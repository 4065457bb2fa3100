package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole numbers keep every sum exact, so the closed forms hold to the bit. */
class VectorsTest {
  private final double[] doubles = IntStream.range(0, 100).asDoubleStream().toArray();
  private final float[] floats = new float[100];

  VectorsTest() {
    IntStream.range(0, 100).forEach(i -> floats[i] = i);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 8, 16, 37, 64})
  void dotSumsProductsOfNeighbours(int n) {
    int expected = n * (n + 1) * (n + 2) / 3;
    assertThat(Vectors.dot(doubles, 1, doubles, 2, n)).isEqualTo(expected);
    assertThat(Vectors.dot(floats, 1, floats, 2, n)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 8, 16, 37, 64})
  void updatesChangeOnlyTheirStretch(int n) {
    Vectors.addScaled(2, doubles.clone(), 1, doubles, 3, n);
    Vectors.addScaled(2, floats.clone(), 1, floats, 3, n);
    Vectors.scale(-1, doubles, 3, n);
    Vectors.scale(-1, floats, 3, n);
    for (int i = 0; i < 100; i++) {
      int expected = i >= 3 && i < 3 + n ? 4 - 3 * i : i;
      assertThat(doubles[i]).isEqualTo(expected);
      assertThat(floats[i]).isEqualTo(expected);
    }
  }
}
