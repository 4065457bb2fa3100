package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The inferred network of who passes posts to whom. */
final class InfluenceNetwork {
  private static final double LEAST_EXPECTED = 0.05;
  private static final int DRAWN = 240;
  private static final int HUB_DEGREE = 4;

  private InfluenceNetwork() {}

  static Report of(
      CascadeModel model,
      Users users,
      Transmissions all,
      List<ClassRanking> standings,
      Progress progress) {
    int[] pairs =
        Sorted.descending(
            IntStream.range(0, all.pairs()).filter(pair -> all.expected(pair) >= LEAST_EXPECTED),
            all::expected);
    progress.checkCancelled();
    Table table = table(model, users, all, standings, pairs);
    if (pairs.length == 0) {
      return Report.of(table);
    }
    int[] strongest = Sorted.first(DRAWN, pairs);
    int[] linked = aroundHubs(users, all, strongest);
    // Dozens of lone pairs would crowd out the structure, unless they are all that there is.
    boolean thinned = pairs.length > DRAWN && linked.length >= DRAWN / 4;
    Message caption =
        Message.of(
            thinned ? "diffusion.network.thinned" : "diffusion.network.whole",
            strongest.length,
            HUB_DEGREE,
            Message.of("diffusion.network.caption"));
    Network network = network(users, all, thinned ? linked : strongest, progress);
    return Report.of(
        table, new Figure("influence-network", Message.of("diffusion.network"), caption, network));
  }

  private static int[] aroundHubs(Users users, Transmissions all, int[] pairs) {
    int[] degree = new int[users.size()];
    for (int pair : pairs) {
      degree[all.source(pair)]++;
      degree[all.target(pair)]++;
    }
    return Arrays.stream(pairs)
        .filter(pair -> Math.max(degree[all.source(pair)], degree[all.target(pair)]) >= HUB_DEGREE)
        .toArray();
  }

  private static Network network(Users users, Transmissions all, int[] pairs, Progress progress) {
    int[] shown =
        Arrays.stream(pairs)
            .flatMap(pair -> IntStream.of(all.source(pair), all.target(pair)))
            .distinct()
            .sorted()
            .toArray();
    int[] from = Arrays.stream(pairs).map(p -> Arrays.binarySearch(shown, all.source(p))).toArray();
    int[] to = Arrays.stream(pairs).map(p -> Arrays.binarySearch(shown, all.target(p))).toArray();
    double[] weights = Arrays.stream(pairs).mapToDouble(all::expected).toArray();
    double[] given = new double[shown.length];
    double[] taken = new double[shown.length];
    for (int edge = 0; edge < pairs.length; edge++) {
      given[from[edge]] += weights[edge];
      taken[to[edge]] += weights[edge];
    }
    ForceAtlas2.Positions positions =
        ForceAtlas2.layout(shown.length, from, to, 0, progress.quiet());
    Network.Nodes nodes =
        new Network.Nodes(
            users.id().select(shown),
            users.labels(shown),
            Doubles.of(positions.x()),
            Doubles.of(positions.y()),
            Doubles.of(given),
            Ints.generate(shown.length, node -> taken[node] == 0 ? 0 : given[node] > 0 ? 1 : 2),
            Doubles.missing(shown.length));
    Ints styles =
        Ints.generate(pairs.length, e -> 2 * all.observed(pairs[e]) >= weights[e] ? 0 : 1);
    return new Network(
        nodes,
        new Network.Edges(Ints.of(from), Ints.of(to), Doubles.of(weights), styles),
        List.of(
            Message.of("diffusion.network.source"),
            Message.of("diffusion.network.relay"),
            Message.of("diffusion.network.sink")),
        Diffusion.EDGE_STYLES,
        Message.NONE);
  }

  private static Table table(
      CascadeModel model,
      Users users,
      Transmissions all,
      List<ClassRanking> standings,
      int[] pairs) {
    int count = pairs.length;
    Ints sources = Ints.generate(count, i -> all.source(pairs[i]));
    Ints targets = Ints.generate(count, i -> all.target(pairs[i]));
    Column.Role user = Column.Role.USER;
    List<Column> columns =
        new ArrayList<>(
            List.of(
                new Column.Text(
                    "source", Message.of("diffusion.edges.source"), user, users.id(), sources),
                new Column.Text(
                    "target", Message.of("diffusion.edges.target"), user, users.id(), targets),
                Column.reals(
                    "rate",
                    Message.of("diffusion.edges.rate"),
                    Doubles.generate(count, i -> all.rate(pairs[i], standings))),
                Column.reals(
                    "transmissions",
                    Message.of("diffusion.edges.transmissions"),
                    Doubles.generate(count, i -> all.expected(pairs[i]))),
                Column.wholes(
                    "observed",
                    Message.of("diffusion.edges.observed"),
                    Ints.generate(count, i -> all.observed(pairs[i])))));
    Doubles sure =
        Doubles.generate(count, i -> model.linkProbability(sources.get(i), targets.get(i)));
    if (sure.anyPresent()) {
      columns.add(Column.reals("probability", Message.of("diffusion.edges.probability"), sure));
    }
    Message caption = Message.of("diffusion.edges.caption", LEAST_EXPECTED);
    return new Table("edges", Message.of("diffusion.edges"), caption, columns);
  }
}
