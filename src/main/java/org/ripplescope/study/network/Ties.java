package org.ripplescope.study.network;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.Graph;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Terms;

/**
 * One kind of tie of a dataset as a graph. Its nodes are numbered in the order of their ids, so no
 * result depends on the order of the rows.
 *
 * @param users the row in the dataset of each node
 * @param nodes the node of each user, or -1
 * @param graph with each tie's weight: the sum over its rows
 * @param undirected the graph with an edge of weight 1 each way
 */
public record Ties(
    Dataset data, TieKind kind, int[] users, int[] nodes, Graph graph, Graph undirected) {

  /**
   * The users with such a tie, and in a dataset that is only a network all users.
   *
   * @param bothWays whether a tie is to run in both directions
   */
  public static Ties of(Dataset data, TieKind kind, boolean bothWays) {
    int[] rows = kind.rows(data).toArray();
    if (rows.length == 0) {
      throw InputException.of("network.no-ties", Terms.word(Names.of(kind)));
    }
    int[] source = new int[rows.length];
    int[] target = new int[rows.length];
    double[] weight = new double[rows.length];
    boolean[] member = new boolean[data.users().size()];
    Arrays.fill(member, data.interactions().size() + data.posts().size() == 0);
    for (int i = 0; i < rows.length; i++) {
      source[i] = kind.source(data, rows[i]);
      target[i] = kind.target(data, rows[i]);
      weight[i] = kind.weight(data, rows[i]);
      member[source[i]] = true;
      member[target[i]] = true;
    }
    int[] users = IntStream.range(0, member.length).filter(user -> member[user]).toArray();
    sortByIds(users, data.users().id());
    int[] nodes = Ints.missing(member.length).toArray();
    for (int node = 0; node < users.length; node++) {
      nodes[users[node]] = node;
    }
    Arrays.setAll(source, i -> nodes[source[i]]);
    Arrays.setAll(target, i -> nodes[target[i]]);
    Graph graph = Graph.weighted(users.length, source, target, weight);
    return new Ties(
        data, kind, users, nodes, bothWays ? graph.symmetric() : graph, graph.undirected());
  }

  public int size() {
    return users.length;
  }

  /** Whether every tie has one that leads back. */
  boolean mutual() {
    return graph.edges() == undirected.edges();
  }

  /** How many ties there are; where all are mutual, a pair of users has one. */
  int count() {
    return graph.edges() / (mutual() ? 2 : 1);
  }

  /** As in "A tie runs from a follower to whom they follow". */
  Message meaning() {
    return Message.of(mutual() ? "network.kind.mutual" : "network.kind." + Names.of(kind));
  }

  boolean hasWeights() {
    return IntStream.range(0, graph.edges()).anyMatch(edge -> graph.weight(edge) != 1);
  }

  String label(int node) {
    return data.users().label(users[node]);
  }

  /** The nodes of some users, as people type or paste them. */
  int[] find(String list) {
    int[] rows = UserList.parse(list, data.users());
    for (int row : rows) {
      if (nodes[row] < 0) {
        throw InputException.of("network.no-user", data.users().label(row));
      }
    }
    return Arrays.stream(rows).map(row -> nodes[row]).toArray();
  }

  /** When each edge was first seen, or either of a mutual pair; NaN where that is not known. */
  double[] times() {
    Doubles times = kind.times(data);
    double[] first = Doubles.missing(graph.edges()).toArray();
    for (int row : times.anyPresent() ? kind.rows(data).toArray() : new int[0]) {
      int source = nodes[kind.source(data, row)];
      int target = nodes[kind.target(data, row)];
      int edge = graph.find(source, target);
      first[edge] = earlier(first[edge], times.get(row));
      if (mutual()) {
        first[graph.find(target, source)] = first[edge];
      }
    }
    return first;
  }

  /** The earlier of two times, of which either may be missing. */
  static double earlier(double one, double other) {
    return Double.isNaN(one) || other < one ? other : one;
  }

  /** Shorter ids first, which puts numbers in their order. */
  private static void sortByIds(int[] users, Texts ids) {
    Texts.Packed packed = ids.pack();
    int[] starts = new int[ids.size() + 1];
    Arrays.fill(starts, 1, starts.length, packed.utf8().length);
    System.arraycopy(packed.ends(), 0, starts, 1, packed.ends().length);
    IntArrays.mergeSort(
        users,
        (a, b) -> {
          int longer = (starts[a + 1] - starts[a]) - (starts[b + 1] - starts[b]);
          return longer != 0
              ? longer
              : Arrays.compareUnsigned(
                  packed.utf8(), starts[a], starts[a + 1], packed.utf8(), starts[b], starts[b + 1]);
        });
  }
}
