package org.ripplescope.analysis.cascades.tree;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;

/**
 * The members of one cascade in time order, each below their parent. Member 0 is the author, on
 * whom those with an unknown parent hang unless a model has placed them.
 */
public final class Tree {
  private final Cascades cascades;
  private final int cascade;
  private final int[] parents;
  private final int[] depths;
  private final int[] below;
  private final int[] direct;
  private final boolean inferred;

  private Tree(Cascades cascades, int cascade, int[] parents, boolean inferred) {
    this.cascades = cascades;
    this.cascade = cascade;
    this.parents = parents;
    this.inferred = inferred;
    depths = new int[parents.length];
    below = new int[parents.length];
    direct = new int[parents.length];
    for (int member = 1; member < parents.length; member++) {
      depths[member] = depths[parents[member]] + 1;
    }
    for (int member = parents.length - 1; member > 0; member--) {
      below[parents[member]] += below[member] + 1;
      direct[parents[member]]++;
    }
  }

  public static Tree of(Cascades cascades, int cascade) {
    int[] parents = new int[cascades.size(cascade)];
    Arrays.setAll(
        parents, member -> Math.max(0, cascades.parent(cascades.start(cascade) + member)));
    return new Tree(cascades, cascade, parents, false);
  }

  /** With a model's parents, each of whom must come before their child. */
  public static Tree inferred(Cascades cascades, int cascade, int[] parents) {
    return new Tree(cascades, cascade, parents, true);
  }

  /** Reads only the rows of this post. Empty where nobody is known to have taken part. */
  public static Optional<Tree> of(Dataset data, int post) {
    Ints posts = data.interactions().post();
    int[] rows = IntStream.range(0, posts.size()).filter(row -> posts.get(row) == post).toArray();
    Cascades cascades = cascades(data.withInteractions(data.interactions().select(rows)));
    return IntStream.range(0, cascades.count())
        .filter(c -> cascades.post(c) == post)
        .mapToObj(c -> of(cascades, c))
        .findFirst();
  }

  /** A tree needs no times, so where no interaction has one, all count as simultaneous. */
  public static Cascades cascades(Dataset data) {
    Interactions a = data.interactions();
    return Cascades.of(
        a.time().anyPresent()
            ? data
            : data.withInteractions(
                new Interactions(
                    a.id(),
                    a.user(),
                    a.post(),
                    a.parentUser(),
                    Doubles.generate(a.size(), _ -> 0),
                    a.kind(),
                    a.count(),
                    a.text(),
                    a.sentiment(),
                    a.extras())));
  }

  /** The row in the posts. */
  public int post() {
    return cascades.post(cascade);
  }

  public int size() {
    return parents.length;
  }

  /** The member's row in the users. */
  public int user(int member) {
    return cascades.user(cascades.start(cascade) + member);
  }

  /** The time since the post. */
  public double age(int member) {
    int root = cascades.start(cascade);
    return cascades.time(root + member) - cascades.time(root);
  }

  public double duration() {
    return cascades.duration(cascade);
  }

  public int parent(int member) {
    return parents[member];
  }

  /** Whether the data leaves the parent open. The first after the author has only one to choose. */
  public boolean isUnknown(int member) {
    return member > 1 && cascades.parent(cascades.start(cascade) + member) == Ints.MISSING;
  }

  public int unknown() {
    return (int) IntStream.range(0, size()).filter(this::isUnknown).count();
  }

  public boolean isInferred() {
    return inferred;
  }

  public int depth(int member) {
    return depths[member];
  }

  /** How many members have this one as their parent. */
  public int direct(int member) {
    return direct[member];
  }

  /** How many members descend from this one. */
  public int below(int member) {
    return below[member];
  }

  /** The number of members at each depth. */
  public int[] levels() {
    int[] levels = new int[Arrays.stream(depths).max().orElse(0) + 1];
    for (int depth : depths) {
      levels[depth]++;
    }
    return levels;
  }

  /** The age at which each depth was first reached. */
  public double[] depthAges() {
    DoubleArrayList ages = new DoubleArrayList();
    for (int member = 0; member < size(); member++) {
      if (depths[member] == ages.size()) {
        ages.add(age(member));
      }
    }
    return ages.toDoubleArray();
  }

  /**
   * The mean distance between two members (Goel, Anderson, Hofman and Watts, 2016); NaN for one
   * alone.
   */
  public double virality() {
    double n = size();
    double paths = 0;
    for (int member = 1; member < n; member++) {
      paths += (below[member] + 1) * (n - below[member] - 1);
    }
    return 2 * paths / (n * (n - 1));
  }
}
