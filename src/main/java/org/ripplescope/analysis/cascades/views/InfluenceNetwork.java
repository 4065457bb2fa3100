package org.ripplescope.analysis.cascades.views;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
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
    NetworkBuilder network = new NetworkBuilder();
    double[] given = new double[shown.length];
    double[] taken = new double[shown.length];
    for (int pair : pairs) {
      int from = Arrays.binarySearch(shown, all.source(pair));
      int to = Arrays.binarySearch(shown, all.target(pair));
      double weight = all.expected(pair);
      network.edge(from, to, weight, 2 * all.observed(pair) >= weight ? 0 : 1);
      given[from] += weight;
      taken[to] += weight;
    }
    for (int node = 0; node < shown.length; node++) {
      network.user(users, shown[node], given[node], taken[node] == 0 ? 0 : given[node] > 0 ? 1 : 2);
    }
    return network
        .layOut(0, progress.quiet())
        .build(Message.each("diffusion.network", "source", "relay", "sink"), Diffusion.EDGE_STYLES);
  }

  private static Table table(
      CascadeModel model,
      Users users,
      Transmissions all,
      List<ClassRanking> standings,
      int[] pairs) {
    return Table.over("diffusion.edges", pairs)
        .user("source", users, all::source)
        .user("target", users, all::target)
        .measure("rate", pair -> all.rate(pair, standings))
        .count("transmissions", all::expected)
        .count("observed", all::observed)
        .share("probability", pair -> model.linkProbability(all.source(pair), all.target(pair)))
        .unlessEmpty()
        .build("edges", "diffusion.edges", LEAST_EXPECTED);
  }
}
