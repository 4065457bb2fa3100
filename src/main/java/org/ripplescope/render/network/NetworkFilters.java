package org.ripplescope.render.network;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Components;
import org.ripplescope.graph.Cores;
import org.ripplescope.graph.Graph;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.task.InputException;

/**
 * Leaves out the nodes and edges that a figure's filters do not pass. Degrees and cores are those
 * of the whole network where the figure has them, and otherwise those of what it draws. The largest
 * component is that of what the other filters leave.
 */
final class NetworkFilters {
  private NetworkFilters() {}

  static Network apply(Figure figure, Network whole) {
    if (StyleSettings.FILTERS.stream()
        .allMatch(
            f -> f.defaultText().equals(figure.style().getOrDefault(f.name(), f.defaultText())))) {
      return whole;
    }
    Network.Nodes nodes = whole.nodes();
    Graph ties = graph(whole);
    Doubles degree =
        whole
            .details()
            .measure("degree")
            .orElseGet(() -> Doubles.generate(nodes.count(), ties::degree));
    Doubles core =
        whole
            .details()
            .measure("core")
            .orElseGet(() -> Doubles.of(Arrays.stream(Cores.of(ties)).asDoubleStream().toArray()));
    int leastDegree = StyleSettings.get(figure, StyleSettings.MIN_DEGREE);
    int leastCore = StyleSettings.get(figure, StyleSettings.MIN_CORE);
    double leastWeight = StyleSettings.get(figure, StyleSettings.MIN_WEIGHT);
    Doubles weight = whole.edges().weight();
    Network heavy =
        whole.keepingEdges(
            IntStream.range(0, weight.size())
                .filter(edge -> (weight.has(edge) ? weight.get(edge) : 1) >= leastWeight)
                .toArray());
    Network kept = keeping(heavy, n -> degree.get(n) >= leastDegree && core.get(n) >= leastCore);
    if (StyleSettings.get(figure, StyleSettings.LARGEST_COMPONENT) && kept.edges().count() > 0) {
      Components components = Components.of(graph(kept));
      int largest = components.largest();
      kept = keeping(kept, node -> components.of()[node] == largest);
    }
    if (!kept.nodes().x().anyPresent()) {
      throw InputException.of("style.error.filtered");
    }
    return whole.details().users() > 0
        ? kept
        : kept.detailed(kept.details().partOf(nodes.count(), whole.edges().count()));
  }

  private static Network keeping(Network network, IntPredicate kept) {
    Network.Nodes nodes = network.nodes();
    Network.Edges edges = network.edges();
    UnaryOperator<Doubles> placed =
        all -> Doubles.generate(all.size(), node -> kept.test(node) ? all.get(node) : Double.NaN);
    return network
        .with(nodes.placed(placed.apply(nodes.x()), placed.apply(nodes.y())), network.view())
        .keepingEdges(
            IntStream.range(0, edges.count())
                .filter(e -> kept.test(edges.source().get(e)) && kept.test(edges.target().get(e)))
                .toArray());
  }

  private static Graph graph(Network network) {
    Network.Edges edges = network.edges();
    return Graph.of(network.nodes().count(), edges.source().toArray(), edges.target().toArray())
        .undirected();
  }
}
