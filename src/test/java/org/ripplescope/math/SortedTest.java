package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortedTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 17, 1000})
  void theTopIsTheHeadOfAStableSort(int k) {
    UniformRandomProvider random = Streams.of(k);
    double[] values =
        DoubleStream.generate(() -> random.nextInt(8) == 0 ? Double.NaN : random.nextInt(30))
            .limit(200)
            .toArray();
    int[] expected =
        IntStream.range(0, 150)
            .filter(i -> !Double.isNaN(values[i]))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -values[i]))
            .limit(k)
            .mapToInt(Integer::intValue)
            .toArray();
    assertThat(Sorted.top(values, 150, k)).isEqualTo(expected);
  }
}
