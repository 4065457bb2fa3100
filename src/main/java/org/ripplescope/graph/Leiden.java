package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import nl.cwts.networkanalysis.Clustering;
import nl.cwts.networkanalysis.LeidenAlgorithm;
import nl.cwts.networkanalysis.Network;
import nl.cwts.util.LargeDoubleArray;
import nl.cwts.util.LargeIntArray;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Communities of high modularity, by the Leiden algorithm (Traag, Waltman and van Eck, 2019) in its
 * authors' library. It runs from several seeds, and the best result gets one more round.
 *
 * @param others what the other seeds found
 */
public record Leiden(Membership best, List<Membership> others) {
  private static final int ROUNDS = 2;
  private static final int FURTHER_ROUNDS = 1;

  /** The graph's edges are mutual, with the same weight each way. */
  public static Leiden of(
      Graph mutual, double resolution, int seeds, long seed, Progress progress) {
    Folded folded = Folded.of(mutual, resolution);
    AtomicInteger done = new AtomicInteger();
    List<Search> searches =
        new ArrayList<>(
            Parallel.map(
                seeds,
                turn -> {
                  progress.update(done.getAndIncrement() / (seeds + 1.0));
                  return new Search(folded, Streams.derive(seed, turn)).rounds(ROUNDS, progress);
                }));
    Search best =
        searches.remove(Sorted.best(searches.stream().mapToDouble(Search::quality).toArray()));
    best.rounds(FURTHER_ROUNDS, progress);
    return new Leiden(best.found(), searches.stream().map(Search::found).toList());
  }

  /** From one seed, without that round. */
  public static Membership quickly(Graph mutual, double resolution, long seed, Progress progress) {
    return new Search(Folded.of(mutual, resolution), seed).rounds(ROUNDS, progress).found();
  }

  /** For each community, its mean Jaccard index with its best match under each other seed. */
  public double[] stability() {
    List<double[]> matches = others.stream().map(best::matches).toList();
    double[] mean = new double[best.count()];
    Arrays.fill(mean, others.isEmpty() ? Double.NaN : 0);
    for (double[] match : matches) {
      Arrays.setAll(mean, community -> mean[community] + match[community] / matches.size());
    }
    return mean;
  }

  /**
   * The graph as the library takes it. Up to a resolution of 1, a node with one neighbour is best
   * off in their community, and so is folded into them.
   *
   * @param host for each node of the graph, the node of the network that holds it
   * @param scaled the resolution on the scale of the library's quality function
   */
  private record Folded(
      Network network, int[] host, double scaled, double resolution, Graph graph) {
    static Folded of(Graph mutual, double resolution) {
      int[] host = new int[mutual.nodes()];
      IntArrayList kept = new IntArrayList();
      for (int node = 0; node < host.length; node++) {
        host[node] = resolution <= 1 && isLeaf(mutual, node) ? -1 : kept.size();
        if (host[node] >= 0) {
          kept.add(node);
        }
      }
      double[] volume = new double[kept.size()];
      double total = 0;
      for (int node = 0; node < host.length; node++) {
        host[node] = host[node] >= 0 ? host[node] : host[mutual.target(mutual.start(node))];
        double strength = mutual.strength(node);
        volume[host[node]] += strength;
        total += strength;
      }
      Network network = network(mutual.among(kept.toIntArray()), volume);
      return new Folded(network, host, total > 0 ? resolution / total : 0, resolution, mutual);
    }

    private static boolean isLeaf(Graph mutual, int node) {
      return mutual.degree(node) == 1 && mutual.degree(mutual.target(mutual.start(node))) > 1;
    }

    private static Network network(Graph graph, double[] volume) {
      long[] first = new long[graph.nodes() + 1];
      Arrays.setAll(first, node -> node == 0 ? 0 : graph.end(node - 1));
      LargeIntArray neighbours = new LargeIntArray(graph.edges());
      LargeDoubleArray weights = new LargeDoubleArray(graph.edges());
      for (int edge = 0; edge < graph.edges(); edge++) {
        neighbours.set(edge, graph.target(edge));
        weights.set(edge, graph.weight(edge));
      }
      return new Network(volume, first, neighbours, weights, false);
    }
  }

  private record Search(Folded folded, LeidenAlgorithm algorithm, Clustering clustering) {
    Search(Folded folded, long seed) {
      this(
          folded,
          new LeidenAlgorithm(
              folded.scaled(), 1, LeidenAlgorithm.DEFAULT_RANDOMNESS, new Random(seed)),
          new Clustering(folded.network().getNNodes()));
    }

    Search rounds(int count, Progress progress) {
      for (int round = 0; round < count; round++) {
        progress.checkCancelled();
        algorithm.improveClustering(folded.network(), clustering);
      }
      return this;
    }

    double quality() {
      return found().modularity(folded.graph(), folded.resolution());
    }

    Membership found() {
      return Membership.of(Arrays.stream(folded.host()).map(clustering::getCluster).toArray());
    }
  }
}
