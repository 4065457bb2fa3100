package org.ripplescope.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FiltersTest {
  private static final Dataset DATA =
      Toy.of(
          6,
          new int[][] {{0, 0}, {1, 50}, {5, 200}},
          new int[][] {
            {2, 0, 1, 9},
            {1, 0, 0, 5},
            {3, 0, 2, 100},
            {1, 0, -1, 101},
            {2, 1, -1, 50},
            {4, 1, 3, 50}
          },
          new int[][] {{0, 1}, {4, 5}});

  /** The interactions by their ids, which a wrong renumbering would change. */
  private static List<String> acts(Dataset data) {
    Interactions acts = data.interactions();
    Texts users = data.users().id();
    return IntStream.range(0, acts.size())
        .mapToObj(
            a ->
                users.get(acts.user().get(a))
                    + " "
                    + data.posts().id().get(acts.post().get(a))
                    + " "
                    + (acts.parentUser().has(a) ? users.get(acts.parentUser().get(a)) : "?"))
        .toList();
  }

  @Test
  void aCascadeHasEachUserOnceInTimeOrder() {
    Cascades cascades = Cascades.of(DATA);
    assertThat(IntStream.range(0, cascades.events()).map(cascades::user))
        .containsExactly(0, 1, 2, 3, 1, 3, 4, 2, 5);
    // u3 has no row in the second cascade, but u4 names them as the parent.
    assertThat(IntStream.range(0, cascades.events()).map(cascades::parent))
        .containsExactly(-1, 0, 1, 2, -1, -1, 1, -1, -1);
    assertThat(cascades.select(new int[] {1, 0}).duration(1)).isEqualTo(100);
  }

  @Test
  void aParentGoesBeforeItsChildOfTheSameMinute() {
    int[][] newestFirst = {
      {4, 0, 3, 5}, {1, 0, 0, 5}, {3, 0, 2, 5}, {2, 0, 0, 5}, {5, 0, 6, 9}, {6, 0, 5, 9}
    };
    Cascades cascades = Cascades.of(Toy.of(7, new int[][] {{0, 0}}, newestFirst, new int[0][]));
    assertThat(IntStream.range(0, 7).map(cascades::user)).containsExactly(0, 2, 3, 4, 1, 5, 6);
    assertThat(IntStream.range(0, 7).map(cascades::parent)).containsExactly(-1, 0, 1, 2, 0, -1, 5);
  }

  @Test
  void aWindowKeepsAnEarlierPostThatIsActedOn() {
    Dataset kept = Filters.window(DATA, 60, 101);
    assertThat(acts(kept)).containsExactly("u3 p0 u2");
    assertThat(kept.posts().id()).isEqualTo(Texts.of("p0"));
    assertThat(kept.follows().size()).isEqualTo(2);
  }

  @Test
  void aGapEndsTheCascade() {
    assertThat(acts(Filters.cutAtGap(DATA, 90)))
        .containsExactly("u2 p0 u1", "u1 p0 u0", "u2 p1 ?", "u4 p1 u3");
    assertThat(Filters.cutAtGap(DATA, 91)).isEqualTo(DATA);
  }

  @Test
  void anInactiveUserGoesButStaysTheAuthorOfAPostThatLives() {
    Dataset kept = Filters.minActivity(DATA, 3);
    assertThat(acts(kept)).containsExactly("u2 p0 u1", "u1 p0 u0", "u1 p0 ?", "u2 p1 ?");
    assertThat(kept.users().id()).isEqualTo(Texts.of("u0", "u1", "u2"));
    assertThat(kept.follows().size()).isZero();
  }

  @Test
  void smallCascadesGo() {
    assertThat(Filters.minCascadeSize(DATA, 4).posts().id()).isEqualTo(Texts.of("p0", "p1"));
    assertThat(Filters.minCascadeSize(DATA, 5).posts().id()).isEqualTo(Texts.of());
  }

  @Test
  void aSampleKeepsWholeCascadesAndFollowsItsSeed() {
    Dataset data = Toy.random(100, 1);
    Dataset sample = Filters.sample(data, 0.3, 5);
    assertThat(sample.posts().size()).isEqualTo(30);
    assertThat(acts(sample)).hasSize(210).isSubsetOf(acts(data));
    assertThat(sample)
        .isEqualTo(Filters.sample(data, 0.3, 5))
        .isNotEqualTo(Filters.sample(data, 0.3, 6));
  }

  @Test
  void theCoreIsWhatRepeatedRemovalLeaves() {
    Random random = new Random(3);
    for (int k = 1; k <= 5; k++) {
      int[][] edges =
          Stream.generate(() -> new int[] {random.nextInt(60), random.nextInt(60)})
              .limit(170)
              .toArray(int[][]::new);
      Set<Integer> alive = IntStream.range(0, 60).boxed().collect(Collectors.toSet());
      ToLongFunction<Integer> degree =
          u ->
              Arrays.stream(edges)
                  .filter(e -> e[0] != e[1] && (e[0] == u || e[1] == u))
                  .map(e -> e[0] + e[1] - u)
                  .filter(alive::contains)
                  .distinct()
                  .count();
      int least = k;
      for (int round = 0; round < 60; round++) {
        alive.removeIf(u -> degree.applyAsLong(u) < least);
      }
      Dataset core = Filters.core(Toy.of(60, new int[0][], new int[0][], edges), k);
      assertThat(core.users().id().stream())
          .containsExactlyInAnyOrderElementsOf(alive.stream().map(u -> "u" + u).toList());
    }
  }
}
