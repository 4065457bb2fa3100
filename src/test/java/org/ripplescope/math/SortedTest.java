package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleSupplier;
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

  @ParameterizedTest
  @ValueSource(ints = {0, 100, 3000})
  void ascendingIsAStableSortOfAnyDoubles(int count) {
    UniformRandomProvider random = Streams.of(count);
    double[] odd = {0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, -1, 1};
    List<DoubleSupplier> kinds =
        List.of(
            () -> 7,
            () -> random.nextInt(-20, 20),
            () -> 1.4e9 + random.nextInt(100_000),
            () -> Double.longBitsToDouble(random.nextLong()),
            () -> odd[random.nextInt(odd.length)]);
    for (DoubleSupplier kind : kinds) {
      double[] values = DoubleStream.generate(kind).limit(count).toArray();
      assertThat(Arrays.stream(Sorted.ascending(values)).boxed().toList())
          .isEqualTo(
              IntStream.range(0, count)
                  .boxed()
                  .sorted(Comparator.comparingDouble(i -> values[i]))
                  .toList());
    }
  }
}
