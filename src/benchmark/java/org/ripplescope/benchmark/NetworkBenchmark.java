package org.ripplescope.benchmark;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.graph.Betweenness;
import org.ripplescope.graph.Components;
import org.ripplescope.graph.Cores;
import org.ripplescope.graph.Distances;
import org.ripplescope.graph.Eigenvectors;
import org.ripplescope.graph.Estimates;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.Leiden;
import org.ripplescope.graph.Mixing;
import org.ripplescope.graph.PageRank;
import org.ripplescope.graph.Triangles;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.option.Options;
import org.ripplescope.study.network.NetworkStudy;
import org.ripplescope.task.Progress;

/**
 * Times the first call on a file of ties, in a fresh process: {@code betweenness} (exact), {@code
 * measures} (all of them, exact) or {@code study} (the default study with its picture).
 */
public final class NetworkBenchmark {
  private NetworkBenchmark() {}

  public static void main(String[] args) {
    Dataset data =
        Importer.read(List.of(Path.of(args[1])), ImportOptions.DEFAULTS, Progress.NONE).dataset();
    Graph graph = data.follows().graph(data.users().size());
    long start = System.nanoTime();
    String result =
        switch (args[0]) {
          case "betweenness" -> "largest " + StatUtils.max(betweenness(graph));
          case "measures" -> "modularity " + measures(graph);
          case "study" ->
              new NetworkStudy()
                  .run(Inputs.of(data), Options.DEFAULTS, 1, Progress.NONE)
                  .answer()
                  .finding()
                  .format();
          default -> throw new IllegalArgumentException("betweenness, measures or study");
        };
    System.out.printf("%s: %.2f s, %s%n", args[0], (System.nanoTime() - start) / 1e9, result);
  }

  private static double[] betweenness(Graph graph) {
    return Betweenness.of(graph, Estimates.EXACT, 1, Progress.NONE).value();
  }

  private static double measures(Graph graph) {
    Graph mutual = graph.undirected();
    betweenness(graph);
    Distances.of(graph, mutual, Estimates.EXACT, 1, Progress.NONE);
    PageRank.of(graph, Progress.NONE);
    Eigenvectors.centrality(graph, Progress.NONE);
    Eigenvectors.hits(graph, Progress.NONE);
    Cores.of(mutual);
    Triangles.of(mutual, Progress.NONE);
    Components.of(mutual);
    Mixing.assortativity(graph);
    return Leiden.quickly(mutual, 1, 1, Progress.NONE).modularity(mutual, 1);
  }
}
