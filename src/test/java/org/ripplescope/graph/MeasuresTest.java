package org.ripplescope.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Each measure against its definition, worked out by brute force on dense matrices. */
class MeasuresTest {
  private static final Progress NONE = Progress.NONE;

  /** Directed and mutual, sparse and dense, with a hub, leaves, loose parts and lone nodes. */
  private static Stream<Graph> graphs() {
    return IntStream.range(0, 32).mapToObj(MeasuresTest::random);
  }

  private static Graph random(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int nodes = random.nextInt(2, seed % 10 == 0 ? 60 : 30);
    int edges = 1 + (int) (nodes * random.nextDouble(0.5, seed % 3 == 0 ? 4 : 1.6));
    int[] source = random.ints(edges, 0, nodes).toArray();
    int[] target =
        random.ints(edges, 0, nodes).map(n -> seed % 4 == 0 && n % 3 == 0 ? 0 : n).toArray();
    source[0] = 1;
    target[0] = 0;
    Graph graph = Graph.weighted(nodes, source, target, random.doubles(edges, 0.5, 3).toArray());
    Graph partlyMutual =
        graph.plus(
            Graph.of(nodes, Arrays.copyOf(target, edges / 2), Arrays.copyOf(source, edges / 2)));
    return seed % 2 == 1 ? graph.symmetric() : seed % 8 < 4 ? graph : partlyMutual;
  }

  /** The length and the number of the shortest paths, from powers of the adjacency matrix. */
  private record Paths(int[][] length, double[][] count) {
    static Paths of(Graph graph) {
      int n = graph.nodes();
      Paths paths = new Paths(new int[n][n], new double[n][n]);
      RealMatrix step = matrix(graph.unweighted());
      RealMatrix walks = step;
      for (int k = 1, found = 1; found > 0; k++, walks = walks.multiply(step)) {
        found = 0;
        for (int s = 0; s < n; s++) {
          for (int t = 0; t < n; t++) {
            if (s != t && paths.length[s][t] == 0 && walks.getEntry(s, t) > 0) {
              paths.length[s][t] = k;
              paths.count[s][t] = walks.getEntry(s, t);
              found++;
            }
          }
        }
      }
      return paths;
    }

    double through(int v) {
      double sum = 0;
      for (int s = 0; s < length.length; s++) {
        for (int t = 0; t < length.length; t++) {
          if (length[s][v] > 0 && length[v][t] > 0 && length[s][v] + length[v][t] == length[s][t]) {
            sum += count[s][v] * count[v][t] / count[s][t];
          }
        }
      }
      return sum;
    }

    IntStream lengths() {
      return Stream.of(length).flatMapToInt(Arrays::stream).filter(d -> d > 0);
    }
  }

  private static RealMatrix matrix(Graph graph) {
    RealMatrix matrix = MatrixUtils.createRealMatrix(graph.nodes(), graph.nodes());
    int[] sources = graph.sources();
    for (int edge = 0; edge < sources.length; edge++) {
      matrix.setEntry(sources[edge], graph.target(edge), graph.weight(edge));
    }
    return matrix;
  }

  private static double[] each(Graph graph, IntToDoubleFunction value) {
    return IntStream.range(0, graph.nodes()).mapToDouble(value).toArray();
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void pathMeasuresFollowTheirDefinitions(Graph graph) {
    Paths paths = Paths.of(graph);
    assertThat(Betweenness.of(graph, Estimates.EXACT, 1, NONE).value())
        .containsExactly(each(graph, paths::through), within(1e-9));
    Distances distances = Distances.of(graph, graph.undirected(), Estimates.EXACT, 1, NONE);
    assertThat(distances.closeness().value())
        .containsExactly(
            each(
                graph,
                v ->
                    Stream.of(paths.length)
                            .mapToDouble(from -> from[v] > 0 ? 1.0 / from[v] : 0)
                            .sum()
                        / (graph.nodes() - 1)),
            within(1e-12));
    assertThat(distances.mean()).isCloseTo(paths.lengths().average().orElseThrow(), within(1e-12));
    assertThat(distances.longest()).isEqualTo(paths.lengths().max().orElseThrow());
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void neighbourhoodMeasuresFollowTheirDefinitions(Graph graph) {
    Graph mutual = graph.undirected();
    RealMatrix cubed = matrix(mutual).power(3);
    Triangles triangles = Triangles.of(mutual, NONE);
    int[] cores = Cores.of(mutual);
    Components components = Components.of(mutual);
    Paths paths = Paths.of(mutual);
    for (int v = 0; v < graph.nodes(); v++) {
      assertThat(triangles.clustering(v))
          .isCloseTo(
              cubed.getEntry(v, v) / (mutual.degree(v) * (mutual.degree(v) - 1.0)), within(1e-12));
      assertThat(core(mutual, cores[v])).contains(v);
      assertThat(core(mutual, cores[v] + 1)).doesNotContain(v);
      assertThat(components.sizeAround(v))
          .isEqualTo(1 + Arrays.stream(paths.length[v]).filter(d -> d > 0).count());
    }
    double triples =
        Arrays.stream(each(mutual, v -> mutual.degree(v) * (mutual.degree(v) - 1.0))).sum();
    assertThat(triangles.transitivity()).isCloseTo(cubed.getTrace() / triples, within(1e-12));
    int[] sources = graph.sources();
    assertThat(Mixing.reciprocity(graph, mutual))
        .isCloseTo(
            IntStream.range(0, sources.length)
                .map(e -> graph.find(graph.target(e), sources[e]) >= 0 ? 1 : 0)
                .average()
                .orElseThrow(),
            within(1e-12));
    if (sources.length > 1) {
      double pearson =
          new PearsonsCorrelation()
              .correlation(
                  Arrays.stream(sources).mapToDouble(graph::degree).toArray(),
                  Arrays.stream(graph.targets()).mapToDouble(graph.transpose()::degree).toArray());
      assertThat(Mixing.assortativity(graph)).isCloseTo(pearson, within(1e-9));
    }
  }

  private static Set<Integer> core(Graph mutual, int k) {
    Set<Integer> left =
        IntStream.range(0, mutual.nodes()).boxed().collect(Collectors.toCollection(HashSet::new));
    for (int round = 0; round < mutual.nodes(); round++) {
      Set<Integer> before = Set.copyOf(left);
      left.removeIf(v -> mutual.successors(v).filter(before::contains).count() < k);
    }
    return left;
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void spectralScoresAreLeadingEigenvectors(Graph graph) {
    RealMatrix ties = matrix(graph);
    Eigenvectors.Hits hits = Eigenvectors.hits(graph, NONE);
    assertLeading(ties.transpose().multiply(ties), hits.authority());
    assertLeading(ties.multiply(ties.transpose()), hits.hub());
    double[] centrality = Eigenvectors.centrality(graph, NONE);
    if (ties.power(graph.nodes()).getNorm() == 0) {
      assertThat(Arrays.stream(centrality).allMatch(Double::isNaN)).isTrue();
    } else {
      assertLeading(ties.transpose(), centrality);
    }
  }

  /** The largest eigenvalue comes from Gelfand's formula, by squaring the matrix. */
  private static void assertLeading(RealMatrix matrix, double[] scores) {
    double logRadius = 0;
    RealMatrix power = matrix;
    for (int k = 0; k < 40; k++) {
      double norm = power.getNorm();
      logRadius += Math.log(norm) / Math.pow(2, k);
      power = power.scalarMultiply(1 / norm).power(2);
    }
    assertThat(Arrays.stream(scores).max().orElseThrow()).isEqualTo(1);
    assertThat(matrix.scalarMultiply(Math.exp(-logRadius)).operate(scores))
        .containsExactly(scores, within(1e-6));
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void rewiringKeepsEveryDegree(Graph graph) {
    Graph rewired = Rewiring.of(graph, graph.isMutual(), 1, NONE);
    assertThat(each(graph, rewired::degree)).isEqualTo(each(graph, graph::degree));
    assertThat(each(graph, rewired.transpose()::degree))
        .isEqualTo(each(graph, graph.transpose()::degree));
    assertThat(rewired.isMutual() || !graph.isMutual()).isTrue();
  }

  @Test
  void leidenFindsPlantedCommunitiesAndRewiringDestroysThem() {
    Communities planted = Communities.plant(600, 4000, 5, 1);
    Graph graph = Graph.of(600, planted.source(), planted.target()).undirected();
    Membership truth = Membership.of(IntStream.range(0, 600).map(node -> node % 5).toArray());
    Leiden found = Leiden.of(graph, 1, 3, 1, NONE);
    assertThat(Arrays.stream(truth.matches(found.best())).min().orElseThrow()).isGreaterThan(0.95);
    assertThat(Arrays.stream(found.stability()).min().orElseThrow()).isGreaterThan(0.95);
    assertThat(Leiden.of(graph, 6, 2, 1, NONE).best().count()).isGreaterThan(10);
    assertThat(truth.modularity(graph, 1)).isGreaterThan(0.6);
    assertThat(truth.modularity(Rewiring.of(graph, true, 1, NONE), 1)).isCloseTo(0, within(0.03));
  }

  @Test
  void twoTrianglesOnABridgeHaveTheirKnownModularity() {
    Graph graph =
        Graph.of(6, new int[] {0, 1, 2, 3, 4, 5, 2}, new int[] {1, 2, 0, 4, 5, 3, 3}).undirected();
    assertThat(Leiden.of(graph, 1, 2, 1, NONE).best().modularity(graph, 1))
        .isCloseTo(5.0 / 14, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void sampledIntervalsCoverTheExactValuesAtAnyThreadCount(boolean mutual) {
    Communities planted = Communities.plant(2500, 6000, 4, 2);
    Graph oneWay = Graph.of(2500, planted.source(), planted.target());
    Graph graph =
        mutual
            ? oneWay.undirected()
            : oneWay.undirected().plus(Graph.of(2500, new int[] {2499}, new int[] {2498}));
    List<DoubleFunction<Estimates>> measures =
        List.of(
            budget -> Betweenness.of(graph, budget, 1, NONE),
            budget -> Distances.of(graph, graph.undirected(), budget, 1, NONE).closeness());
    for (DoubleFunction<Estimates> measure : measures) {
      double[] exact = Parallel.withThreads(3, () -> measure.apply(Estimates.EXACT)).value();
      assertThat(Parallel.withThreads(1, () -> measure.apply(Estimates.EXACT)).value())
          .isEqualTo(exact);
      Estimates sampled = measure.apply(1);
      assertThat(sampled.sampled()).isBetween(500, 600);
      int[] top = Sorted.top(exact, 200);
      assertThat(
              Arrays.stream(top)
                  .filter(v -> Math.abs(sampled.value()[v] - exact[v]) <= 1.96 * sampled.error()[v])
                  .count())
          .isGreaterThan(180);
      assertThat(sampled.error()[top[0]] / exact[top[0]]).isBetween(1e-4, 0.15);
    }
  }
}
