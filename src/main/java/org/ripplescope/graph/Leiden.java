package org.ripplescope.graph;
import org.ripplescope.math.Streams;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Parallel;
import java.util.List;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.Function;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.Arrays;
import java.util.ArrayList;

import nl.cwts.networkanalysis.Clustering;
import nl.cwts.networkanalysis.LeidenAlgorithm;
import nl.cwts.networkanalysis.Network;
import nl.cwts.util.LargeDoubleArray;
import nl.cwts.util.LargeIntArray;
import java.util.Random;

/**
 * Communities of high modularity, by the Leiden algorithm (Traag, Waltman and van Eck, 2019) in its
 * authors' library. It runs from several seeds, and the best result gets further rounds.
 *
 * @param others what the other seeds found
 */
public record Leiden(Membership best, List<Membership> others) {
  private static final int ROUNDS = 2;
  private static final int MOST_FURTHER_ROUNDS = 8;

  /** The further rounds end at one that adds less than this share to the modularity. */
  private static final double LEAST_GAIN = 5e-4;

  /** The graph's edges are mutual, with the same weight each way. */
  public static Leiden of(
      Graph mutual, double resolution, int seeds, long seed, Progress progress) {
    // Up to a resolution of 1, a node with one neighbour is always best off in their community.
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
      volume[host[node]] += mutual.strength(node);
      total += mutual.strength(node);
    }
    Network network = network(mutual.among(kept.toIntArray()), volume);
    double scaled = resolution / total;
    Function<Clustering, Membership> unfolded =
        found -> Membership.of(Arrays.stream(host).map(found::getCluster).toArray());
    List<Search> searches =
        Parallel.map(seeds, turn -> new Search(network, scaled, Streams.derive(seed, turn)));
    AtomicInteger done = new AtomicInteger();
    Parallel.forEach(
        seeds,
        turn -> {
          for (int round = 0; round < ROUNDS; round++) {
            progress.update(done.getAndIncrement() / (ROUNDS * seeds + 2.0));
            searches.get(turn).improve();
          }
        });
    double[] quality = new double[seeds];
    List<Membership> found = new ArrayList<>();
    for (int turn = 0; turn < seeds; turn++) {
      found.add(unfolded.apply(searches.get(turn).clustering));
      quality[turn] = found.getLast().modularity(mutual, resolution);
    }
    int winner = Sorted.best(quality);
    Membership best = found.remove(winner);
    double reached = quality[winner];
    for (int round = 0; round < MOST_FURTHER_ROUNDS; round++) {
      progress.checkCancelled();
      searches.get(winner).improve();
      best = unfolded.apply(searches.get(winner).clustering);
      double before = reached;
      reached = best.modularity(mutual, resolution);
      if (reached - before <= LEAST_GAIN * Math.abs(before)) {
        break;
      }
    }
    return new Leiden(best, found);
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

  private record Search(Network network, LeidenAlgorithm algorithm, Clustering clustering) {
    Search(Network network, double resolution, long seed) {
      this(
          network,
          new LeidenAlgorithm(resolution, 1, LeidenAlgorithm.DEFAULT_RANDOMNESS, new Random(seed)),
          new Clustering(network.getNNodes()));
    }

    void improve() {
      algorithm.improveClustering(network, clustering);
    }
  }
}
