package org.ripplescope.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.ripplescope.task.Progress;

class GraphTest {
  @Test
  void agreesWithAMatrixOfSummedWeights() {
    SplittableRandom random = new SplittableRandom(1);
    int[] source = random.ints(150, 0, 12).toArray();
    int[] target = random.ints(150, 0, 12).toArray();
    double[] weight = random.ints(150, 1, 9).asDoubleStream().toArray();
    double[][] matrix = new double[13][13];
    for (int e = 0; e < source.length; e++) {
      matrix[source[e]][target[e]] += source[e] == target[e] ? 0 : weight[e];
    }
    Graph graph = Graph.weighted(13, source, target, weight);
    Graph turned = graph.transpose();
    Graph plain = Graph.of(13, source, target);
    Graph both = graph.plus(turned);
    for (int a = 0; a < 13; a++) {
      for (int b = 0; b < 13; b++) {
        assertThat(weight(graph, a, b)).isEqualTo(matrix[a][b]);
        assertThat(weight(turned, b, a)).isEqualTo(matrix[a][b]);
        assertThat(weight(both, a, b)).isEqualTo(matrix[a][b] + matrix[b][a]);
        assertThat(weight(plain, a, b)).isEqualTo(Math.signum(matrix[a][b]));
      }
    }
  }

  @Test
  void pageRankMatchesTheClosedFormOfAWeightedFork() {
    Graph fork = Graph.weighted(3, new int[] {0, 0}, new int[] {1, 2}, new double[] {3, 1});
    double root = 1 / 3.85;
    assertThat(PageRank.of(fork, Progress.NONE))
        .containsExactly(
            new double[] {root, root * (1 + 0.85 * 0.75), root * (1 + 0.85 * 0.25)}, within(1e-9));
  }

  @Test
  void twitterRankMatchesAWorkedExample() {
    Graph follows = Graph.of(4, new int[] {2, 3, 2, 3, 3}, new int[] {0, 0, 1, 1, 2});
    double[] posts = {10, 20, 5, 5};
    double[] share = {0.8, 0.1, 0.2, 0.5};
    assertThat(TwitterRank.of(follows, posts, share, Progress.NONE))
        .containsExactly(new double[] {0.095138, 0.037188, 0.013472, 0.027778}, within(1e-6));
  }

  private static double weight(Graph graph, int source, int target) {
    int edge = graph.find(source, target);
    return edge < 0 ? 0 : graph.weight(edge);
  }
}
