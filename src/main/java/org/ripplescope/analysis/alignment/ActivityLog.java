package org.ripplescope.analysis.alignment;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.graph.Graph;

/**
 * Everything that the accounts of one network did: follows, interactions and posts.
 *
 * @param target whom the act is addressed to; missing for a plain post
 * @param time missing where it is unknown
 */
public record ActivityLog(Ints source, Ints target, Doubles time) {
  public static ActivityLog of(Dataset data) {
    Builder acts = new Builder();
    Follows follows = data.follows();
    BitSet timed = new BitSet();
    for (int t = 0; t < follows.time().size(); t++) {
      int pair = follows.timePair().get(t);
      timed.set(pair);
      acts.add(follows.follower().get(pair), follows.followee().get(pair), follows.time().get(t));
    }
    for (int pair = timed.nextClearBit(0);
        pair < follows.size();
        pair = timed.nextClearBit(pair + 1)) {
      acts.add(follows.follower().get(pair), follows.followee().get(pair), Doubles.MISSING);
    }
    Posts posts = data.posts();
    Interactions rows = data.interactions();
    for (int row = 0; row < rows.size(); row++) {
      acts.add(rows.user().get(row), data.receiver(row), rows.time().get(row));
    }
    for (int post = 0; post < posts.size(); post++) {
      acts.add(
          author(posts, post), author(posts, posts.parentPost().get(post)), posts.time().get(post));
    }
    return new ActivityLog(acts.source.build(), acts.target.build(), acts.time.build());
  }

  public int size() {
    return source.size();
  }

  /** These acts, followed by others whose accounts are numbered from {@code offset}. */
  public ActivityLog plus(ActivityLog others, int offset) {
    double[] times = Arrays.copyOf(time.toArray(), size() + others.size());
    System.arraycopy(others.time.toArray(), 0, times, size(), others.size());
    return new ActivityLog(
        joined(source, others.source, offset),
        joined(target, others.target, offset),
        Doubles.of(times));
  }

  private static Ints joined(Ints first, Ints second, int offset) {
    int[] all = Arrays.copyOf(first.toArray(), first.size() + second.size());
    for (int i = 0; i < second.size(); i++) {
      all[first.size() + i] = second.has(i) ? second.get(i) + offset : Ints.MISSING;
    }
    return Ints.of(all);
  }

  /** The undirected graph of the chosen acts. */
  public Graph ties(int accounts, IntPredicate chosen) {
    int[] rows = IntStream.range(0, size()).filter(target::has).filter(chosen).toArray();
    int[] from = new int[2 * rows.length];
    int[] to = new int[from.length];
    for (int i = 0; i < rows.length; i++) {
      from[2 * i] = source.get(rows[i]);
      to[2 * i] = target.get(rows[i]);
      from[2 * i + 1] = to[2 * i];
      to[2 * i + 1] = from[2 * i];
    }
    return Graph.of(accounts, from, to);
  }

  private static int author(Posts posts, int post) {
    return post == Ints.MISSING ? Ints.MISSING : posts.user().get(post);
  }

  private static final class Builder {
    final Ints.Builder source = new Ints.Builder();
    final Ints.Builder target = new Ints.Builder();
    final Doubles.Builder time = new Doubles.Builder();

    void add(int from, int to, double when) {
      if (from != Ints.MISSING) {
        source.add(from);
        target.add(to == from ? Ints.MISSING : to);
        time.add(when);
      }
    }
  }
}
