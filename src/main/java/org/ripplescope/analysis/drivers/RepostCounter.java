package org.ripplescope.analysis.drivers;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Buckets;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Credits each user's first repost of a post to its source: the parent, or else the followee who
 * last had the post, or else the author, or else nobody. Sources that tie share the credit, so the
 * order of rows decides nothing.
 */
final class RepostCounter {
  /** The time of a row that has none. */
  private static final double LAST = Double.POSITIVE_INFINITY;

  private final Dataset data;
  private final Interactions acts;
  private final Graph followees;
  private final double cut;

  private final IntArrayList reposters = new IntArrayList();
  private final IntArrayList sources = new IntArrayList();
  private final DoubleArrayList shares = new DoubleArrayList();
  private final double[] posts;
  private final double[] squares;
  private final int[] written;
  private final double[] direct;
  private long unsourced;

  /** The users of the current post's cascade. The next three arrays are by place in this list. */
  private final IntArrayList members = new IntArrayList();

  private final DoubleArrayList joined = new DoubleArrayList();

  /** The parent in a member's earliest rows; further ones are in {@link #tiedParents}. */
  private final IntArrayList parents = new IntArrayList();

  private final DoubleArrayList drawn = new DoubleArrayList();

  /** A member in the high half and a further parent in the low half, in ascending order. */
  private final LongArrayList tiedParents = new LongArrayList();

  /** By user, their place among the members. */
  private final int[] place;

  private final IntArrayList found = new IntArrayList();

  /** For each post with reposts, in order: with whom and when it began, and its size. */
  private final IntArrayList origins = new IntArrayList();

  private final DoubleArrayList starts = new DoubleArrayList();
  private final IntArrayList sizes = new IntArrayList();

  RepostCounter(Dataset data, Graph followees, double cut) {
    this.data = data;
    this.followees = followees;
    this.cut = cut;
    acts = data.interactions();
    posts = new double[data.users().size()];
    squares = new double[posts.length];
    place = Ints.missing(posts.length).toArray();
    written = new int[posts.length];
    direct = new double[posts.length];
  }

  Reposts count(Progress progress) {
    boolean comments = !has(Kind.REPOST, _ -> true) && has(Kind.COMMENT, _ -> true);
    Kind kind = comments ? Kind.COMMENT : Kind.REPOST;
    int[] rows = new int[acts.size()];
    int count = 0;
    BitSet reposted = new BitSet();
    for (int row = 0; row < rows.length; row++) {
      if (Kind.of(acts.kind().get(row)) != kind || acts.time().get(row) >= cut) {
        continue;
      }
      if (acts.post().has(row)) {
        reposted.set(acts.post().get(row));
        rows[count++] = row;
      } else {
        countPair(row);
      }
    }
    progress.checkCancelled();
    int[] cascades = reposted.stream().toArray();
    IntUnaryOperator rank = ranks(reposted);
    Buckets byPost =
        new Buckets(
            cascades.length, count, i -> rank.applyAsInt(acts.post().get(rows[i])), i -> rows[i]);
    for (int cascade = 0; cascade < cascades.length; cascade++) {
      progress.checkCancelled();
      countCascade(cascades[cascade], byPost.of(cascade), progress);
    }
    Graph counts =
        Parallel.both(
            () ->
                Graph.weighted(
                    posts.length,
                    reposters.toIntArray(),
                    sources.toIntArray(),
                    shares.toDoubleArray()),
            () -> progress.after(otherPosts(reposted)),
            (pairs, others) -> {
              for (int user = 0; user < others.length; user++) {
                posts[user] += others[user];
                written[user] += others[user];
              }
              return pairs;
            });
    return new Reposts(
        progress.after(counts),
        posts,
        squares,
        new Reposts.Origins(
            originsOfAll(cascades),
            startsOfAll(cascades),
            cascades,
            sizes.toIntArray(),
            written,
            direct),
        unsourced,
        data.posts().user().anyPresent() || has(kind, acts.post()::has),
        comments);
  }

  private boolean has(Kind kind, IntPredicate test) {
    return IntStream.range(0, acts.size())
        .anyMatch(row -> Kind.of(acts.kind().get(row)) == kind && test.test(row));
  }

  /** Gives each member its place among the members, without a table as long as the set. */
  private static IntUnaryOperator ranks(BitSet members) {
    long[] words = members.toLongArray();
    int[] before = new int[words.length];
    for (int word = 1; word < words.length; word++) {
      before[word] = before[word - 1] + Long.bitCount(words[word - 1]);
    }
    return member ->
        before[member >>> 6] + Long.bitCount(words[member >>> 6] & ((1L << member) - 1));
  }

  /** For each user, their posts that nobody reposted. */
  private int[] otherPosts(BitSet reposted) {
    Ints authors = data.posts().user();
    Doubles times = data.posts().time();
    int[] counts = new int[posts.length];
    for (int post = 0; post < authors.size(); post++) {
      if (authors.has(post)) {
        counts[authors.get(post)] += !reposted.get(post) && isKnown(times.get(post)) ? 1 : 0;
      }
    }
    return counts;
  }

  private boolean isKnown(double time) {
    return cut == LAST || time < cut;
  }

  /** The dataset's own column, unless a cascade says more. */
  private Ints originsOfAll(int[] cascades) {
    Ints authors = data.posts().user();
    if (authors.select(cascades).equals(Ints.of(origins.toIntArray()))) {
      return authors;
    }
    int[] all = authors.toArray();
    for (int cascade = 0; cascade < cascades.length; cascade++) {
      all[cascades[cascade]] = origins.getInt(cascade);
    }
    return Ints.of(all);
  }

  private Doubles startsOfAll(int[] cascades) {
    Doubles times = data.posts().time();
    if (times.select(cascades).equals(Doubles.of(starts.toDoubleArray()))) {
      return times;
    }
    double[] all = times.toArray();
    for (int cascade = 0; cascade < cascades.length; cascade++) {
      all[cascades[cascade]] = starts.getDouble(cascade);
    }
    return Doubles.of(all);
  }

  private void countPair(int row) {
    if (acts.acts(row) > 0) {
      posts[acts.user().get(row)] += acts.acts(row);
      if (acts.parentUser().has(row)) {
        credit(acts.user().get(row), acts.parentUser().get(row), acts.acts(row));
      }
    }
  }

  private void countCascade(int post, int[] rows, Progress progress) {
    double start = data.posts().time().get(post);
    for (int row : rows) {
      if (acts.time().has(row) && !(start <= acts.time().get(row))) {
        start = acts.time().get(row);
      }
    }
    starts.add(start);
    int author = data.posts().user().get(post);
    if (!isKnown(start)) {
      origins.add(author);
      sizes.add(0);
      return;
    }
    if (author != Ints.MISSING) {
      join(author, Double.NEGATIVE_INFINITY);
    }
    joinReposters(rows);
    int withRows = members.size();
    joinParents(rows, withRows);
    int origin = author == Ints.MISSING ? soleEarliest() : author;
    if (origin != Ints.MISSING && place[origin] >= withRows) {
      // Named only as a parent, and before all others.
      author = origin;
    }
    origins.add(origin);
    int size = 0;
    for (int member = 0, tied = 0; member < members.size(); member++) {
      progress.checkCancelled();
      int user = members.getInt(member);
      if (user != origin) {
        tied = findSources(member, tied, author);
        for (int i = 0; i < found.size(); i++) {
          int source = found.getInt(i);
          credit(user, source, 1.0 / found.size());
          drawn.set(place[source], drawn.getDouble(place[source]) + 1.0 / found.size());
        }
        size += found.isEmpty() ? 0 : 1;
        unsourced += found.isEmpty() ? 1 : 0;
      }
    }
    sizes.add(size);
    if (origin != Ints.MISSING) {
      written[origin]++;
      direct[origin] += drawn.getDouble(place[origin]);
    }
    close();
  }

  /** Each user joins with their earliest rows. */
  private void joinReposters(int[] rows) {
    for (int row : rows) {
      int user = acts.user().get(row);
      join(user, timeOf(row));
    }
    for (int row : rows) {
      int member = place[acts.user().get(row)];
      int parent = parentOf(row);
      if (parents.getInt(member) == Ints.MISSING) {
        parents.set(member, parent);
      } else if (parent != Ints.MISSING && parent != parents.getInt(member)) {
        tiedParents.add(((long) member << Integer.SIZE) | parent);
      }
    }
    tiedParents.unstableSort(null);
  }

  /** A parent without a row of their own had the post by the time of their first repost. */
  private void joinParents(int[] rows, int withRows) {
    for (int row : rows) {
      int parent = parentOf(row);
      if (parent != Ints.MISSING && (place[parent] == Ints.MISSING || place[parent] >= withRows)) {
        join(parent, timeOf(row));
      }
    }
  }

  private double timeOf(int row) {
    return acts.time().has(row) ? acts.time().get(row) : LAST;
  }

  /** Missing unless the row is among its user's earliest, and names somebody else. */
  private int parentOf(int row) {
    int user = acts.user().get(row);
    int parent = acts.parentUser().get(row);
    return parent != user && timeOf(row) == joined.getDouble(place[user]) ? parent : Ints.MISSING;
  }

  private void join(int user, double time) {
    if (place[user] == Ints.MISSING) {
      place[user] = members.size();
      members.add(user);
      joined.add(time);
      parents.add(Ints.MISSING);
      drawn.add(0);
    } else if (time < joined.getDouble(place[user])) {
      joined.set(place[user], time);
    }
  }

  /** The only user who has no parent and whom nobody precedes; missing if there is none such. */
  private int soleEarliest() {
    double first = joined.doubleStream().min().orElse(LAST);
    int[] earliest =
        IntStream.range(0, members.size())
            .filter(m -> joined.getDouble(m) == first && parents.getInt(m) == Ints.MISSING)
            .limit(2)
            .toArray();
    return earliest.length == 1 ? members.getInt(earliest[0]) : Ints.MISSING;
  }

  /** Fills {@link #found}, and returns where the next member's further parents begin. */
  private int findSources(int member, int from, int author) {
    found.clear();
    int next = from;
    if (parents.getInt(member) != Ints.MISSING) {
      found.add(parents.getInt(member));
      for (;
          next < tiedParents.size() && (tiedParents.getLong(next) >> Integer.SIZE) == member;
          next++) {
        if (next == from || tiedParents.getLong(next) != tiedParents.getLong(next - 1)) {
          found.add((int) tiedParents.getLong(next));
        }
      }
    } else if (joined.getDouble(member) < LAST) {
      findLatestFollowees(members.getInt(member), joined.getDouble(member));
    }
    if (found.isEmpty() && author != Ints.MISSING) {
      found.add(author);
    }
    return next;
  }

  private void findLatestFollowees(int user, double before) {
    double latest = Double.NEGATIVE_INFINITY;
    for (int edge = followees.start(user); edge < followees.end(user); edge++) {
      int followee = followees.target(edge);
      double time = place[followee] == Ints.MISSING ? LAST : joined.getDouble(place[followee]);
      if (time < before && time >= latest) {
        if (time > latest) {
          found.clear();
        }
        latest = time;
        found.add(followee);
      }
    }
  }

  private void credit(int user, int source, double share) {
    reposters.add(user);
    sources.add(source);
    shares.add(share);
  }

  private void close() {
    for (int member = 0; member < members.size(); member++) {
      int user = members.getInt(member);
      posts[user]++;
      squares[user] += drawn.getDouble(member) * drawn.getDouble(member);
      place[user] = Ints.MISSING;
    }
    members.clear();
    joined.clear();
    parents.clear();
    drawn.clear();
    tiedParents.clear();
  }
}
