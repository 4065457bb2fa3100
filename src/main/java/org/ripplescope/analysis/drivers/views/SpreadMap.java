package org.ripplescope.analysis.drivers.views;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.spread.SpreadTrace;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A laid-out part of the network, on which reach and single spreads are shown. Immutable. */
public final class SpreadMap {
  /** Each user is tied to at most this many others; more would bury the picture. */
  private static final int TIES = 6;

  /** No further driver shows all their ties once so many have been added. */
  private static final int DRIVER_TIES = 600;

  private static final int DRIVER = 0;
  private static final int REPOSTER = 1;
  private static final int EXPOSED = 2;
  private static final int OTHER = 3;

  private final Graph followers;

  /** The user at each node, in order. */
  private final int[] users;

  private final IdIndex nodes;

  /** The users in their places, with their ties. */
  private final Network map;

  /** Lays out the {@code most} users with the highest priority. */
  SpreadMap(Campaign campaign, double[] priority, int most, Progress progress) {
    followers = campaign.channels().followers();
    users = Arrays.stream(Sorted.top(priority, most)).sorted().toArray();
    NetworkBuilder network = ties(campaign.channels(), progress);
    Arrays.stream(users).forEach(user -> network.user(campaign.users(), user, 0, OTHER));
    map =
        network
            .layOut(0, progress)
            .build(List.of(), List.of(Network.EdgeStyle.solid("drivers.map.tie")));
    nodes = new IdIndex(map.nodes().user());
  }

  /** The row in the dataset of the mapped user with this id. */
  public int userOf(String id) {
    return users[nodes.find(id)];
  }

  /** Each user coloured by what is likely to happen to them. */
  public Figure chances(int[] drivers, Reach reach) {
    IntSet chosen = IntOpenHashSet.of(drivers);
    IntUnaryOperator group =
        user -> {
          if (chosen.contains(user)) {
            return DRIVER;
          }
          return reach.repostChance()[user] >= 0.2
              ? REPOSTER
              : reach.exposureChance()[user] >= 0.5 ? EXPOSED : OTHER;
        };
    Network network =
        withTiesOf(drivers, coloured(group, "may-repost", "likely-exposed", "unlikely"));
    return Figure.of(
        "network", "drivers.figure.network", network, users.length, followers.nodes(), TIES);
  }

  /**
   * Adds the first drivers' ties to all their followers on the map. A driver with many followers is
   * seldom among the likeliest of any, and would look cut off.
   */
  private Network withTiesOf(int[] drivers, Network network) {
    Network.Edges usual = network.edges();
    Set<List<Integer>> added = new LinkedHashSet<>();
    for (int d = 0; d < drivers.length && added.size() < DRIVER_TIES; d++) {
      int from = nodeOf(drivers[d]);
      followers
          .successors(drivers[d])
          .map(this::nodeOf)
          .filter(to -> from >= 0 && to >= 0)
          .forEach(to -> added.add(List.of(from, to)));
    }
    for (int edge = 0; edge < usual.count(); edge++) {
      added.add(List.of(usual.source().get(edge), usual.target().get(edge)));
    }
    NetworkBuilder ties = new NetworkBuilder();
    added.forEach(tie -> ties.edge(tie.getFirst(), tie.getLast(), Double.NaN, 0));
    return network
        .linked(ties.edges(), network.edgeStyles())
        .detailed(Network.Details.NONE.partOf(followers.nodes(), followers.edges()));
  }

  /** One spread up to the end of a round, with the reposts that carried it over the faded ties. */
  public Figure moment(SpreadTrace spread, int round) {
    NetworkBuilder reposts = new NetworkBuilder();
    for (int node = 0; node < users.length; node++) {
      int parent = nodeOf(spread.parent()[users[node]]);
      if (parent >= 0 && spread.repostRound()[users[node]] <= round) {
        reposts.edge(parent, node, 1, 0);
      }
    }
    Network.Edges ties = map.edges();
    for (int edge = 0; edge < ties.count(); edge++) {
      int to = users[ties.target().get(edge)];
      if (spread.repostRound()[to] > round
          || spread.parent()[to] != users[ties.source().get(edge)]) {
        reposts.edge(ties.source().get(edge), ties.target().get(edge), 0.5, 1);
      }
    }
    IntUnaryOperator group =
        user -> {
          if (spread.repostRound()[user] <= round) {
            return spread.repostRound()[user] == 0 ? DRIVER : REPOSTER;
          }
          return spread.exposureRound()[user] <= round ? EXPOSED : OTHER;
        };
    Network network =
        coloured(group, "reposted", "exposed", "unreached")
            .linked(
                reposts.edges(),
                List.of(
                    Network.EdgeStyle.solid("drivers.map.repost"),
                    new Network.EdgeStyle(Network.faint(Message.of("drivers.map.tie")), false)));
    return Figure.of("spread", "drivers.figure.spread", network, round);
  }

  private Network coloured(
      IntUnaryOperator group, String reposters, String exposed, String others) {
    Ints groups = Ints.generate(users.length, node -> group.applyAsInt(users[node]));
    int largest = Arrays.stream(users).map(followers::degree).max().orElse(0);
    // Drivers are drawn largest, so that they are seen and named first.
    Doubles sizes =
        Doubles.generate(
            users.length,
            node -> followers.degree(users[node]) + (groups.get(node) == DRIVER ? largest + 1 : 0));
    List<Message> legend =
        new ArrayList<>(Message.each("drivers.map", "driver", reposters, exposed));
    legend.add(Network.faint(Message.of("drivers.map." + others)));
    return map.with(map.nodes().sized(sizes), map.view()).grouped(groups, legend);
  }

  /** To each user from those on the map whom they are likeliest to repost, or else follow. */
  private NetworkBuilder ties(SpreadNetwork channels, Progress progress) {
    NetworkBuilder ties = new NetworkBuilder();
    for (int node = 0; node < users.length; node++) {
      progress.checkCancelled();
      Graph links =
          channels.sources().degree(users[node]) > 0 ? channels.sources() : channels.followees();
      int start = links.start(users[node]);
      double[] weights = new double[links.degree(users[node])];
      // Equal weights are told apart by a hash; the lowest rows would make false hubs.
      Arrays.setAll(
          weights,
          i ->
              nodeOf(links.target(start + i)) < 0
                  ? Double.NaN
                  : links.weight(start + i) + 1e-18 * HashCommon.murmurHash3(start + i));
      for (int i : Sorted.top(weights, TIES)) {
        ties.edge(nodeOf(links.target(start + i)), node, Double.NaN, 0);
      }
    }
    return ties;
  }

  /** Negative for a user who is not on the map. */
  private int nodeOf(int user) {
    return users.length == followers.nodes() ? user : Arrays.binarySearch(users, user);
  }
}
