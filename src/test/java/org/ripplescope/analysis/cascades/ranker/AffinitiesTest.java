package org.ripplescope.analysis.cascades.ranker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.benchmark.suite.Shape;
import org.ripplescope.benchmark.suite.Workload;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;

class AffinitiesTest {
  private static final float WEIGHT = 0.25f;

  @Test
  void aHubsFollowersWeighTheSameWithoutSlots() {
    Dataset data = new Workload("cascades", Shape.HUB).dataset();
    Cascades cascades = CascadeData.usable(data);
    int users = data.users().size();
    Follows follows = data.follows();
    FollowGraph ties =
        FollowGraph.of(Graph.of(users, follows.follower().toArray(), follows.followee().toArray()));
    CascadeHistory history =
        new CascadeHistory(cascades, Ints.missing(cascades.count()), ties, users, 60);
    Members members = new Members();
    Affinities brief = new Affinities(history, members, Hub.TIES);
    Affinities full = new Affinities(history, members, Integer.MAX_VALUE);

    for (int member : new int[] {70_000, 0, 90_001, 1, 300}) {
      members.add(member, history.lastTime() + members.size());
      double[] expected = mixture(full, history);
      double[] actual = mixture(brief, history);
      assertThat(
              IntStream.range(0, users)
                  .mapToDouble(u -> Math.abs(actual[u] - expected[u]) / (1e-12 + expected[u]))
                  .max()
                  .orElseThrow())
          .isLessThan(1e-3);
      assertThat(brief.openTotal(brief.mixture(WEIGHT)) + brief.massWithoutSlot(WEIGHT))
          .isCloseTo(Arrays.stream(expected).sum(), within(1e-3));
    }
    assertThat(brief.slots()).isLessThan(full.slots() / 3);
  }

  /** By user, while somebody has a slot for one question only. */
  private static double[] mixture(Affinities affinities, CascadeHistory history) {
    affinities.catchUp();
    int before = affinities.slots();
    affinities.slot(history.users - 1);
    double[] mixture = history.popularity.clone();
    affinities.addHubs(WEIGHT, 1, mixture);
    float[] bySlot = affinities.mixture(WEIGHT);
    IntStream.range(0, affinities.slots())
        .forEach(slot -> mixture[affinities.user(slot)] = bySlot[slot]);
    affinities.release(before);
    return mixture;
  }
}
