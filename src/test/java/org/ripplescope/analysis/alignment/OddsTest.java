package org.ripplescope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

class OddsTest {
  @Test
  void theGradientAndTheCurvatureAreThoseOfTheLoss() {
    UniformRandomProvider random = Streams.of(1);
    List<Odds.Example> examples =
        IntStream.range(0, 10)
            .mapToObj(
                i ->
                    new Odds.Example(
                        Matrices.gaussian(2, 3, 1, random).pack(), 3, i % 4 - 1, 1 + i % 2))
            .toList();
    Odds.Terms terms = new Odds(0.5f, -0.25f).terms(examples, 0.3);
    Odds.Terms above = new Odds(0.51f, -0.25f).terms(examples, 0.3);
    Odds.Terms below = new Odds(0.49f, -0.25f).terms(examples, 0.3);
    assertThat(terms.gradient[0]).isCloseTo((above.loss - below.loss) / 0.02, within(1e-3));
    for (int f = 0; f < 2; f++) {
      assertThat(terms.curvature[0][f])
          .isCloseTo((above.gradient[f] - below.gradient[f]) / 0.02, within(1e-2));
    }
  }

  @Test
  void aConstantLearnsTheObservedOdds() {
    List<Odds.Example> examples =
        IntStream.range(0, 400)
            .mapToObj(i -> new Odds.Example(new float[] {1}, 1, i % 4 == 0 ? -1 : 0))
            .toList();
    assertThat(new Odds(0).refit(examples, 0, Progress.NONE).of(new float[] {1}, 1)[0])
        .isCloseTo(3, within(0.3f));
  }

  @Test
  void theCalibrationErrorWeighsEachBinByItsSize() {
    Reliability reliability =
        new Reliability(Doubles.of(0.9, 0.9, 0.9, 0.2), Doubles.of(1, 1, 0, 0));
    assertThat(reliability.error()).isCloseTo((3 * (0.9 - 2.0 / 3) + 0.2) / 4, within(1e-9));
  }
}
