package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowSumTest {
  /** Few rows leave most sums untouched, and many touch nearly all. */
  @ParameterizedTest
  @ValueSource(ints = {8, 60})
  void findsTheLargestSumsOfARangeWithTiesByNumber(int rows) {
    UniformRandomProvider random = Streams.of(rows);
    SparseMatrix.Builder cells = new SparseMatrix.Builder(rows, 2000);
    double[] expected = new double[2000];
    float[] weights = new float[rows];
    for (int i = 0; i < 100 * rows; i++) {
      int column = random.nextInt(2000);
      float value = 1 + random.nextInt(4000);
      weights[i % rows] = i % rows % 4 == 0 ? -1 : 1;
      cells.add(i % rows, column, value);
      expected[column] += weights[i % rows] * value;
    }
    RowSum tally = new RowSum(2000);
    SparseMatrix matrix = cells.build();
    tally.set(SparseVector.of(new float[] {3, 1}), matrix);
    tally.set(SparseVector.of(weights), matrix);
    for (int k : new int[] {1, 25, 5000}) {
      assertThat(tally.top(300, 1900, k))
          .containsExactlyInAnyOrder(
              IntStream.range(300, 1900)
                  .filter(i -> expected[i] > 0)
                  .boxed()
                  .sorted(Comparator.comparingDouble(i -> -expected[i]))
                  .limit(k)
                  .mapToInt(i -> i)
                  .toArray());
    }
  }

  @Test
  void readsOnlyTheWeightiestRowsOfALargeMatrix() {
    SparseMatrix.Builder cells = new SparseMatrix.Builder(400, 1000);
    IntStream.range(0, 400_000).forEach(i -> cells.add(i / 1000, i % 1000, 1));
    float[] weights = new float[400];
    IntStream.range(0, 400).forEach(row -> weights[row] = -row);
    assertThat(RowSum.affordable(SparseVector.of(weights), cells.build()).indices())
        .containsExactlyInAnyOrder(IntStream.range(388, 400).toArray());
  }
}
