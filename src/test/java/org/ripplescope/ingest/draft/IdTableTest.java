package org.ripplescope.ingest.draft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Ints;

class IdTableTest {
  @Test
  void numbersIdsOfEveryShapeAsAMapWould() {
    Random random = new Random(1);
    IdTable table = new IdTable();
    Map<String, Integer> plain = new HashMap<>();
    for (int i = 0; i < 200_000; i++) {
      String alphabet = List.of("01", "0a-", "0a.中").get(i % 3);
      StringBuilder id = new StringBuilder();
      random
          .ints(random.nextInt(22), 0, alphabet.length())
          .forEach(c -> id.append(alphabet.charAt(c)));
      assertThat(table.find(id.toString()))
          .isEqualTo(plain.getOrDefault(id.toString(), Ints.MISSING));
      plain.putIfAbsent(id.toString(), plain.size());
      assertThat(table.get(table.add(id.toString()))).isEqualTo(id.toString());
    }
    assertThat(table.size()).isEqualTo(plain.size());
  }
}
