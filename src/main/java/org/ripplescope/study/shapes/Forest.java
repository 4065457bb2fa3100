package org.ripplescope.study.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * The trees of a dataset.
 *
 * @param shapes from the largest down, and then by the post's id
 * @param cascadeOf by post
 * @param measures those that this data says something about
 */
record Forest(
    Cascades cascades,
    List<Shape> shapes,
    int[] cascadeOf,
    List<Shape.Measure> measures,
    TimeSpan unit) {
  static Forest of(Dataset data, int members, Progress progress) {
    Cascades cascades = Tree.cascades(data);
    if (cascades.count() == 0) {
      throw InputException.of("tree.lack");
    }
    TimeSpan unit = data.clock().dated() ? TimeSpan.HOURS : TimeSpan.UNITS;
    int[] cascadeOf = Ints.missing(data.posts().size()).toArray();
    IntStream.range(0, cascades.count()).forEach(c -> cascadeOf[cascades.post(c)] = c);
    int[] posts =
        data.posts()
            .id()
            .top(
                IntStream.range(0, cascades.count()).map(cascades::post).toArray(),
                post -> cascades.size(cascadeOf[post]),
                cascades.count());
    List<Shape> shapes =
        Parallel.mapBlocks(
                posts,
                64,
                block ->
                    IntStream.of(block)
                        .mapToObj(
                            post -> Shape.of(Tree.of(cascades, cascadeOf[post]), members, unit))
                        .toList(),
                progress)
            .stream()
            .flatMap(List::stream)
            .toList();
    // With no parent at all every tree would be a star, whatever happened.
    List<Shape.Measure> measures =
        new ArrayList<>(
            cascades.knownParents() > 0
                ? List.of(Shape.Measure.values())
                : List.of(Shape.Measure.SIZE, Shape.Measure.TIME_TO_MEMBERS));
    if (shapes.stream().noneMatch(shape -> shape.reaching() > 0)) {
      measures.remove(Shape.Measure.TIME_TO_MEMBERS);
    }
    return new Forest(cascades, shapes, cascadeOf, List.copyOf(measures), unit);
  }

  Tree tree(Shape shape) {
    return Tree.of(cascades, cascadeOf[shape.post()]);
  }

  boolean hasParents() {
    return measures.contains(Shape.Measure.DEPTH);
  }

  /** The measures that are not times. */
  List<Shape.Measure> structure() {
    return measures.stream().filter(measure -> measure != Shape.Measure.TIME_TO_MEMBERS).toList();
  }

  Group whole() {
    return new Group(Message.of("shapes.all"), shapes);
  }

  /** Without the groups that have no cascade. */
  List<Group> divided(List<Message> labels, ToIntFunction<Shape> place) {
    return IntStream.range(0, labels.size())
        .mapToObj(
            g ->
                new Group(
                    labels.get(g),
                    shapes.stream().filter(shape -> place.applyAsInt(shape) == g).toList()))
        .filter(group -> group.size() > 0)
        .toList();
  }
}
