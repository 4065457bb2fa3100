package org.ripplescope.analysis.recommend.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Texts;

/** The ways round a sort give what sorting gives. */
class OrderTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 1000})
  void idsComeInTheOrderOfTheirHashes(int size) {
    Texts ids = Texts.generate(size, row -> "u" + row);
    long[] keys = Numbering.keys(ids);
    assertThat(Arrays.stream(Numbering.byHash(ids)).mapToLong(row -> keys[row]).toArray())
        .isEqualTo(Arrays.stream(keys).sorted().toArray());
  }

  @Test
  void aTimelineHasEveryRank() {
    double[] times = new Random(1).ints(200, 0, 30).asDoubleStream().toArray();
    double[] sorted = Arrays.stream(times).sorted().toArray();
    Timeline timeline = new Timeline(times, times.length);
    for (int rank = 0; rank < sorted.length; rank++) {
      assertThat(timeline.at(rank)).isEqualTo(sorted[rank]);
    }
    assertThat(timeline.before(10)).isEqualTo(Arrays.stream(sorted).filter(t -> t < 10).count());
  }

  @Test
  void timesThatAreMostlyUnknownOrTheSameMakeNoTimeline() {
    assertThat(new Timeline(new double[] {1, 2, 3}, 6).isEmpty()).isTrue();
    assertThat(new Timeline(new double[] {1, 3, 1}, 3).isEmpty()).isTrue();
    assertThat(new Timeline(new double[0], 0).isEmpty()).isTrue();
  }
}
