package org.ripplescope.study.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.RankComparison;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Ccdf;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/** The figures of {@link ShapeStudy}, as Vosoughi, Roy and Aral (2018) draw them. */
final class ShapeFigures {
  private static final int DEEPEST_TIMED = 30;

  private ShapeFigures() {}

  /** A panel for each measure, with a CCDF for each group. */
  static Figure distributions(String name, List<Group> groups, Forest forest) {
    List<Figure> panels =
        forest.structure().stream()
            .map(
                measure -> {
                  boolean counted =
                      measure == Shape.Measure.SIZE || measure == Shape.Measure.BREADTH;
                  Chart chart =
                      new Chart(
                          counted ? Axis.log(measure.label()) : Axis.linear(measure.label()),
                          Axis.log("shapes.ccdf"),
                          groups.stream()
                              .map(group -> Ccdf.series(group.label(), measure.of(group.shapes())))
                              .toList());
                  return new Figure(measure.column(), measure.label(), Message.NONE, chart);
                })
            .toList();
    return Figure.of(
        name, "shapes." + name, together(panels), groups.stream().mapToInt(Group::size).sum());
  }

  /** The median time until a number of members, and until a depth. */
  static Report speed(List<Group> groups, Forest forest) {
    if (forest.shapes().stream().noneMatch(shape -> shape.duration() > 0)) {
      return Report.EMPTY;
    }
    int[] sizes =
        IntStream.iterate(1, tens -> tens <= forest.shapes().getFirst().size(), tens -> tens * 10)
            .flatMap(tens -> IntStream.of(2 * tens, 5 * tens, 10 * tens))
            .toArray();
    int[] depths = IntStream.rangeClosed(1, DEEPEST_TIMED).toArray();
    List<Chart.Series> bySize = new ArrayList<>();
    List<Chart.Series> byDepth = new ArrayList<>();
    for (Group group : groups) {
      List<Tree> trees = group.shapes().stream().map(forest::tree).toList();
      List<double[]> depthAges = trees.stream().map(Tree::depthAges).toList();
      bySize.add(
          medians(
              group,
              sizes,
              forest.unit(),
              size ->
                  trees.stream()
                      .filter(tree -> tree.size() >= size)
                      .mapToDouble(tree -> tree.age(size - 1))));
      byDepth.add(
          medians(
              group,
              depths,
              forest.unit(),
              depth ->
                  depthAges.stream()
                      .filter(ages -> ages.length > depth)
                      .mapToDouble(ages -> ages[depth])));
    }
    if (bySize.stream().noneMatch(series -> series.y().anyPresent())) {
      return Report.EMPTY;
    }
    Axis time = Axis.log("shapes.speed.y", forest.unit().label());
    List<Figure> panels =
        List.of(
            new Figure(
                "to-size",
                Message.of("shapes.speed.size"),
                Message.NONE,
                new Chart(Axis.log("tree.users"), time, bySize)),
            new Figure(
                "to-depth",
                Message.of("shapes.speed.depth"),
                Message.NONE,
                new Chart(Axis.linear(Shape.Measure.DEPTH.label()), time, byDepth)));
    return Report.of(
        Figure.of(
            "speed", "shapes.speed", together(panels.subList(0, forest.hasParents() ? 2 : 1))));
  }

  /** As far as enough cascades get for an interval. */
  private static Chart.Series medians(
      Group group, int[] steps, TimeSpan unit, IntFunction<DoubleStream> ages) {
    List<Interval> medians =
        IntStream.of(steps)
            .mapToObj(step -> RankComparison.median(ages.apply(step).map(unit::count).toArray()))
            .takeWhile(Interval::bounded)
            .toList();
    int count = medians.size();
    return Chart.Series.of(
            group.label(),
            Chart.Mark.ERROR_BAND,
            Doubles.generate(count, i -> steps[i]),
            Doubles.generate(count, i -> medians.get(i).value()))
        .within(
            Doubles.generate(count, i -> medians.get(i).low()),
            Doubles.generate(count, i -> medians.get(i).high()));
  }

  private static Plot together(List<Figure> panels) {
    return panels.size() == 1 ? panels.getFirst().plot() : new Panels(panels);
  }
}
