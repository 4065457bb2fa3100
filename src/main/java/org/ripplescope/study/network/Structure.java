package org.ripplescope.study.network;

import java.util.Arrays;
import java.util.List;
import org.ripplescope.evaluation.Means;
import org.ripplescope.graph.Components;
import org.ripplescope.graph.Cores;
import org.ripplescope.graph.Distances;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.Leiden;
import org.ripplescope.graph.Mixing;
import org.ripplescope.graph.Rewiring;
import org.ripplescope.graph.Triangles;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The measures of a whole network that random networks have too. */
record Structure(
    double reciprocity,
    Components components,
    double transitivity,
    double assortativity,
    Distances distances,
    int core,
    double modularity) {

  /** Random networks are drawn until they have this many edges together, within limits. */
  private static final int RANDOM_EDGES = 150_000;

  /** Enough for the mean distance, which varies little from one source to another. */
  private static final double DISTANCE_BUDGET = 1e7;

  /** Each holds a graph several times over. */
  private static final int AT_ONCE = 2;

  static Structure of(Measures measures, Options options) {
    Ties ties = measures.ties();
    return new Structure(
        Mixing.reciprocity(ties.graph(), ties.undirected()),
        Components.of(ties.undirected()),
        measures.triangles().transitivity(),
        Mixing.assortativity(ties.graph()),
        measures.distances(),
        Arrays.stream(measures.core()).max().orElse(0),
        measures
            .communities()
            .best()
            .modularity(
                Measures.forCommunities(ties, options), options.get(NetworkOptions.RESOLUTION)));
  }

  /** The same of random networks in which each user keeps their degrees. */
  static List<Structure> random(Ties ties, Options options, long seed, Progress progress) {
    int count =
        options
            .get(NetworkOptions.RANDOM)
            .orElse(Math.clamp(RANDOM_EDGES / ties.graph().edges(), 2, 20));
    Structure[] found = new Structure[count];
    Parallel.forEach(
        count,
        AT_ONCE,
        turn -> {
          progress.update((double) turn / count);
          found[turn] = rewired(ties, options, Streams.derive(seed, turn), progress.quiet());
        });
    return List.of(found);
  }

  private static Structure rewired(Ties ties, Options options, long seed, Progress progress) {
    Graph graph = Rewiring.of(ties.graph(), ties.mutual(), seed, progress);
    Graph mutual = ties.mutual() ? graph : graph.undirected();
    Graph clustered = mutual;
    if (options.get(NetworkOptions.WEIGHTED)) {
      // Every user has as many edges as before, and so can keep the weights of their own.
      clustered = graph.reweighted((_, edge) -> ties.graph().weight(edge)).symmetric();
    }
    double resolution = options.get(NetworkOptions.RESOLUTION);
    return new Structure(
        Mixing.reciprocity(graph, mutual),
        Components.of(mutual),
        Triangles.of(mutual, progress).transitivity(),
        Mixing.assortativity(graph),
        Distances.of(graph, mutual, DISTANCE_BUDGET, seed, progress),
        Arrays.stream(Cores.of(mutual)).max().orElse(0),
        Leiden.quickly(clustered, resolution, seed, progress).modularity(clustered, resolution));
  }

  double largestComponent() {
    return (double) components.sizes()[components.largest()] / components.of().length;
  }

  /** With an interval where the sources are a sample. */
  Interval meanDistance() {
    return distances.closeness().isExact()
        ? Interval.unbounded(distances.mean())
        : Means.of(distances.lengths(), distances.pairs());
  }
}
