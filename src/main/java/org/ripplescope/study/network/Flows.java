package org.ripplescope.study.network;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.Graph;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Heatmap;
import org.ripplescope.task.Message;

/**
 * The ties within and between groups of nodes.
 *
 * @param between a node for each group, with an edge for all the ties from one to another
 * @param inside the ties that each group keeps to itself
 * @param arriving the ties that end in each group, its own included
 */
record Flows(Graph between, double[] inside, double[] arriving) {
  /** More rows than this would not be readable at the width of a column. */
  static final int SHOWN = 10;

  static Flows of(Graph ties, int[] group, int groups) {
    double[] inside = new double[groups];
    double[] arriving = new double[groups];
    IntArrayList from = new IntArrayList();
    IntArrayList to = new IntArrayList();
    DoubleArrayList weights = new DoubleArrayList();
    for (int node = 0; node < ties.nodes(); node++) {
      for (int edge = ties.start(node); edge < ties.end(node); edge++) {
        int other = group[ties.target(edge)];
        arriving[other] += ties.weight(edge);
        if (other == group[node]) {
          inside[other] += ties.weight(edge);
        } else {
          from.add(group[node]);
          to.add(other);
          weights.add(ties.weight(edge));
        }
      }
    }
    return new Flows(
        Graph.weighted(groups, from.toIntArray(), to.toIntArray(), weights.toDoubleArray()),
        inside,
        arriving);
  }

  /** All the ties that start in a group. */
  double leaving(int group) {
    return inside[group] + between.strength(group);
  }

  /** For each of the first groups, and the rest as one, where its ties go. */
  Heatmap heatmap(IntFunction<Message> name, Message from, Message to) {
    int size = Math.min(inside.length, SHOWN + 1);
    double[] cells = new double[size * size];
    double[] totals = new double[size];
    for (int group = 0; group < inside.length; group++) {
      int row = Math.min(group, size - 1);
      totals[row] += leaving(group);
      cells[row * size + row] += inside[group];
      for (int edge = between.start(group); edge < between.end(group); edge++) {
        cells[row * size + Math.min(between.target(edge), size - 1)] += between.weight(edge);
      }
    }
    Texts names =
        Texts.worded(
            IntStream.range(0, size)
                .mapToObj(
                    group ->
                        group == size - 1 && size < inside.length
                            ? Message.of("network.rest")
                            : name.apply(group))
                .toList());
    return new Heatmap(
        Heatmap.Categories.of(to, names),
        Heatmap.Categories.of(from, names),
        Axis.log("network.flow.share").between(Double.NaN, 100),
        Doubles.generate(cells.length, cell -> 100 * cells[cell] / totals[cell / size]));
  }
}
