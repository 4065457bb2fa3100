package org.ripplescope.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.math.Sorted;

/**
 * A dataset seen as cascades. A cascade is a post's author, then those who repost or comment on it,
 * each once and in time order. Likes and events without a time are left out.
 *
 * <p>Whoever is named as a parent had taken part by then, so they join just before that repost at
 * the latest. Where the post has no author, that finds one who is named only as a parent. Other
 * ties go by {@link #POSITION} or else by lot, never by the order of the rows.
 *
 * <p>Events are numbered across all cascades: those of cascade c run from {@code start(c)} up to
 * {@code end(c)}.
 */
public final class Cascades {
  /**
   * The further column that numbers the events of a cascade, where its file lists them in order.
   */
  public static final String POSITION = "cascade_position";

  private final int[] post;
  private final int[] start;
  private final int[] user;
  private final double[] time;
  private final int[] parent;

  Cascades(int[] post, int[] start, int[] user, double[] time, int[] parent) {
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
    return new CascadeBuilder(dataset).build();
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
    Cascades cascades = of(dataset);
    int[] cascadeOf = Ints.missing(posts.size()).toArray();
    IntStream.range(0, cascades.count()).forEach(c -> cascadeOf[cascades.post(c)] = c);
    int[] labels = posts.sentiment().toArray();
    for (int row = 0; row < acts.size(); row++) {
      int post = acts.post().get(row);
      if (CascadeBuilder.spreads(acts, row)
          && !posts.sentiment().has(post)
          && acts.sentiment().has(row)
          && Kind.of(acts.kind().get(row)) != Kind.COMMENT
          && cascades.opens(cascadeOf[post], acts.user().get(row), acts.time().get(row))) {
        labels[post] = Math.max(labels[post], acts.sentiment().get(row));
      }
    }
    return Ints.of(labels);
  }

  /** Whether an act is the root's, and no other member came before it. */
  private boolean opens(int cascade, int actor, double at) {
    int root = start(cascade);
    return user[root] == actor && (size(cascade) == 1 || at <= time[root + 1]);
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

  /** The events that are not a root. */
  public int reposts() {
    return events() - count();
  }

  /** The cascades from the earliest start on; ties keep their order. */
  public int[] byStart() {
    return Sorted.descending(IntStream.range(0, count()), c -> -time[start[c]]);
  }

  /** The time of the last event of all; 0 if there is none. */
  public double lastTime() {
    return Arrays.stream(time).max().orElse(0);
  }

  /** How many of the reposts have a known parent. */
  public int knownParents() {
    int known = 0;
    for (int position : parent) {
      known += position == Ints.MISSING ? 0 : 1;
    }
    return known;
  }

  /** Each cascade's first event, and last the number of events. */
  public int[] starts() {
    return start.clone();
  }

  /** By event. */
  public double[] times() {
    return time.clone();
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
   * where that is unknown.
   */
  public int parent(int event) {
    return parent[event];
  }

  /**
   * Whether the event of this cascade has a known parent that its place does not give away. A
   * parent with the same time was put just before it for being the parent.
   */
  public boolean asksForParent(int cascade, int event) {
    boolean placed =
        parent[event] > 0
            && start[cascade] + parent[event] == event - 1
            && time[event - 1] == time[event];
    return parent[event] != Ints.MISSING && !placed;
  }
}
