package org.ripplescope.study.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Betweenness;
import org.ripplescope.graph.Cores;
import org.ripplescope.graph.Distances;
import org.ripplescope.graph.Eigenvectors;
import org.ripplescope.graph.Estimates;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.Leiden;
import org.ripplescope.graph.PageRank;
import org.ripplescope.graph.Triangles;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** All that is measured of each node. */
record Measures(
    Ties ties,
    double[] pageRank,
    Estimates betweenness,
    Distances distances,
    double[] eigenvector,
    Eigenvectors.Hits hits,
    int[] core,
    Triangles triangles,
    Leiden communities) {

  private static final String HELP = "network.column";

  /** Half the width of a 95% interval, in standard errors. */
  private static final double MARGIN = 1.96;

  /** The measures that follow no paths. */
  private record Local(
      double[] pageRank,
      double[] eigenvector,
      Eigenvectors.Hits hits,
      int[] core,
      Triangles triangles) {}

  static Measures of(Ties ties, Options options, long seed, Progress progress) {
    Graph graph = counted(ties, options);
    Graph mutual = ties.undirected();
    double budget = NetworkOptions.budget(options, graph);
    progress.stage(Message.of("network.stage.paths"));
    Estimates betweenness =
        Betweenness.of(graph, budget, Streams.derive(seed, 0), progress.slice(0, 0.5));
    Distances distances =
        Distances.of(
            graph,
            mutual,
            NetworkOptions.distanceBudget(options),
            Streams.derive(seed, 1),
            progress.slice(0.5, 0.6));
    progress.stage(Message.of("network.stage.communities"));
    Progress beside = progress.quiet();
    return Parallel.both(
        () ->
            Leiden.of(
                forCommunities(ties, options),
                options.get(NetworkOptions.RESOLUTION),
                options.get(NetworkOptions.RESTARTS),
                Streams.derive(seed, 2),
                progress.slice(0.6, 1)),
        () ->
            new Local(
                PageRank.of(graph, beside),
                Eigenvectors.centrality(graph, beside),
                Eigenvectors.hits(graph, beside),
                Cores.of(mutual),
                Triangles.of(mutual, beside)),
        (communities, local) ->
            new Measures(
                ties,
                local.pageRank(),
                options.get(NetworkOptions.UNDIRECTED) ? betweenness.times(0.5) : betweenness,
                distances,
                local.eigenvector(),
                local.hits(),
                local.core(),
                local.triangles(),
                communities));
  }

  /** The ties with their weights, if those are to count. */
  static Graph counted(Ties ties, Options options) {
    return options.get(NetworkOptions.WEIGHTED) ? ties.graph() : ties.graph().unweighted();
  }

  static Graph forCommunities(Ties ties, Options options) {
    return options.get(NetworkOptions.WEIGHTED) ? ties.graph().symmetric() : ties.undirected();
  }

  /** A row for each node, in their order. */
  Table table() {
    Graph graph = ties.graph();
    Graph arrivals = graph.transpose();
    Estimates closeness = distances.closeness();
    int[] community = communities.best().of();
    TableBuilder<Integer> table =
        degrees(ties, arrivals)
            .numbers("pagerank", Role.MEASURE, Doubles.of(pageRank))
            .numbers("betweenness", Role.MEASURE, Doubles.of(betweenness.value()))
            .numbers("closeness", Role.MEASURE, Doubles.of(closeness.value()))
            .numbers("eigenvector", Role.MEASURE, Doubles.of(eigenvector))
            .count("core", node -> core[node])
            .share("clustering", triangles::clustering)
            .numbers("community", Role.ID, Doubles.generate(ties.size(), n -> community[n] + 1))
            .names(ties.data().users())
            .count("degree", ties.undirected()::degree)
            .numbers("hub", Role.MEASURE, Doubles.of(hits.hub()))
            .numbers("authority", Role.MEASURE, Doubles.of(hits.authority()));
    if (ties.hasWeights()) {
      table.measure("in_strength", arrivals::strength).measure("out_strength", graph::strength);
    }
    if (!betweenness.isExact()) {
      table.measure("betweenness_error", node -> MARGIN * betweenness.error()[node]);
    }
    if (!closeness.isExact()) {
      table.measure("closeness_error", node -> MARGIN * closeness.error()[node]);
    }
    return table.build(NetworkStudy.NODES, "network.nodes", ties.meaning());
  }

  /** The start of that table, which takes no time. */
  static TableBuilder<Integer> degrees(Ties ties, Graph arrivals) {
    return Table.over(HELP, ties.size())
        .user("user", ties.data().users(), node -> ties.users()[node])
        .count("in_degree", arrivals::degree)
        .count("out_degree", ties.graph()::degree);
  }

  /** What the reader should know of these numbers. */
  List<Message> notes() {
    List<Message> notes = new ArrayList<>();
    sampled("network.note.sampled-betweenness", betweenness).ifPresent(notes::add);
    sampled("network.note.sampled-closeness", distances.closeness()).ifPresent(notes::add);
    if (Double.isNaN(eigenvector[0])) {
      notes.add(Message.of("network.note.no-eigenvector"));
    }
    if (Double.isNaN(hits.hub()[0])) {
      notes.add(Message.of("network.note.no-hits"));
    }
    return notes;
  }

  /** Gives the median error of the hundred highest values, as a share of each. */
  private static Optional<Message> sampled(String key, Estimates estimates) {
    if (estimates.isExact()) {
      return Optional.empty();
    }
    double[] errors =
        Arrays.stream(Sorted.top(estimates.value(), 100))
            .filter(node -> estimates.value()[node] > 0)
            .mapToDouble(node -> MARGIN * estimates.error()[node] / estimates.value()[node])
            .toArray();
    return Optional.of(Message.of(key, estimates.sampled(), StatUtils.percentile(errors, 50)));
  }
}
