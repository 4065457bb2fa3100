package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.task.Progress;

class ConditionalLogitTest {
  @Test
  void theGradientAndTheCurvatureAreThoseOfTheLoss() {
    UniformRandomProvider random = Streams.of(1);
    List<ConditionalLogit.Example> examples =
        IntStream.range(0, 10)
            .mapToObj(
                i ->
                    new ConditionalLogit.Example(
                        Matrices.gaussian(2, 3, 1, random).pack(), 3, i % 4 - 1, 1 + i % 2))
            .toList();
    ConditionalLogit.Terms terms = new ConditionalLogit(0.5f, -0.25f).terms(examples, 0.3);
    ConditionalLogit.Terms above = new ConditionalLogit(0.51f, -0.25f).terms(examples, 0.3);
    ConditionalLogit.Terms below = new ConditionalLogit(0.49f, -0.25f).terms(examples, 0.3);
    assertThat(terms.gradient[0]).isCloseTo((above.loss - below.loss) / 0.02, within(1e-3));
    for (int f = 0; f < 2; f++) {
      assertThat(terms.curvature[0][f])
          .isCloseTo((above.gradient[f] - below.gradient[f]) / 0.02, within(1e-2));
    }
  }

  @Test
  void aConstantLearnsTheObservedOdds() {
    List<ConditionalLogit.Example> examples =
        IntStream.range(0, 400)
            .mapToObj(i -> new ConditionalLogit.Example(new float[] {1}, 1, i % 4 == 0 ? -1 : 0))
            .toList();
    assertThat(new ConditionalLogit(0).refit(examples, 0, Progress.NONE).of(new float[] {1}, 1)[0])
        .isCloseTo(3, within(0.3f));
  }
}
