package org.ripplescope.analysis.cascades.tree;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.data.Clock;
import org.ripplescope.report.Network;

/**
 * Where a tree's members are drawn. Each gets room in proportion to its leaves, and siblings go in
 * time order.
 */
public enum TreeLayout {
  RADIAL,
  LAYERED,
  TIME;

  /** The width of the layouts that are not round, where their height is 1. */
  private static final double WIDTH = 1.6;

  /** With less room than this along its ring, a leaf steps out of line to stay visible. */
  private static final double CROWDED = 0.15;

  private static final double STEP_OUT = 0.7;
  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

  private static final double[] ROUND_SECONDS = {
    10, 60, 600, 3600, 21_600, 86_400, 604_800, 2_592_000, 31_536_000
  };

  record Places(double[] x, double[] y) {}

  Places place(Tree tree) {
    int count = tree.size();
    int[] leaves = new int[count];
    for (int member = count - 1; member > 0; member--) {
      leaves[member] = Math.max(1, leaves[member]);
      leaves[tree.parent(member)] += leaves[member];
    }
    leaves[0] = Math.max(1, leaves[0]);
    double[] rings = rings(tree.levels());
    int[] nextLeaf = new int[count];
    DoubleUnaryOperator across = across(tree);
    Places places = new Places(new double[count], new double[count]);
    for (int member = 0; member < count; member++) {
      int firstLeaf = member == 0 ? 0 : nextLeaf[tree.parent(member)];
      nextLeaf[tree.parent(member)] += member == 0 ? 0 : leaves[member];
      nextLeaf[member] = firstLeaf;
      double along = (firstLeaf + leaves[member] / 2.0) / leaves[0];
      int depth = tree.depth(member);
      double ring = rings[depth];
      if (member > 0 && tree.below(member) == 0 && 2 * Math.PI * ring / leaves[0] < CROWDED) {
        ring += STEP_OUT * (firstLeaf * GOLDEN % 1) * (rings[depth + 1] - ring);
      }
      switch (this) {
        case RADIAL -> {
          places.x[member] = ring * Math.sin(2 * Math.PI * along);
          places.y[member] = ring * Math.cos(2 * Math.PI * along);
        }
        case LAYERED -> {
          places.x[member] = WIDTH * along;
          places.y[member] = -ring / rings[rings.length - 1];
        }
        case TIME -> {
          places.x[member] = across.applyAsDouble(tree.age(member));
          places.y[member] = -along;
        }
      }
    }
    return places;
  }

  /** Round ages along the layout in time; the others have none. */
  List<Network.Guide> guides(Tree tree, Clock clock) {
    DoubleUnaryOperator across = across(tree);
    DoubleStream ages =
        clock.dated()
            ? DoubleStream.of(ROUND_SECONDS)
            : IntStream.rangeClosed(-6, 12).mapToDouble(power -> Math.pow(10, power));
    return ages.filter(
            age -> this == TIME && age <= tree.duration() && across.applyAsDouble(age) > WIDTH / 50)
        .mapToObj(
            age -> new Network.Guide(across.applyAsDouble(age), TimeSpan.describe(clock, age)))
        .toList();
  }

  /** Along time. It is logarithmic, since most of a cascade happens in a sliver of its duration. */
  static DoubleUnaryOperator across(Tree tree) {
    double early =
        IntStream.range(tree.size() / 50, tree.size())
            .mapToDouble(tree::age)
            .filter(later -> later > 0)
            .findFirst()
            .orElse(0);
    return age ->
        early == 0 ? 0 : WIDTH * Math.log1p(age / early) / Math.log1p(tree.duration() / early);
  }

  /**
   * The distance of each depth from the author, and of one more. A depth has room by its members,
   * so that one long chain does not squeeze the crowded ones. The first is at 1.
   */
  private static double[] rings(int[] levels) {
    double widest = Arrays.stream(levels).max().orElse(1);
    double[] rings = new double[levels.length + 1];
    for (int depth = 1; depth < rings.length; depth++) {
      rings[depth] =
          rings[depth - 1] + (depth == 1 ? 1 : Math.pow(levels[depth - 1] / widest, 0.35) / 1.5);
    }
    return rings;
  }
}
