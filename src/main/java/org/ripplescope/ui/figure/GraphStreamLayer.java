package org.ripplescope.ui.figure;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.graphstream.graph.Element;
import org.graphstream.graph.Node;
import org.graphstream.ui.graphicGraph.GraphicGraph;
import org.graphstream.ui.javafx.FxGraphRenderer;
import org.graphstream.ui.view.camera.Camera;
import org.ripplescope.render.network.NetworkDrawing;
import org.ripplescope.render.style.Scheme;
import org.ripplescope.report.Network;

/**
 * The nodes and edges of a small network, drawn by GraphStream's viewer. Its labels overlap, so
 * names, arrowheads and the legend come from our renderer, on top.
 */
final class GraphStreamLayer extends Pane {
  private static final int MOST_NODES = 500;

  /** GraphStream draws on the FX thread, at about 30 microseconds an edge. */
  private static final int MOST_EDGES = 1000;

  private final Canvas canvas = new Canvas();

  GraphStreamLayer() {
    setId("graph-stream");
    canvas.setManaged(false);
    getChildren().add(canvas);
  }

  static boolean suits(Network network, Scheme scheme) {
    return !NetworkDrawing.shaped(network, scheme)
        && network.nodes().count() <= MOST_NODES
        && network.edges().count() <= MOST_EDGES;
  }

  /** The graph in the coordinates of the drawing's area, with y upward. Safe on any thread. */
  static GraphicGraph describe(Network network, NetworkDrawing drawing, PagePlacement frame) {
    GraphicGraph graph = new GraphicGraph("network");
    Map<String, String> classes = new LinkedHashMap<>();
    Map<Element, String> rules = new LinkedHashMap<>();
    for (NetworkDrawing.Lines lines : drawing.lines()) {
      for (int edge : lines.edges()) {
        int source = network.edges().source().get(edge);
        int target = network.edges().target().get(edge);
        // GraphStream would bend a second edge between the same two nodes away from its arrowhead.
        String pair = Math.min(source, target) + "-" + Math.max(source, target);
        if (graph.getEdge(pair) == null) {
          rules.put(
              graph.addEdge(
                  pair,
                  node(graph, drawing, frame, source).getId(),
                  node(graph, drawing, frame, target).getId(),
                  false),
              lineRule(lines, frame.scale() * drawing.width(edge)));
        }
      }
    }
    for (int node : drawing.nodes()) {
      node(graph, drawing, frame, node);
    }
    graph
        .nodes()
        .forEach(
            node ->
                rules.put(
                    node,
                    "fill-color: " + css(drawing.colour(Integer.parseInt(node.getId()))) + ";"));
    rules.values().forEach(rule -> classes.putIfAbsent(rule, "c" + classes.size()));
    StringBuilder sheet =
        new StringBuilder("graph { fill-mode: none; padding: 0px; }")
            .append(
                "node { size-mode: dyn-size; stroke-mode: plain; stroke-width: 0.8px; stroke-color: ")
            .append(css(drawing.background()))
            .append("; }");
    classes.forEach(
        (rule, name) ->
            sheet.append("node.%s { %s } edge.%s { %s }".formatted(name, rule, name, rule)));
    graph.setAttribute("ui.stylesheet", sheet.toString());
    rules.forEach((element, rule) -> element.setAttribute("ui.class", classes.get(rule)));
    return graph;
  }

  void draw(GraphicGraph graph, Rectangle2D area) {
    int width = (int) Math.ceil(area.getWidth());
    int height = (int) Math.ceil(area.getHeight());
    canvas.relocate(Math.floor(area.getX()), Math.floor(area.getY()));
    canvas.setWidth(width);
    canvas.setHeight(height);
    canvas.getGraphicsContext2D().clearRect(0, 0, width, height);
    if (graph.getNodeCount() == 0) {
      return;
    }
    FxGraphRenderer viewer = new FxGraphRenderer();
    viewer.open(graph, this);
    // The camera zooms relative to the graph's bounds; this makes one unit one pixel.
    graph.computeBounds();
    Camera camera = viewer.getCamera();
    camera.setViewCenter(width / 2.0, -height / 2.0, 0);
    camera.setViewPercent(
        Math.min(
            width / (graph.getMaxPos().x - graph.getMinPos().x),
            height / (graph.getMaxPos().y - graph.getMinPos().y)));
    viewer.render(canvas.getGraphicsContext2D(), 0, 0, width, height);
    viewer.close();
  }

  private static Node node(
      GraphicGraph graph, NetworkDrawing drawing, PagePlacement frame, int row) {
    Node node = graph.getNode(Integer.toString(row));
    if (node == null) {
      node = graph.addNode(Integer.toString(row));
      Point2D place = frame.toEasel(drawing.place(row));
      Rectangle2D area = frame.toEasel(drawing.area());
      node.setAttribute(
          "xy", place.getX() - Math.floor(area.getX()), Math.floor(area.getY()) - place.getY());
      node.setAttribute("ui.size", 2 * frame.scale() * drawing.radius(row));
    }
    return node;
  }

  private static String lineRule(NetworkDrawing.Lines lines, double width) {
    String pattern =
        lines.dashed()
            ? "fill-mode: none; size: 0px; stroke-mode: dashes; stroke-color: %s; stroke-width: %.1fpx;"
            : "fill-color: %s; size: %.1fpx;";
    return String.format(Locale.ROOT, pattern, css(lines.colour()), width);
  }

  private static String css(Color colour) {
    return "rgba("
        + colour.getRed()
        + ","
        + colour.getGreen()
        + ","
        + colour.getBlue()
        + ","
        + colour.getAlpha()
        + ")";
  }
}
