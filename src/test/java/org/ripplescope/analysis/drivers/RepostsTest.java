package org.ripplescope.analysis.drivers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Toy;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Options;
import org.ripplescope.spread.SingleSourceSpread;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.task.Progress;

/** Who is credited with a repost, and what is learned from that without follows. */
class RepostsTest {
  private static final int[][] NONE = {};
  private static final int[][] UNSIGNED = {{-1, 0}};

  @Test
  void aFirstReposterGetsNoFollowersWhereOnlySomePostsHaveAuthors() {
    int[][] acts = {{1, 0, -1, 1}, {2, 0, -1, 2}, {3, 1, -1, 1}, {4, 1, -1, 2}, {5, 1, -1, 3}};
    Reposts reposts = reposts(Toy.of(6, new int[][] {{0, 0}, {-1, 0}}, acts, NONE));
    assertThat(credits(reposts)).containsExactly("1>0 1.0", "2>0 1.0");
    assertThat(reposts.unsourced()).isEqualTo(2);
  }

  @Test
  void norWhereOnlySomeRepostsHaveSources() {
    int[][] acts = {{0, 0, -1, 1}, {1, 0, 0, 2}, {2, 0, -1, 3}, {3, 0, 9, 4}};
    assertThat(credits(reposts(Toy.of(10, UNSIGNED, acts, NONE))))
        .containsExactly("1>0 1.0", "3>9 1.0");
  }

  @Test
  void norWhereThereAreFollows() {
    int[][] acts = {{0, 0, -1, 1}, {1, 0, -1, 2}, {2, 0, -1, 3}};
    assertThat(credits(reposts(Toy.of(3, UNSIGNED, acts, new int[][] {{2, 1}}))))
        .containsExactly("2>1 1.0");
  }

  @Test
  void anAuthorNamedOnlyAsAParentIsTheRoot() {
    int[][] acts = {{3, 0, 8, 3}, {2, 0, -1, 2}, {1, 0, 9, 1}};
    Reposts reposts = reposts(Toy.of(10, UNSIGNED, acts, NONE));
    assertThat(reposts.origins().user().toArray()).containsExactly(9);
    assertThat(credits(reposts)).containsExactly("1>9 1.0", "2>9 1.0", "3>8 1.0", "8>9 1.0");
  }

  @Test
  void sourcesThatTieShareTheCreditAndNobodyRepostsThoseOfTheirOwnTime() {
    int[][] acts = {
      {1, 0, -1, 1}, {2, 0, -1, 1}, {3, 0, -1, 2}, {4, 0, 1, 3}, {4, 0, 3, 3}, {4, 0, 3, 3}
    };
    int[][] follows = {{1, 2}, {2, 1}, {3, 1}, {3, 2}};
    assertThat(credits(reposts(Toy.of(5, new int[][] {{0, 0}}, acts, follows))))
        .containsExactly("1>0 1.0", "2>0 1.0", "3>1 0.5", "3>2 0.5", "4>1 0.5", "4>3 0.5");
  }

  @Test
  void theOrderOfRowsChangesNothing() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      int[][] posts = {{random.nextInt(-1, 2), 0}, {-1, 0}};
      List<int[]> acts = new ArrayList<>();
      for (int row = random.nextInt(14); row >= 0; row--) {
        int parent = random.nextBoolean() ? -1 : random.nextInt(8);
        acts.add(new int[] {random.nextInt(6), random.nextInt(2), parent, random.nextInt(3)});
      }
      int[][] follows =
          IntStream.range(0, 6)
              .mapToObj(u -> new int[] {u, random.nextInt(8)})
              .toArray(int[][]::new);
      Reposts first = reposts(Toy.of(8, posts, acts.toArray(int[][]::new), follows));
      Collections.shuffle(acts, random);
      Reposts second = reposts(Toy.of(8, posts, acts.toArray(int[][]::new), follows));
      assertThat(credits(second)).isEqualTo(credits(first));
      assertThat(second.posts()).isEqualTo(first.posts());
      assertThat(second.origins().user()).isEqualTo(first.origins().user());
    }
  }

  @Test
  void usersWhoEachAppearOnceStillPredictAnAuthorsReposts() {
    // A post draws 10 reposts directly and 20 in all; smoothing each pair towards 0 gave under 6.
    Dataset data = Networks.strangers(new double[] {10}, 40, 2, 1);
    SingleSourceSpread wave = new SingleSourceSpread(channels(data), 1);
    double mean =
        IntStream.range(0, 40)
            .mapToDouble(a -> wave.reposts(a, Progress.NONE))
            .average()
            .orElseThrow();
    assertThat(mean).isCloseTo(20, withinPercentage(12));
  }

  @Test
  void oneLuckyPostIsDrawnTowardsTheOthers() {
    Dataset data = Networks.strangers(new double[] {10}, 200, 2, 2);
    Reposts reposts = reposts(data);
    Graph relays = channels(data).relays();
    assertThat(Arrays.stream(reposts.received(), 0, 200).max().orElseThrow() / 2).isGreaterThan(15);
    assertThat(IntStream.range(0, 200).mapToDouble(relays::strength)).allMatch(rate -> rate < 13);
  }

  @Test
  void oneRepostByACelebrityDoesNotHandOverTheirAudience() {
    // The celebrity, 0, draws 100 strangers with each of five posts, and once reposts 1.
    int[][] posts = {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 5}};
    List<int[]> acts = new ArrayList<>(List.of(new int[] {0, 5, 1, 9}));
    IntStream.range(0, 600).forEach(i -> acts.add(new int[] {2 + i, i / 100, 0, 10}));
    Graph relays = channels(Toy.of(602, posts, acts.toArray(int[][]::new), NONE)).relays();
    assertThat(relays.weight(relays.find(1, 0))).isLessThan(0.05);
  }

  @Test
  void repostsThatDrawNothingDoNotDiluteAnAuthorsRate() {
    // Each of two authors draws 20 strangers with every post, and nothing with 30 reposts.
    int[][] posts =
        IntStream.range(0, 40)
            .mapToObj(p -> new int[] {p < 10 ? p % 2 : 2, p})
            .toArray(int[][]::new);
    List<int[]> acts = new ArrayList<>();
    IntStream.range(0, 800).forEach(i -> acts.add(new int[] {3 + i, i / 20, -1, 50}));
    IntStream.range(0, 60).forEach(i -> acts.add(new int[] {i % 2, 10 + i / 2, -1, 50}));
    Graph relays = channels(Toy.of(803, posts, acts.toArray(int[][]::new), NONE)).relays();
    assertThat(relays.strength(0)).isCloseTo(20, within(3.0));
  }

  private static SpreadNetwork channels(Dataset data) {
    return Campaign.of(data, Options.DEFAULTS, 1, Progress.NONE).channels();
  }

  private static Reposts reposts(Dataset data) {
    return Reposts.of(data, data.follows().graph(data.users().size()), Progress.NONE);
  }

  private static List<String> credits(Reposts reposts) {
    Graph counts = reposts.counts();
    int[] users = counts.sources();
    return IntStream.range(0, counts.edges())
        .mapToObj(e -> users[e] + ">" + counts.target(e) + " " + (float) counts.weight(e))
        .toList();
  }
}
