package org.ripplescope.analysis.recommend.feed;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;

/** Chooses follows to hide. */
public final class Friendships {
  /** From this share of returned follows on, a network is one of friendships listed both ways. */
  private static final double UNDIRECTED = 0.99;

  private Friendships() {}

  /** The follows first seen from {@code cut} on. One without a time is taken to be old. */
  public static BitSet madeFrom(Dataset data, double cut) {
    Follows all = data.follows();
    BitSet late = new BitSet();
    BitSet early = new BitSet();
    for (int i = 0; i < all.time().size(); i++) {
      (all.time().get(i) >= cut ? late : early).set(all.timePair().get(i));
    }
    late.andNot(early);
    return bothWays(data, late);
  }

  /** One of {@code parts} equal, random parts of the follows, or of the friendships. */
  public static BitSet part(Dataset data, int part, int parts, long seed) {
    Follows all = data.follows();
    boolean undirected = undirected(graph(data, _ -> true));
    long[] keys = Numbering.keys(data.users().id());
    return Concealment.marked(
        all.size(),
        row -> {
          long a = keys[all.follower().get(row)];
          long b = keys[all.followee().get(row)];
          long draw = undirected && b < a ? Streams.derive(seed, b, a) : Streams.derive(seed, a, b);
          return Math.floorMod(draw, parts) == part;
        });
  }

  /** The rows and, among friendships, their other halves, which would give them away. */
  public static BitSet bothWays(Dataset data, BitSet rows) {
    if (rows.isEmpty() || !undirected(graph(data, _ -> true))) {
      return rows;
    }
    Follows all = data.follows();
    Graph chosen = graph(data, rows::get);
    return Concealment.marked(
        all.size(),
        row -> rows.get(row) || chosen.find(all.followee().get(row), all.follower().get(row)) >= 0);
  }

  private static Graph graph(Dataset data, IntPredicate chosen) {
    Follows all = data.follows();
    int[] rows = IntStream.range(0, all.size()).filter(chosen).toArray();
    return Graph.of(
        data.users().size(),
        all.follower().select(rows).toArray(),
        all.followee().select(rows).toArray());
  }

  private static boolean undirected(Graph graph) {
    int[] sources = graph.sources();
    long returned =
        IntStream.range(0, sources.length)
            .filter(edge -> graph.find(graph.target(edge), sources[edge]) >= 0)
            .count();
    return returned >= UNDIRECTED * sources.length;
  }
}
