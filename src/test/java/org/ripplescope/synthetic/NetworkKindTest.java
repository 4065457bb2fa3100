package org.ripplescope.synthetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;

class NetworkKindTest {
  private static PlacedNetwork make(NetworkKind kind, Map<String, String> settings) {
    return kind.make(Options.resolve(kind.options(), settings), 1);
  }

  private static long count(Graph ties, BiPredicate<Integer, Integer> holds) {
    int[] from = ties.sources();
    return IntStream.range(0, from.length).filter(e -> holds.test(from[e], ties.target(e))).count();
  }

  @Test
  void ringsAndGridsTieExactlyTheNearest() {
    Graph ring = make(NetworkKind.RING, Map.of("users", "20", "neighbours", "3")).ties();
    assertThat(count(ring, (a, b) -> Math.floorMod(a - b + 3, 20) <= 6))
        .isEqualTo(120)
        .isEqualTo(ring.edges());
    PlacedNetwork grid = make(NetworkKind.GRID, Map.of("side", "5"));
    assertThat(
            count(
                grid.ties(),
                (a, b) ->
                    Math.hypot(grid.x().get(a) - grid.x().get(b), grid.y().get(a) - grid.y().get(b))
                        == 1))
        .isEqualTo(80)
        .isEqualTo(grid.ties().edges());
  }

  @Test
  void randomKindsHaveWhatWasAskedFor() {
    Graph random = make(NetworkKind.RANDOM, Map.of("users", "2000", "degree", "2.5")).ties();
    assertThat(random.edges() / 2000.0).isCloseTo(2.5, within(0.15));
    assertThat(IntStream.range(0, 2000).filter(user -> random.degree(user) == 0).count() / 2000.0)
        .isCloseTo(Math.exp(-2.5), within(0.02));
    Graph small = make(NetworkKind.SMALL_WORLD, Map.of("users", "2000", "rewire", "0.2")).ties();
    assertThat(count(small, (a, b) -> Math.floorMod(a - b + 2, 2000) > 4) / 8000.0)
        .isCloseTo(0.2, within(0.02));
    Graph hubs = make(NetworkKind.PREFERENTIAL_ATTACHMENT, Map.of("users", "2000")).ties();
    // Barabási and Albert: a share of 2 / (m + 2) keeps the m ties that it came with.
    assertThat(IntStream.range(0, 2000).filter(user -> hubs.degree(user) == 2).count() / 2000.0)
        .isCloseTo(0.5, within(0.04));
    Graph groups = make(NetworkKind.COMMUNITIES, Map.of("users", "2000", "mixing", "0.25")).ties();
    assertThat(groups.edges() / 2000.0).isCloseTo(4, within(0.2));
    assertThat((double) count(groups, (a, b) -> a / 500 != b / 500) / groups.edges())
        .isCloseTo(0.25, within(0.02));
  }

  @ParameterizedTest
  @EnumSource
  void theSmallestSizeWorksAtBothEndsOfEveryOtherOption(NetworkKind kind) {
    for (boolean most : new boolean[] {false, true}) {
      Map<String, String> settings = new HashMap<>();
      for (Option<?> option : kind.options()) {
        boolean high = most && !settings.isEmpty();
        settings.put(
            option.name(),
            switch (option.domain()) {
              case Domain.Whole whole -> Integer.toString(high ? whole.max() : whole.min());
              case Domain.Real real -> Double.toString(high ? real.max() : real.min());
              default -> option.defaultText();
            });
      }
      PlacedNetwork made = make(kind, settings);
      assertThat(made.ties().nodes()).isEqualTo(4);
      assertThat(count(made.ties(), (a, b) -> made.ties().find(b, a) < 0)).isZero();
      assertThat(made.x().stream()).allMatch(Double::isFinite);
      assertThat(make(kind, settings).ties().targets()).isEqualTo(made.ties().targets());
    }
  }
}
