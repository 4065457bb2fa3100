package org.ripplescope.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdIndexTest {
  @Test
  void findsWhatASearchOfTheListFinds() {
    Random random = new Random(1);
    for (int size = 0; size < 200; size++) {
      List<String> ids = ids(random, size);
      List<String> asked = ids(random, 30);
      int[] expected =
          asked.stream()
              .mapToInt(id -> ids.contains(id) ? ids.indexOf(id) : Ints.MISSING)
              .toArray();
      IdIndex index = new IdIndex(Texts.of(ids));
      assertThat(index.findAll(Texts.of(asked))).isEqualTo(expected);
      assertThat(asked.stream().mapToInt(index::find).toArray()).isEqualTo(expected);
    }
  }

  /** With repeats, and with empty ones, which take no space at the end of a column. */
  private static List<String> ids(Random random, int size) {
    return Stream.generate(() -> ("刘" + random.nextInt(40)).repeat(random.nextInt(3)))
        .limit(size)
        .toList();
  }
}
