package org.ripplescope.analysis.drivers.views;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.spread.SpreadTrace;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A laid-out part of the network, on which reach and single spreads are shown. Immutable. */
public final class SpreadMap {
  /** Each user is tied to at most this many others; more would bury the picture. */
  private static final int TIES = 6;

  private static final int DRIVER = 0;
  private static final int REPOSTER = 1;
  private static final int EXPOSED = 2;
  private static final int OTHER = 3;

  private final Graph followers;

  /** The user at each node, in order. */
  private final int[] users;

  private final Texts ids;
  private final IdIndex nodes;
  private final Texts labels;
  private final Doubles x;
  private final Doubles y;
  private final Network.Edges ties;

  /** Lays out the {@code most} users with the highest priority. */
  SpreadMap(Campaign campaign, double[] priority, int most, Progress progress) {
    followers = campaign.channels().followers();
    users = Arrays.stream(Sorted.top(priority, most)).sorted().toArray();
    ids = campaign.users().id().select(users);
    nodes = new IdIndex(ids);
    labels = campaign.users().labels(users);
    ties = ties(campaign.channels(), progress);
    ForceAtlas2.Positions positions =
        ForceAtlas2.layout(
            users.length, ties.source().toArray(), ties.target().toArray(), 0, progress);
    x = Doubles.of(positions.x());
    y = Doubles.of(positions.y());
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
        network(
            group,
            ties,
            Message.of("drivers.map.may-repost"),
            Message.of("drivers.map.likely-exposed"),
            Message.of("drivers.map.unlikely"),
            Message.of("drivers.map.tie"));
    return DriverColumns.figure("network", network, users.length, followers.nodes(), TIES);
  }

  /** One spread up to the end of a round, with the reposts that carried it. */
  public Figure moment(SpreadTrace spread, int round) {
    IntArrayList from = new IntArrayList();
    IntArrayList to = new IntArrayList();
    for (int node = 0; node < users.length; node++) {
      int parent = nodeOf(spread.parent()[users[node]]);
      if (parent >= 0 && spread.repostRound()[users[node]] <= round) {
        from.add(parent);
        to.add(node);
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
        network(
            group,
            edges(from, to),
            Message.of("drivers.map.reposted"),
            Message.of("drivers.map.exposed"),
            Message.of("drivers.map.unreached"),
            Message.of("drivers.map.repost"));
    return DriverColumns.figure("spread", network, round);
  }

  private Network network(
      IntUnaryOperator group,
      Network.Edges edges,
      Message reposters,
      Message exposed,
      Message others,
      Message edge) {
    Ints groups = Ints.generate(users.length, node -> group.applyAsInt(users[node]));
    int largest = Arrays.stream(users).map(followers::degree).max().orElse(0);
    // Drivers are drawn largest, so that they are seen and named first.
    Doubles sizes =
        Doubles.generate(
            users.length,
            node -> followers.degree(users[node]) + (groups.get(node) == DRIVER ? largest + 1 : 0));
    return new Network(
        new Network.Nodes(ids, labels, x, y, sizes, groups, Doubles.missing(users.length)),
        edges,
        List.of(Message.of("drivers.map.driver"), reposters, exposed, Network.faint(others)),
        List.of(new Network.EdgeStyle(edge, false)),
        Message.NONE);
  }

  /** To each user from those on the map whom they are likeliest to repost, or else follow. */
  private Network.Edges ties(SpreadNetwork channels, Progress progress) {

    IntArrayList from = new IntArrayList();
    IntArrayList to = new IntArrayList();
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
        from.add(nodeOf(links.target(start + i)));
        to.add(node);
      }
    }
    return edges(from, to);
  }

  /** Negative for a user who is not on the map. */
  private int nodeOf(int user) {
    return users.length == followers.nodes() ? user : Arrays.binarySearch(users, user);
  }

  private static Network.Edges edges(IntArrayList from, IntArrayList to) {
    return new Network.Edges(
        Ints.of(from.toIntArray()),
        Ints.of(to.toIntArray()),
        Doubles.missing(from.size()),
        Ints.of(new int[from.size()]));
  }
}
