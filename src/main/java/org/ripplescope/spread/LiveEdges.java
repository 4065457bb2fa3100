package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.ripplescope.graph.Graph;

/** The edges that are live anywhere in a batch, drawn for each user when first needed. */
final class LiveEdges {
  /** The worlds of the batch in which an edge that leaves a user is live. */
  interface Draw {
    long live(int user, int edge);
  }

  private final Graph relays;

  /** The range of each user's live edges; -1 until first needed. */
  private final int[] first;

  private final int[] end;
  private Draw draw = (_, _) -> 0;
  private int[] targets = {};
  private long[] worlds = {};
  private int count;

  LiveEdges(Graph relays) {
    this.relays = relays;
    first = new int[relays.nodes()];
    end = new int[relays.nodes()];
  }

  /** Starts a batch. */
  void open(Draw next) {
    draw = next;
    count = 0;
    Arrays.fill(first, -1);
  }

  int first(int user) {
    if (first[user] < 0) {
      drawEdges(user);
    }
    return first[user];
  }

  /** Known once {@link #first} has been asked. */
  int end(int user) {
    return end[user];
  }

  int target(int at) {
    return targets[at];
  }

  long worlds(int at) {
    return worlds[at];
  }

  private void drawEdges(int user) {
    int at = count;
    targets = IntArrays.grow(targets, at + relays.degree(user), at);
    worlds = LongArrays.grow(worlds, at + relays.degree(user), at);
    first[user] = at;
    for (int edge = relays.start(user); edge < relays.end(user); edge++) {
      long live = draw.live(user, edge);
      targets[at] = relays.target(edge);
      worlds[at] = live;
      at += (int) ((live | -live) >>> 63);
    }
    end[user] = at;
    count = at;
  }
}
