package org.ripplescope.analysis.recommend.feed;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Streams;

/** Chooses follows to hide. */
public final class Friendships {
  /** From this share of returned follows on, a network is one of friendships listed both ways. */
  private static final double UNDIRECTED = 0.99;

  private Friendships() {}

  /** The follows first seen from {@code cut} on, with their other halves. */
  public static BitSet madeFrom(Dataset data, double cut) {
    return bothWays(data, data.follows().madeFrom(cut));
  }

  /** One of {@code parts} equal, random parts of the follows, or of the friendships. */
  public static BitSet part(Dataset data, int part, int parts, long seed) {
    Follows all = data.follows();
    boolean undirected = undirected(data);
    long[] keys = Numbering.keys(data.users().id());
    return Bits.where(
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
    if (rows.isEmpty() || !undirected(data)) {
      return rows;
    }
    Follows all = data.follows();
    int[] listed = rows.stream().toArray();
    Graph chosen =
        Graph.of(
            data.users().size(),
            all.follower().select(listed).toArray(),
            all.followee().select(listed).toArray());
    return Bits.where(
        all.size(),
        row -> rows.get(row) || chosen.find(all.followee().get(row), all.follower().get(row)) >= 0);
  }

  private static boolean undirected(Dataset data) {
    Graph graph = data.follows().graph(data.users().size());
    int[] sources = graph.sources();
    long returned =
        IntStream.range(0, sources.length)
            .filter(edge -> graph.find(graph.target(edge), sources[edge]) >= 0)
            .count();
    return returned >= UNDIRECTED * sources.length;
  }
}
