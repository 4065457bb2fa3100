package org.ripplescope.analysis.cascades;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

class TimeResolutionTest {
  @Test
  void theTickOfDatesIsADayHoweverManyRepostsShareOne() {
    int events = 300_000;
    Cascades cascades =
        Cascades.unpack(
            new int[] {0, events},
            IntStream.range(0, events).toArray(),
            IntStream.range(0, events).mapToDouble(e -> e < 8 ? 0 : 86_400).toArray(),
            Ints.missing(events).toArray());
    assertThat(TimeResolution.tick(cascades)).isEqualTo(86_400);
  }
}
