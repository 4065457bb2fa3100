package org.ripplescope.analysis.alignment.percolation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Problem;
import org.ripplescope.analysis.alignment.search.MatchBeliefs;
import org.ripplescope.analysis.alignment.search.NeighbourEvidence;
import org.ripplescope.analysis.alignment.search.PercolationInputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

class PercolationTest {
  @Test
  void messagePassingIsExactOnATree() {
    SparseVector[] rows = {
      new SparseVector(new int[] {0, 1}, new float[] {4, 1}),
      new SparseVector(new int[] {0}, new float[] {2})
    };
    OneToOne.settle(rows, 2, Progress.NONE);
    assertThat(rows[0].values()).containsExactly(new float[] {0.4f, 0.3f}, within(1e-6f));
    assertThat(rows[1].values()).containsExactly(new float[] {0.4f}, within(1e-6f));
  }

  @Test
  void theWalkCountsSharedAnchors() {
    Problem problem = Problem.small();
    NetworkPair networks = NetworkPair.of(problem.inputs());
    Pairs anchors = Anchors.of(new AnchorTable(problem.anchors()), problem.inputs()).known();
    PercolationInputs terrain = PercolationInputs.of(networks, List.of(), Progress.NONE);
    MatchBeliefs beliefs = MatchBeliefs.of(terrain.a(), terrain.b(), anchors);
    NeighbourEvidence walk = terrain.walk();
    for (int u = 0; u < 20; u++) {
      walk.from(u, beliefs);
      for (int v = 0; v < terrain.sizeB(); v++) {
        int other = v;
        long shared =
            networks
                .a()
                .ties()
                .successors(u)
                .filter(
                    x -> anchors.hasA(x) && networks.b().ties().find(other, anchors.ofA(x)) >= 0)
                .count();
        assertThat(walk.shared(v)).isEqualTo((float) shared);
      }
    }
  }

  @Test
  void thePlanHelpsWhereOneNetworkIsMuchDenser() {
    Problem problem = Problem.denseAndSparse(600, 2);
    assertThat(problem.run("percolation").score("mrr"))
        .isGreaterThan(problem.run("percolation:transport=false").score("mrr") + 0.02);
  }

  @Test
  void equalIdsAndRowOrderGiveNothingAway() {
    // Every account follows the same hub, so nothing tells the open ones apart.
    Dataset star =
        Problem.follows(60, IntStream.range(1, 60).mapToObj(x -> new int[] {x, 0}).toList());
    AnchorTable same = AnchorTable.of(star.users().id(), star.users().id());
    Problem.Result result =
        new Problem(
                star,
                star,
                same.select(x -> x < 20).reference(),
                same.select(x -> x >= 20).reference())
            .run("percolation:threshold=0");
    assertThat(result.score("p-at-1")).isLessThan(0.03);
    assertThat(result.model().matches().size()).isZero();
  }

  @Test
  void bystandersAreTheFansOfAStarAndThoseFarBelowTheAnchors() {
    // 0 has the fans 4 to 15, 1 has 16 to 18, and 0 to 3 all know each other.
    int[] from = IntStream.concat(IntStream.range(4, 19), IntStream.of(0, 0, 0, 1, 1, 2)).toArray();
    int[] to =
        IntStream.concat(
                IntStream.range(4, 19).map(fan -> fan / 16), IntStream.of(1, 2, 3, 2, 3, 3))
            .toArray();
    Graph ties = Graph.of(19, from, to).undirected();
    assertThat(Bystanders.twins(ties)).isEqualTo(Bits.of(IntStream.range(4, 16)));
    Pairs all = new Pairs(IntStream.range(0, 19).toArray(), 19);
    assertThat(Bystanders.belowAnchors(ties, all.filter(a -> a == 2 || a == 0)))
        .isEqualTo(Bits.of(IntStream.range(4, 19)));
    assertThat(Bystanders.belowAnchors(ties, all).isEmpty()).isTrue();
  }

  @Test
  void theFansOfALargeNetworkAreToldApartByTheirNames() {
    // 200 stars have 129 fans each, who share 130 names. Half the fans are also in B.
    int stars = 200;
    Random random = new Random(1);
    Texts pool = Texts.of(random.longs(130).mapToObj(x -> Long.toString(x >>> 20, 36)).toList());
    Texts names = pool.select(random.ints(26_000, 0, pool.size()).toArray());
    Function<int[], Dataset> network =
        people -> {
          Dataset ties =
              Problem.follows(
                  people.length,
                  IntStream.range(stars, people.length)
                      .mapToObj(fan -> new int[] {fan, people[fan] % stars})
                      .toList());
          Users users = Users.of(ties.users().id(), names.select(people));
          return new Dataset(
              users, ties.posts(), ties.interactions(), ties.follows(), Tokens.NONE, ties.clock());
        };
    int[] inA = IntStream.range(0, names.size()).toArray();
    int[] inB = IntStream.of(inA).filter(x -> x < stars || random.nextBoolean()).toArray();
    Dataset a = network.apply(inA);
    Dataset b = network.apply(inB);
    AnchorTable same = AnchorTable.of(a.users().id().select(inB), b.users().id());
    IntPredicate known = x -> x < stars || x % 10 == 0;
    Problem.Result result =
        new Problem(a, b, same.select(known).reference(), same.select(known.negate()).reference())
            .run("percolation:complete=true");
    // Nothing tells apart the namesakes among a star's fans in B, which leaves about 0.79.
    assertThat(result.score("p-at-1")).isGreaterThan(0.65);
    assertThat(result.score("calibration-error")).isLessThan(0.03);
    assertThat(result.score("precision")).isGreaterThan(0.98);
  }

  @Test
  void reachesItsAccuracyAndCalibrationOnDouban() {
    Problem.Result result = Problem.real("douban").run("percolation:complete=true");
    assertThat(result.score("p-at-1")).isGreaterThan(0.81);
    assertThat(result.score("calibration-error")).isLessThan(0.05);
    assertThat(result.score("false-accepts")).isLessThan(0.05);
  }
}
