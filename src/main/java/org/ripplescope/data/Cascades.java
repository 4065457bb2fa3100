package org.ripplescope.data;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A dataset seen as cascades. A cascade is a post's author (else its first event), then those who
 * repost or comment on it, each once, in time order with ties in file order (but a parent before
 * its child). Likes and events without a time are left out.
 *
 * <p>Events are numbered across all cascades: those of cascade c run from {@code start(c)} up to
 * {@code end(c)}.
 */
public final class Cascades {
  private final int[] post;
  private final int[] start;
  private final int[] user;
  private final double[] time;
  private final int[] parent;

  private Cascades(int[] post, int[] start, int[] user, double[] time, int[] parent) {
    this.post = post;
    this.start = start;
    this.user = user;
    this.time = time;
    this.parent = parent;
  }

  /** Cascades from their stored arrays, which it takes over; cascade c is post c. */
  public static Cascades unpack(int[] start, int[] user, double[] time, int[] parent) {
    return new Cascades(IntStream.range(0, start.length - 1).toArray(), start, user, time, parent);
  }

  /** One cascade for each post that has a timed event or a timed author, in post order. */
  public static Cascades of(Dataset dataset) {
    Posts posts = dataset.posts();
    Interactions acts = dataset.interactions();
    int[] first = new int[posts.size() + 1];
    int[] rows = rowsByPost(acts, first);
    // Left to make its own, the sort would copy all earlier rows for every post.
    int[] support = rows.clone();
    Builder builder = new Builder(dataset.users().size(), posts.size(), rows.length);
    for (int p = 0; p < posts.size(); p++) {
      IntArrays.mergeSort(
          rows,
          first[p],
          first[p + 1],
          (a, b) -> Double.compare(acts.time().get(a), acts.time().get(b)),
          support);
      double earliest = first[p] < first[p + 1] ? acts.time().get(rows[first[p]]) : Double.NaN;
      // The author leads even where the post has no time, or a later one than a repost.
      double posted = posts.time().get(p);
      double rootTime = Double.isNaN(posted) || earliest < posted ? earliest : posted;
      if (posts.user().has(p) && !Double.isNaN(rootTime)) {
        builder.add(posts.user().get(p), rootTime, Ints.MISSING);
      }
      int from = first[p];
      for (int to = from + 1; to <= first[p + 1]; to++) {
        if (to == first[p + 1] || acts.time().get(rows[to]) > acts.time().get(rows[from])) {
          builder.addTied(acts, rows, from, to);
          from = to;
        }
      }
      builder.close(p);
    }
    return builder.build();
  }

  /**
   * By post, the sentiment of its cascade: the post's own, else that of the event that stands for
   * it, as in a single table of events. A later event, or a comment, only reacts to the post.
   */
  public static Ints sentiments(Dataset dataset) {
    Posts posts = dataset.posts();
    Interactions acts = dataset.interactions();
    if (!acts.sentiment().anyPresent()) {
      return posts.sentiment();
    }
    int[] earliest = Ints.missing(posts.size()).toArray();
    for (int row = 0; row < acts.size(); row++) {
      int post = acts.post().get(row);
      if (spreads(acts, row)
          && (earliest[post] == Ints.MISSING
              || acts.time().get(row) < acts.time().get(earliest[post]))) {
        earliest[post] = row;
      }
    }
    return Ints.generate(
        posts.size(),
        p -> {
          int row = earliest[p];
          boolean standsIn =
              !posts.sentiment().has(p)
                  && row != Ints.MISSING
                  && Kind.of(acts.kind().get(row)) != Kind.COMMENT
                  && (!posts.user().has(p) || posts.user().get(p) == acts.user().get(row));
          return standsIn ? acts.sentiment().get(row) : posts.sentiment().get(p);
        });
  }

  /** Counting sort of the usable rows; fills {@code first} with where each post's rows begin. */
  private static int[] rowsByPost(Interactions acts, int[] first) {
    for (int row = 0; row < acts.size(); row++) {
      if (spreads(acts, row)) {
        first[acts.post().get(row) + 1]++;
      }
    }
    Arrays.parallelPrefix(first, Integer::sum);
    int[] next = first.clone();
    int[] rows = new int[first[first.length - 1]];
    for (int row = 0; row < acts.size(); row++) {
      if (spreads(acts, row)) {
        rows[next[acts.post().get(row)]++] = row;
      }
    }
    return rows;
  }

  private static boolean spreads(Interactions acts, int row) {
    return acts.post().has(row)
        && acts.time().has(row)
        && Kind.of(acts.kind().get(row)) != Kind.LIKE;
  }

  /** The given cascades, in the given order. */
  public Cascades select(int[] cascades) {
    return heads(cascades, Arrays.stream(cascades).map(this::size).toArray());
  }

  /** The same cascades as they stood just before {@code cut}; later ones are empty. */
  public Cascades before(double cut) {
    int[] sizes = new int[count()];
    for (int c = 0; c < sizes.length; c++) {
      while (sizes[c] < size(c) && time[start[c] + sizes[c]] < cut) {
        sizes[c]++;
      }
    }
    return heads(IntStream.range(0, count()).toArray(), sizes);
  }

  private Cascades heads(int[] cascades, int[] sizes) {
    int[] starts = new int[cascades.length + 1];
    for (int i = 0; i < cascades.length; i++) {
      starts[i + 1] = starts[i] + sizes[i];
    }
    int events = starts[cascades.length];
    int[] posts = Arrays.stream(cascades).map(this::post).toArray();
    Cascades picked =
        new Cascades(posts, starts, new int[events], new double[events], new int[events]);
    for (int i = 0; i < cascades.length; i++) {
      int c = cascades[i];
      System.arraycopy(user, start[c], picked.user, starts[i], sizes[i]);
      System.arraycopy(time, start[c], picked.time, starts[i], sizes[i]);
      System.arraycopy(parent, start[c], picked.parent, starts[i], sizes[i]);
    }
    return picked;
  }

  public int count() {
    return post.length;
  }

  public int events() {
    return start[post.length];
  }

  /** The cascade's row in {@link Posts}. */
  public int post(int cascade) {
    return post[cascade];
  }

  public int start(int cascade) {
    return start[cascade];
  }

  public int end(int cascade) {
    return start[cascade + 1];
  }

  public int size(int cascade) {
    return end(cascade) - start(cascade);
  }

  public double duration(int cascade) {
    return time[end(cascade) - 1] - time[start(cascade)];
  }

  /** The event's row in {@link Users}. */
  public int user(int event) {
    return user[event];
  }

  public double time(int event) {
    return time[event];
  }

  /**
   * The position within its cascade (0 is the root) of the event's parent, or {@link Ints#MISSING}
   * where that is unknown or not an earlier member.
   */
  public int parent(int event) {
    return parent[event];
  }

  private static final class Builder {
    private final Cascades open;
    private final int[] lastEvent;

    /** By user, their row among the tied ones that are being added. */
    private final int[] waiting;

    private final IntArrayList chain = new IntArrayList();
    private int count;
    private int events;

    Builder(int users, int posts, int acts) {
      int most = posts + acts;
      open =
          new Cascades(
              new int[posts], new int[posts + 1], new int[most], new double[most], new int[most]);
      lastEvent = new int[users];
      Arrays.fill(lastEvent, -1);
      waiting = Ints.missing(users).toArray();
    }

    /**
     * Adds rows of one time in file order, but each after its parent: exports often run newest
     * first.
     */
    void addTied(Interactions acts, int[] rows, int from, int to) {
      for (int i = to - 1; i >= from; i--) {
        int user = acts.user().get(rows[i]);
        waiting[user] = lastEvent[user] < open.start[count] ? rows[i] : Ints.MISSING;
      }
      for (int i = from; i < to; i++) {
        int user = acts.user().get(rows[i]);
        while (user != Ints.MISSING && waiting[user] != Ints.MISSING) {
          chain.push(waiting[user]);
          waiting[user] = Ints.MISSING;
          user = acts.parentUser().get(chain.topInt());
        }
        while (!chain.isEmpty()) {
          int row = chain.popInt();
          add(acts.user().get(row), acts.time().get(row), acts.parentUser().get(row));
        }
      }
    }

    void add(int user, double time, int parentUser) {
      int root = open.start[count];
      if (lastEvent[user] < root) {
        boolean known = parentUser != Ints.MISSING && lastEvent[parentUser] >= root;
        open.user[events] = user;
        open.time[events] = time;
        open.parent[events] = known ? lastEvent[parentUser] - root : Ints.MISSING;
        lastEvent[user] = events++;
      }
    }

    void close(int post) {
      if (events > open.start[count]) {
        open.post[count++] = post;
        open.start[count] = events;
      }
    }

    Cascades build() {
      return new Cascades(
          Arrays.copyOf(open.post, count), open.start, open.user, open.time, open.parent);
    }
  }
}
