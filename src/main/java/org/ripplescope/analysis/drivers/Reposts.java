package org.ripplescope.analysis.drivers;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Buckets;
import org.ripplescope.task.Progress;

/**
 * Who has reposted whom how often, and how much each user has posted.
 *
 * @param counts edges from each user to those whom they reposted, weighted by the number of posts
 * @param posts each user's posts and reposts
 * @param totalsKnown false where the data has only a count for each pair, and no posts
 * @param comments whether comments stand in, since the data has no reposts
 */
public record Reposts(Graph counts, double[] posts, boolean totalsKnown, boolean comments) {
  /**
   * Counts each user once on a post. A repost without a known parent is credited to the followee
   * who last had the post, or else to its author.
   */
  static Reposts of(Dataset data, Graph followees, Progress progress) {
    int[] reposts = rowsOf(data.interactions(), Kind.REPOST);
    int[] rows = reposts.length > 0 ? reposts : rowsOf(data.interactions(), Kind.COMMENT);
    Ledger ledger = progress.after(new Ledger(data, followees));
    Ints post = data.interactions().post();
    Doubles time = data.interactions().time();
    // Rows without a post come first.
    int groups = data.posts().size() + 1;
    Buckets byPost = new Buckets(groups, rows.length, i -> post.get(rows[i]) + 1, i -> rows[i]);
    IntComparator byTime = (a, b) -> Double.compare(time.get(a), time.get(b));
    for (int group = 0; group < groups; group++) {
      if (byPost.size(group) > 0) {
        int[] own = byPost.of(group);
        IntArrays.mergeSort(own, byTime);
        for (int row : own) {
          progress.checkCancelled();
          ledger.enter(row);
        }
      }
    }
    Graph counts =
        Graph.weighted(
            data.users().size(),
            ledger.reposters.toIntArray(),
            ledger.parents.toIntArray(),
            ledger.times.toDoubleArray());
    boolean totalsKnown =
        data.posts().user().anyPresent() || Arrays.stream(rows).anyMatch(post::has);
    return new Reposts(counts, ledger.posts, totalsKnown, reposts.length == 0 && rows.length > 0);
  }

  /** How many posts of its target an edge could have reposted. */
  public double chances(int edge) {
    return Math.max(counts.weight(edge), posts[counts.target(edge)]);
  }

  private static int[] rowsOf(Interactions acts, Kind kind) {
    return IntStream.range(0, acts.size())
        .filter(row -> Kind.of(acts.kind().get(row)) == kind)
        .toArray();
  }

  /** Takes the rows post by post, in time order. */
  private static final class Ledger {
    final IntArrayList reposters = new IntArrayList();
    final IntArrayList parents = new IntArrayList();
    final DoubleArrayList times = new DoubleArrayList();
    final double[] posts;
    private final Dataset data;
    private final Graph followees;

    /** When each user last took up a post, on a clock that ticks for each who does. */
    private final int[] joined;

    /** The post on which each user's last entered row was, plus one. */
    private final int[] entered;

    private int clock;
    private int post = Ints.MISSING;
    private int opened;
    private int root = Ints.MISSING;

    Ledger(Dataset data, Graph followees) {
      this.data = data;
      this.followees = followees;
      posts = new double[data.users().size()];
      joined = new int[posts.length];
      entered = new int[posts.length];
      data.posts().user().stream().filter(user -> user != Ints.MISSING).forEach(u -> posts[u]++);
    }

    void enter(int row) {
      Interactions acts = data.interactions();
      int user = acts.user().get(row);
      int parent = acts.parentUser().get(row);
      if (!acts.post().has(row)) {
        double count = acts.acts(row);
        if (count > 0) {
          posts[user] += count;
          credit(user, parent, count);
        }
        return;
      }
      if (acts.post().get(row) != post) {
        open(acts.post().get(row));
      }
      if (entered[user] == post + 1) {
        return;
      }
      entered[user] = post + 1;
      if (parent != Ints.MISSING) {
        join(parent);
      } else {
        parent = acts.time().has(row) ? latestFollowee(user) : root;
      }
      credit(user, parent, 1);
      join(user);
      if (root == Ints.MISSING && acts.time().has(row)) {
        root = parent == Ints.MISSING ? user : parent;
      }
    }

    private void open(int next) {
      post = next;
      opened = clock;
      root = data.posts().user().get(post);
      if (root != Ints.MISSING) {
        joined[root] = ++clock;
        entered[root] = post + 1;
      }
    }

    private void join(int user) {
      if (joined[user] <= opened) {
        joined[user] = ++clock;
        posts[user]++;
      }
    }

    private int latestFollowee(int user) {
      int latest = root;
      int when = opened;
      for (int edge = followees.start(user); edge < followees.end(user); edge++) {
        if (joined[followees.target(edge)] > when) {
          latest = followees.target(edge);
          when = joined[latest];
        }
      }
      return latest;
    }

    private void credit(int user, int parent, double count) {
      if (parent != Ints.MISSING) {
        reposters.add(user);
        parents.add(parent);
        times.add(count);
      }
    }
  }
}
