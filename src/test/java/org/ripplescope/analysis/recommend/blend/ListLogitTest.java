package org.ripplescope.analysis.recommend.blend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Progress;

class ListLogitTest {
  private static final int ITEMS = 12;
  private static final double[] PLANTED = {3, -1, -2, 4};

  private final Random random = new Random(1);

  private static double score(ListLogit.Example example, double[] slopes, int item) {
    return example.offsets()[item]
        + (slopes[0] + example.g() * slopes[2]) * example.features()[0][item]
        + (slopes[1] + example.g() * slopes[3]) * example.features()[1][item];
  }

  /** The best items after Gumbel noise, the first of which is a draw from the softmax. */
  private ListLogit.Example example(int answers) {
    float[][] rows = new float[3][ITEMS];
    for (float[] row : rows) {
      IntStream.range(0, ITEMS).forEach(i -> row[i] = random.nextFloat());
    }
    float g = random.nextFloat();
    ListLogit.Example drawn = new ListLogit.Example(Arrays.copyOf(rows, 2), rows[2], answers, g);
    double[] noisy = new double[ITEMS];
    Arrays.setAll(noisy, i -> score(drawn, PLANTED, i) - Math.log(random.nextExponential()));
    int[] order = Sorted.top(noisy, ITEMS);
    for (float[] row : rows) {
      float[] before = row.clone();
      IntStream.range(0, ITEMS).forEach(i -> row[i] = before[order[i]]);
    }
    return drawn;
  }

  private static double loss(ListLogit.Example example, double[] slopes) {
    double[] odds = new double[ITEMS];
    Arrays.setAll(odds, i -> Math.exp(score(example, slopes, i)));
    double rivals = Arrays.stream(odds, example.answers(), ITEMS).sum();
    return Arrays.stream(odds, 0, example.answers())
            .map(own -> -Math.log(own / (own + rivals)))
            .sum()
        / example.answers();
  }

  private static double objective(List<ListLogit.Example> examples, double[] slopes) {
    return examples.stream().mapToDouble(example -> loss(example, slopes)).sum()
        + Arrays.stream(slopes).map(slope -> slope * slope).sum();
  }

  @Test
  void findsPlantedSlopes() {
    List<ListLogit.Example> examples = Stream.generate(() -> example(1)).limit(8000).toList();
    assertThat(ListLogit.fit(examples, new double[4], 0.01, Progress.NONE))
        .containsExactly(PLANTED, within(0.4));
  }

  @Test
  void noStepFromTheFitLowersTheObjective() {
    List<ListLogit.Example> examples = Stream.generate(() -> example(3)).limit(50).toList();
    double[] fit = ListLogit.fit(examples, new double[] {-9, 9, 0, 0}, 2, Progress.NONE);
    assertThat(ListLogit.losses(examples, fit).findFirst().orElseThrow())
        .isCloseTo(loss(examples.getFirst(), fit), within(1e-5));
    for (int f = 0; f < 2 * fit.length; f++) {
      double[] moved = fit.clone();
      moved[f / 2] += f % 2 == 0 ? 0.05 : -0.05;
      assertThat(objective(examples, moved)).isGreaterThan(objective(examples, fit));
    }
  }
}
