package org.ripplescope.data;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ripplescope.math.Streams;

/** Puts the rows of a dataset into {@link Cascades}, post by post. */
final class CascadeBuilder {
  private final Dataset dataset;
  private final Interactions acts;
  private final Texts positions;

  /** Where each post's rows begin in {@link #rows}. */
  private final int[] first;

  private final int[] rows;
  private final IntArrayList post = new IntArrayList();
  private final IntArrayList start = IntArrayList.of(0);
  private final IntArrayList user;
  private final DoubleArrayList time;
  private final IntArrayList parent;

  /** By user: their latest event, which is in the open cascade if they are a member. */
  private final int[] lastEvent;

  /** By user: their first row in the open cascade, until they join it. */
  private final int[] waiting;

  /** By user: how many rows of the open cascade name them as the parent. */
  private final int[] named;

  private final IntArrayList chain = new IntArrayList();

  /** What orders a row among those of the same time. */
  private record Tie(int row, int position, long lot, String user, String parent) {
    static final Comparator<Tie> ORDER =
        Comparator.comparingInt(Tie::position)
            .thenComparingLong(Tie::lot)
            .thenComparing(Tie::user)
            .thenComparing(Tie::parent, Comparator.reverseOrder());
  }

  CascadeBuilder(Dataset dataset) {
    this.dataset = dataset;
    acts = dataset.interactions();
    positions = acts.extras().find(Cascades.POSITION).orElse(Texts.missing(acts.size()));
    first = new int[dataset.posts().size() + 1];
    rows = rowsByPost();
    int usual = first.length + rows.length;
    user = new IntArrayList(usual);
    time = new DoubleArrayList(usual);
    parent = new IntArrayList(usual);
    lastEvent = Ints.missing(dataset.users().size()).toArray();
    waiting = lastEvent.clone();
    named = new int[lastEvent.length];
  }

  static boolean spreads(Interactions acts, int row) {
    return acts.post().has(row)
        && acts.time().has(row)
        && Kind.of(acts.kind().get(row)) != Kind.LIKE;
  }

  /** A counting sort of the usable rows, which also fills {@link #first}. */
  private int[] rowsByPost() {
    for (int row = 0; row < acts.size(); row++) {
      if (spreads(acts, row)) {
        first[acts.post().get(row) + 1]++;
      }
    }
    Arrays.parallelPrefix(first, Integer::sum);
    int[] next = first.clone();
    int[] sorted = new int[first[first.length - 1]];
    for (int row = 0; row < acts.size(); row++) {
      if (spreads(acts, row)) {
        sorted[next[acts.post().get(row)]++] = row;
      }
    }
    return sorted;
  }

  Cascades build() {
    // Left to make its own, the sort would copy all earlier rows for every post.
    int[] support = rows.clone();
    for (int p = 0; p < dataset.posts().size(); p++) {
      IntArrays.mergeSort(
          rows,
          first[p],
          first[p + 1],
          (a, b) -> Double.compare(acts.time().get(a), acts.time().get(b)),
          support);
      orderTies(p);
      addCascade(p);
    }
    return new Cascades(
        post.toIntArray(),
        start.toIntArray(),
        user.toIntArray(),
        time.toDoubleArray(),
        parent.toIntArray());
  }

  private void orderTies(int p) {
    int from = first[p];
    for (int to = from + 1; to <= first[p + 1]; to++) {
      if (to == first[p + 1] || timeAt(to) > timeAt(from)) {
        if (to - from > 1) {
          Tie[] ties = IntStream.range(from, to).mapToObj(i -> tie(rows[i])).toArray(Tie[]::new);
          Arrays.sort(ties, Tie.ORDER);
          for (int i = from; i < to; i++) {
            rows[i] = ties[i - from].row();
          }
        }
        from = to;
      }
    }
  }

  private Tie tie(int row) {
    String position = positions.get(row);
    int parentUser = acts.parentUser().get(row);
    Texts ids = dataset.users().id();
    return new Tie(
        row,
        !position.isEmpty()
                && position.length() < 10
                && position.chars().allMatch(Character::isDigit)
            ? Integer.parseInt(position)
            : Integer.MAX_VALUE,
        lot(acts.post().get(row), acts.user().get(row)),
        ids.get(acts.user().get(row)),
        parentUser == Ints.MISSING ? "" : ids.get(parentUser));
  }

  /** Drawn from the ids alone, and anew for each post, so that no user is always first. */
  private long lot(int p, int member) {
    return Streams.derive(
        dataset.posts().id().get(p).hashCode(), dataset.users().id().get(member).hashCode());
  }

  private void addCascade(int p) {
    int from = first[p];
    int to = first[p + 1];
    for (int i = to - 1; i >= from; i--) {
      waiting[acts.user().get(rows[i])] = rows[i];
    }
    Posts posts = dataset.posts();
    double earliest = from < to ? timeAt(from) : Double.NaN;
    // The author leads even where the post has no time, or a later one than a repost.
    double posted = posts.time().get(p);
    double rootTime = Double.isNaN(posted) || earliest < posted ? earliest : posted;
    int root = posts.user().has(p) ? posts.user().get(p) : apparentAuthor(from, to);
    if (root != Ints.MISSING && !Double.isNaN(rootTime)) {
      boolean acted = !posts.user().has(p) && waiting[root] != Ints.MISSING;
      add(root, acted ? earliest : rootTime, Ints.MISSING);
      waiting[root] = Ints.MISSING;
    }
    for (int i = from; i < to; i++) {
      join(acts.user().get(rows[i]), timeAt(i));
    }
    if (user.size() > start.topInt()) {
      post.add(p);
      start.add(user.size());
    }
  }

  /**
   * Among those who can have begun the cascade, the one whom most rows name as their parent. Where
   * none is named, it is the most named of the parents who have no row; failing that, missing.
   */
  private int apparentAuthor(int from, int to) {
    int[] parents =
        IntStream.range(from, to)
            .filter(i -> acts.parentUser().get(rows[i]) != acts.user().get(rows[i]))
            .map(i -> acts.parentUser().get(rows[i]))
            .filter(source -> source != Ints.MISSING)
            .toArray();
    Arrays.stream(parents).forEach(source -> named[source]++);
    int best = Ints.MISSING;
    boolean open = false;
    for (int i = from; i < to && timeAt(i) == timeAt(from); i++) {
      int actor = acts.user().get(rows[i]);
      int source = acts.parentUser().get(rows[i]);
      if (source == Ints.MISSING || source == actor) {
        open = true;
        best = moreNamed(best, actor);
      } else if (waiting[source] == Ints.MISSING) {
        best = moreNamed(best, source);
      }
    }
    if (best == Ints.MISSING && open) {
      best =
          Arrays.stream(parents)
              .filter(source -> waiting[source] == Ints.MISSING)
              .reduce(best, this::moreNamed);
    }
    Arrays.stream(parents).forEach(source -> named[source] = 0);
    return best;
  }

  private int moreNamed(int best, int other) {
    return named[other] > (best == Ints.MISSING ? 0 : named[best]) ? other : best;
  }

  /** Adds a user after those of their ancestors who are not yet members. */
  private void join(int member, double at) {
    int next = member;
    while (next != Ints.MISSING && !isMember(next) && waiting[next] != Ints.MISSING) {
      chain.push(waiting[next]);
      waiting[next] = Ints.MISSING;
      next = acts.parentUser().get(chain.topInt());
    }
    // A chain that comes back to one of its own users ends there.
    int top = next;
    if (top != Ints.MISSING
        && !isMember(top)
        && chain.intStream().noneMatch(row -> acts.user().get(row) == top)) {
      add(top, at, Ints.MISSING);
    }
    while (!chain.isEmpty()) {
      int row = chain.popInt();
      add(acts.user().get(row), at, acts.parentUser().get(row));
    }
  }

  private void add(int member, double at, int source) {
    boolean known = source != Ints.MISSING && isMember(source);
    parent.add(known ? lastEvent[source] - start.topInt() : Ints.MISSING);
    lastEvent[member] = user.size();
    user.add(member);
    time.add(at);
  }

  private boolean isMember(int member) {
    return lastEvent[member] >= start.topInt();
  }

  private double timeAt(int index) {
    return acts.time().get(rows[index]);
  }
}
