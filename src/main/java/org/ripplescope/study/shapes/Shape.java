package org.ripplescope.study.shapes;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Terms;

/**
 * The measures of one tree.
 *
 * @param reaching the time until it had the chosen number of members; NaN if it never did
 * @param unknown the members who hang on the author for want of a parent
 */
record Shape(
    int post,
    int size,
    int depth,
    int breadth,
    double virality,
    double reaching,
    double duration,
    int unknown) {
  /** What groups are compared on. */
  enum Measure {
    SIZE(Shape::size),
    DEPTH(Shape::depth),
    BREADTH(Shape::breadth),
    VIRALITY(Shape::virality),
    TIME_TO_MEMBERS(Shape::reaching);

    @SuppressWarnings("ImmutableEnumChecker") // An accessor holds nothing.
    private final ToDoubleFunction<Shape> accessor;

    Measure(ToDoubleFunction<Shape> accessor) {
      this.accessor = accessor;
    }

    String column() {
      return Names.of(this).replace('-', '_');
    }

    Message label() {
      return Terms.column(column());
    }

    double of(Shape shape) {
      return accessor.applyAsDouble(shape);
    }

    /** Of the shapes that have it. */
    double[] of(List<Shape> shapes) {
      return shapes.stream().mapToDouble(accessor).filter(value -> !Double.isNaN(value)).toArray();
    }
  }

  static Shape of(Tree tree, int members, TimeSpan unit) {
    int[] levels = tree.levels();
    return new Shape(
        tree.post(),
        tree.size(),
        levels.length - 1,
        Arrays.stream(levels).max().orElse(1),
        tree.virality(),
        tree.size() >= members ? unit.count(tree.age(members - 1)) : Double.NaN,
        unit.count(tree.duration()),
        tree.unknown());
  }
}
