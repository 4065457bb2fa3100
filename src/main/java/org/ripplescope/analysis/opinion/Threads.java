package org.ripplescope.analysis.opinion;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;

/** Posts joined by their parent posts, such as a question and its answers. */
final class Threads {
  /** For each post, the one that stands for its thread. */
  private final int[] roots;

  private final int[] sizes;
  private final Ints parents;

  /** Union-find, so that parents that run in a circle do no harm. */
  Threads(Ints parents) {
    this.parents = parents;
    roots = IntStream.range(0, parents.size()).toArray();
    for (int post = 0; post < roots.length; post++) {
      if (parents.has(post)) {
        int parent = root(parents.get(post));
        roots[root(post)] = parent;
      }
    }
    sizes = new int[roots.length];
    for (int post = 0; post < roots.length; post++) {
      roots[post] = root(post);
      sizes[roots[post]]++;
    }
  }

  /**
   * Each post's value, averaged with the mean of its thread. An answer seldom repeats the words of
   * its question, and a word in passing does not make a thread's subject.
   */
  double[] blend(double[] values) {
    double[] sums = new double[values.length];
    for (int post = 0; post < values.length; post++) {
      sums[roots[post]] += values[post];
    }
    double[] blended = new double[values.length];
    Arrays.setAll(blended, post -> (values[post] + sums[roots[post]] / sizes[roots[post]]) / 2);
    return blended;
  }

  /** For each post, whether it or any post above it passes the test. */
  boolean[] below(IntPredicate test) {
    boolean[] below = new boolean[roots.length];
    boolean[] seen = new boolean[roots.length];
    IntArrayList path = new IntArrayList();
    for (int post = 0; post < below.length; post++) {
      int at = post;
      for (; at != Ints.MISSING && !seen[at]; at = below[at] ? Ints.MISSING : parents.get(at)) {
        seen[at] = true;
        below[at] = test.test(at);
        path.push(at);
      }
      boolean found = at != Ints.MISSING && below[at];
      while (!path.isEmpty()) {
        found |= below[path.topInt()];
        below[path.popInt()] = found;
      }
    }
    return below;
  }

  private int root(int post) {
    int at = post;
    while (roots[at] != at) {
      roots[at] = roots[roots[at]];
      at = roots[at];
    }
    return at;
  }
}
