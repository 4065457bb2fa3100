package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The users whom the seeds reach in one world, with the live ties among them. Node 0 is all seeds.
 */
final class ReachedGraph {
  private final int[] users;
  private final int[] first;
  private final int[] targets;

  /** How many each node dominates, itself included; 0 once it is no longer reached. */
  private int[] saved;

  /** {@code places} is scratch space of zeros, one for each user. */
  ReachedGraph(LiveEdges live, long world, int[] seeds, int[] places) {
    IntArrayList nodes = IntArrayList.of(-1);
    IntArrayList starts = IntArrayList.of(0);
    IntArrayList ends = new IntArrayList();
    Arrays.stream(seeds).forEach(seed -> places[seed] = -1);
    for (int node = 0; node < nodes.size(); node++) {
      for (int i = 0; i < (node == 0 ? seeds.length : 1); i++) {
        int user = node == 0 ? seeds[i] : nodes.getInt(node);
        for (int at = live.first(user), end = live.end(user); at < end; at++) {
          int next = live.target(at);
          if ((live.worlds(at) & world) != 0 && places[next] >= 0) {
            if (places[next] == 0) {
              places[next] = nodes.size();
              nodes.add(next);
            }
            ends.add(places[next]);
          }
        }
      }
      starts.add(ends.size());
    }
    users = nodes.toIntArray();
    first = starts.toIntArray();
    targets = ends.toIntArray();
    saved = new int[users.length];
    Arrays.stream(seeds).forEach(seed -> places[seed] = 0);
    Arrays.stream(users, 1, users.length).forEach(user -> places[user] = 0);
  }

  int entries() {
    return users.length + targets.length;
  }

  boolean reaches(int user) {
    for (int node = 1; node < users.length; node++) {
      if (users[node] == user) {
        return saved[node] > 0;
      }
    }
    return false;
  }

  /** Takes this world's old savings out of the totals, and puts the new ones in. */
  void replace(int[] latest, long[] totals) {
    for (int node = 1; node < users.length; node++) {
      totals[users[node]] += latest[node] - saved[node];
    }
    saved = latest;
  }

  /**
   * How many each node dominates once some users are removed. A breadth-first tree is bent upward
   * until no tie bypasses a parent, as in Cooper, Harvey and Kennedy (2001).
   */
  int[] dominated(BitSet removed) {
    int[] order = new int[users.length];
    int[] rank = new int[users.length];
    int[] parent = new int[users.length];
    int count = 1;
    boolean bypassed = false;
    for (int head = 0; head < count; head++) {
      for (int at = first[order[head]]; at < first[order[head] + 1]; at++) {
        int next = targets[at];
        if (rank[next] > 0) {
          bypassed = true;
        } else if (!removed.get(users[next])) {
          rank[next] = count;
          parent[count] = head;
          order[count++] = next;
        }
      }
    }
    while (bypassed) {
      bypassed = false;
      for (int from = 0; from < count; from++) {
        for (int at = first[order[from]]; at < first[order[from] + 1]; at++) {
          int to = rank[targets[at]];
          int above = parent[to] == 0 ? 0 : commonAncestor(parent, from, parent[to]);
          bypassed |= above != parent[to];
          parent[to] = above;
        }
      }
    }
    int[] sizes = new int[users.length];
    for (int place = count - 1; place > 0; place--) {
      sizes[order[place]]++;
      sizes[order[parent[place]]] += sizes[order[place]];
    }
    return sizes;
  }

  private static int commonAncestor(int[] parent, int one, int other) {
    int a = one;
    int b = other;
    while (a != b) {
      if (a > b) {
        a = parent[a];
      } else {
        b = parent[b];
      }
    }
    return a;
  }
}
