package org.ripplescope.data;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.CombinationSampler;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;

/** Ways to derive a smaller dataset. Rows without a time are not touched by the filters on time. */
public final class Filters {
  private Filters() {}

  /**
   * Keeps what happens from {@code from} up to, but not including, {@code to}. An earlier post
   * stays if it is acted on within the window.
   */
  public static Dataset window(Dataset data, double from, double to) {
    DoublePredicate outside = time -> time < from || time >= to;
    Subset subset = new Subset(data);
    Interactions acts = data.interactions();
    mark(subset.droppedInteractions, acts.size(), row -> outside.test(acts.time().get(row)));
    BitSet actedOn =
        Subset.marked(
            acts.post()
                .select(
                    IntStream.range(0, acts.size())
                        .filter(row -> !subset.droppedInteractions.get(row))
                        .toArray()));
    Posts posts = data.posts();
    mark(
        subset.droppedPosts,
        posts.size(),
        p -> !actedOn.get(p) && (p >= posts.recorded() || outside.test(posts.time().get(p))));
    Follows follows = data.follows();
    subset.droppedFollows.or(Subset.marked(follows.timePair()));
    for (int t = 0; t < follows.time().size(); t++) {
      if (outside.test(follows.time().get(t))) {
        subset.droppedFollowTimes.set(t);
      } else {
        subset.droppedFollows.clear(follows.timePair().get(t));
      }
    }
    return subset.build();
  }

  /** Ends each cascade at its first pause longer than {@code gap}, and drops all that follows. */
  public static Dataset cutAtGap(Dataset data, double gap) {
    double[] cut = new double[data.posts().size()];
    Arrays.fill(cut, Double.POSITIVE_INFINITY);
    Cascades cascades = Cascades.of(data);
    for (int c = 0; c < cascades.count(); c++) {
      int last = cascades.start(c);
      while (last + 1 < cascades.end(c) && cascades.time(last + 1) - cascades.time(last) <= gap) {
        last++;
      }
      cut[cascades.post(c)] = cascades.time(last) + gap;
    }
    Subset subset = new Subset(data);
    Interactions acts = data.interactions();
    mark(
        subset.droppedInteractions,
        acts.size(),
        row -> acts.post().has(row) && acts.time().get(row) > cut[acts.post().get(row)]);
    return subset.build();
  }

  /** Keeps the users with at least this many interactions, made and received together. */
  public static Dataset minActivity(Dataset data, int least) {
    double[] activity = new double[data.users().size()];
    Interactions acts = data.interactions();
    for (int row = 0; row < acts.size(); row++) {
      double count = acts.acts(row);
      activity[acts.user().get(row)] += count;
      int receiver = data.receiver(row);
      if (receiver != Ints.MISSING && receiver != acts.user().get(row)) {
        activity[receiver] += count;
      }
    }
    Subset subset = new Subset(data);
    mark(subset.droppedUsers, activity.length, user -> activity[user] < least);
    return subset.build();
  }

  /** Keeps the posts whose cascade has at least this many users, the author included. */
  public static Dataset minCascadeSize(Dataset data, int least) {
    Subset subset = new Subset(data);
    subset.droppedPosts.set(0, data.posts().size());
    Cascades cascades = Cascades.of(data);
    for (int c = 0; c < cascades.count(); c++) {
      subset.droppedPosts.set(cascades.post(c), cascades.size(c) < least);
    }
    return subset.build();
  }

  /**
   * Keeps the largest set of users who each have at least {@code k} neighbours in it. Follows and
   * interactions in either direction make neighbours.
   */
  public static Dataset core(Dataset data, int k) {
    Interactions acts = data.interactions();
    Follows follows = data.follows();
    int users = data.users().size();
    int[] addressed =
        IntStream.range(0, acts.size()).filter(row -> data.receiver(row) != Ints.MISSING).toArray();
    Graph arcs =
        Graph.of(users, follows.follower().toArray(), follows.followee().toArray())
            .plus(
                Graph.of(
                    users,
                    acts.user().select(addressed).toArray(),
                    Arrays.stream(addressed).map(data::receiver).toArray()));
    Graph neighbours = arcs.plus(arcs.transpose());
    int[] degree = IntStream.range(0, users).map(neighbours::degree).toArray();
    Subset subset = new Subset(data);
    mark(subset.droppedUsers, users, user -> degree[user] < k);
    IntArrayList peeled = IntArrayList.toList(subset.droppedUsers.stream());
    while (!peeled.isEmpty()) {
      int user = peeled.popInt();
      for (int edge = neighbours.start(user); edge < neighbours.end(user); edge++) {
        int neighbour = neighbours.target(edge);
        if (--degree[neighbour] == k - 1) {
          subset.droppedUsers.set(neighbour);
          peeled.push(neighbour);
        }
      }
    }
    return subset.build();
  }

  /**
   * Keeps a random share of the posts with their whole cascades, or of the users where there are no
   * posts.
   */
  public static Dataset sample(Dataset data, double share, long seed) {
    Subset subset = new Subset(data);
    boolean byPost = data.posts().size() > 0;
    int size = byPost ? data.posts().size() : data.users().size();
    int dropped = size - (int) Math.round(share * size);
    if (dropped > 0) {
      Arrays.stream(new CombinationSampler(Streams.of(seed), size, dropped).sample())
          .forEach((byPost ? subset.droppedPosts : subset.droppedUsers)::set);
    }
    return subset.build();
  }

  /** Keeps these posts with their whole cascades. */
  public static Dataset posts(Dataset data, int[] rows) {
    Subset subset = new Subset(data);
    dropOthers(subset.droppedPosts, data.posts().size(), IntStream.of(rows));
    Ints post = data.interactions().post();
    mark(subset.droppedInteractions, post.size(), row -> !post.has(row));
    return subset.build();
  }

  /**
   * Keeps the posts written from {@code from} up to {@code to}. One without a time counts from its
   * first act.
   */
  public static Dataset postsWritten(Dataset data, double from, double to) {
    double[] written = data.posts().time().toArray();
    Interactions acts = data.interactions();
    for (int row = 0; row < acts.size(); row++) {
      int post = acts.post().get(row);
      if (post != Ints.MISSING
          && !data.posts().time().has(post)
          && acts.time().has(row)
          && !(written[post] <= acts.time().get(row))) {
        written[post] = acts.time().get(row);
      }
    }
    return posts(
        data,
        IntStream.range(0, written.length)
            .filter(p -> written[p] >= from && written[p] < to)
            .toArray());
  }

  /** Keeps these users, what they did, and the ties among them. */
  public static Dataset users(Dataset data, int[] rows) {
    Subset subset = new Subset(data);
    dropOthers(subset.droppedUsers, data.users().size(), IntStream.of(rows));
    IntStream.of(rows).forEach(subset.keptUsers::set);
    return subset.build();
  }

  /** Keeps these interactions and the posts that they are on. */
  public static Dataset interactions(Dataset data, int[] rows) {
    Subset subset = new Subset(data);
    dropOthers(subset.droppedInteractions, data.interactions().size(), IntStream.of(rows));
    dropOthers(
        subset.droppedPosts, data.posts().size(), data.interactions().post().select(rows).stream());
    return subset.build();
  }

  /** Keeps these of the {@link Follows#sightings}, and all other tables. */
  public static Dataset follows(Dataset data, int[] rows) {
    Subset subset = new Subset(data);
    Follows.Sightings all = data.follows().sightings();
    dropOthers(
        subset.droppedFollows,
        data.follows().size(),
        IntStream.of(rows).map(row -> all.pairs()[row]));
    dropOthers(
        subset.droppedFollowTimes, data.follows().time().size(), all.times().select(rows).stream());
    return subset.build();
  }

  private static void dropOthers(BitSet dropped, int size, IntStream kept) {
    dropped.set(0, size);
    kept.filter(row -> row != Ints.MISSING).forEach(dropped::clear);
  }

  /** The data as if these users had never been there: their posts go too. */
  public static Dataset withoutUsers(Dataset data, BitSet users) {
    Subset subset = new Subset(data);
    subset.droppedUsers.or(users);
    Ints authors = data.posts().user();
    for (int post = 0; post < authors.size(); post++) {
      subset.droppedPosts.set(post, authors.has(post) && users.get(authors.get(post)));
    }
    return subset.build();
  }

  private static void mark(BitSet set, int size, IntPredicate test) {
    IntStream.range(0, size).filter(test).forEach(set::set);
  }
}
