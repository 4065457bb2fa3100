package org.ripplescope.study.shapes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.ripplescope.evaluation.RankComparison;
import org.ripplescope.evaluation.Significance;
import org.ripplescope.selection.Grouping;

/** One group of cascades beside another, or beside all the rest. */
record Contrast(Group first, Group second, boolean matched) {
  /** With fewer pairs of just the same size, pairs of nearly the same are added. */
  private static final int ENOUGH_PAIRS = 100;

  private static final double NEARLY = 1.1;

  /**
   * @param p raised for all the tests on cascades that are matched, or else not
   */
  record Test(Contrast contrast, Shape.Measure measure, RankComparison result, double p) {
    boolean differs() {
      return p < Significance.LEVEL;
    }
  }

  /** Two groups are set against each other; of more, each against the rest. */
  static List<Contrast> among(List<Group> groups, List<Shape> all, ToIntFunction<Shape> place) {
    if (groups.size() <= 2) {
      return groups.size() < 2
          ? List.of()
          : List.of(new Contrast(groups.get(0), groups.get(1), false));
    }
    return groups.stream()
        .map(
            group -> {
              int own = place.applyAsInt(group.shapes().getFirst());
              return new Contrast(
                  group,
                  new Group(
                      Grouping.rest(),
                      all.stream().filter(shape -> place.applyAsInt(shape) != own).toList()),
                  false);
            })
        .toList();
  }

  static List<Test> test(List<Contrast> contrasts, List<Shape.Measure> measures) {
    List<Test> tests = new ArrayList<>();
    for (Contrast contrast : contrasts) {
      for (Shape.Measure measure : measures) {
        if (!contrast.matched || measure != Shape.Measure.SIZE) {
          RankComparison result =
              RankComparison.of(
                  measure.of(contrast.first.shapes()), measure.of(contrast.second.shapes()));
          tests.add(new Test(contrast, measure, result, result.p()));
        }
      }
    }
    double[] raised = RankComparison.holm(tests.stream().mapToDouble(Test::p).toArray());
    return IntStream.range(0, raised.length)
        .mapToObj(
            i ->
                new Test(
                    tests.get(i).contrast, tests.get(i).measure, tests.get(i).result, raised[i]))
        .toList();
  }

  /**
   * Pairs of equal size, since size alone makes trees deeper and broader (Juul and Ugander, 2021).
   * Where one side has more of a size, {@code lot} chooses among them.
   */
  Contrast matchedOnSize(ToLongFunction<Shape> lot) {
    Comparator<Shape> order =
        Comparator.comparingInt(Shape::size).reversed().thenComparingLong(lot);
    List<Shape> left = new ArrayList<>(first.shapes().stream().sorted(order).toList());
    List<Shape> right = new ArrayList<>(second.shapes().stream().sorted(order).toList());
    List<Shape> a = new ArrayList<>();
    List<Shape> b = new ArrayList<>();
    pair(left, right, 1, a, b);
    if (a.size() < ENOUGH_PAIRS) {
      left.removeAll(Set.copyOf(a));
      right.removeAll(Set.copyOf(b));
      pair(left, right, NEARLY, a, b);
    }
    return new Contrast(new Group(first.label(), a), new Group(second.label(), b), true);
  }

  /** An author alone has no shape to compare. */
  private static void pair(
      List<Shape> left, List<Shape> right, double ratio, List<Shape> a, List<Shape> b) {
    int i = 0;
    int j = 0;
    while (i < left.size() && j < right.size() && left.get(i).size() > 1) {
      if (left.get(i).size() > ratio * right.get(j).size()) {
        i++;
      } else if (right.get(j).size() > ratio * left.get(i).size()) {
        j++;
      } else {
        a.add(left.get(i++));
        b.add(right.get(j++));
      }
    }
  }
}
