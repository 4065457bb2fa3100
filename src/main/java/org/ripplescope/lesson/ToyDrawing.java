package org.ripplescope.lesson;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;

/** Collects the drawing of a toy. The frame is fixed, so nothing jumps as nodes come and go. */
final class ToyDrawing {
  private static final Network.View FRAME =
      new Network.View(Message.NONE, 3, -0.8, -0.1, 11.6, 5.2);

  /** Added to every size, so that a user who has nothing is still a clear dot. */
  private static final double LEAST_SIZE = 0.08;

  private final List<Message> groups;
  private final List<Network.EdgeStyle> styles;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Edge> edges = new ArrayList<>();

  private record Node(String label, double[] place, double size, int group) {}

  private record Edge(int from, int to, int style, double weight, String label) {}

  ToyDrawing(List<Message> groups, Network.EdgeStyle... styles) {
    this.groups = groups;
    this.styles = List.of(styles);
  }

  static Network.EdgeStyle solid(Message label) {
    return new Network.EdgeStyle(label, false);
  }

  static Network.EdgeStyle dashed(Message label) {
    return new Network.EdgeStyle(label, true);
  }

  /** A name followed by a number. */
  static String valued(Message name, double value) {
    return name + " " + Formula.decimal(value);
  }

  /** Adds a node at x from 0 to 10 and y from 0 to 5, and returns its number. */
  int node(Object label, double[] place, double size, int group) {
    nodes.add(new Node(label.toString(), place, size, group));
    return nodes.size() - 1;
  }

  void edge(int from, int to, int style) {
    edges.add(new Edge(from, to, style, 0.5, ""));
  }

  /** An edge with a number written on it. */
  void edge(int from, int to, int style, double value) {
    edges.add(new Edge(from, to, style, value, Formula.decimal(value)));
  }

  /** A sketch stretched, within reason, so that its frame has this height for a width of 1. */
  static Network shaped(Network sketch, double height) {
    double by = Math.clamp(height * FRAME.width() / FRAME.height(), 0.65, 1.5);
    Network.Nodes nodes = sketch.nodes();
    return sketch.with(
        nodes.placed(nodes.x(), Doubles.generate(nodes.count(), n -> by * nodes.y().get(n))),
        new Network.View(
            Message.NONE,
            FRAME.spacing(),
            FRAME.left(),
            by * FRAME.bottom(),
            FRAME.width(),
            by * FRAME.height()));
  }

  Network build() {
    int count = nodes.size();
    double largest = Math.max(1e-9, nodes.stream().mapToDouble(Node::size).max().orElse(0));
    Texts labels = Texts.generate(count, n -> nodes.get(n).label);
    return new Network(
        new Network.Nodes(
            ToyUsers.ids(count),
            labels,
            Doubles.generate(count, n -> nodes.get(n).place[0]),
            Doubles.generate(count, n -> nodes.get(n).place[1]),
            Doubles.generate(count, n -> LEAST_SIZE + nodes.get(n).size / largest),
            ToyData.ints(nodes, Node::group),
            Doubles.missing(count)),
        new Network.Edges(
            ToyData.ints(edges, Edge::from),
            ToyData.ints(edges, Edge::to),
            Doubles.generate(edges.size(), e -> edges.get(e).weight),
            ToyData.ints(edges, Edge::style),
            Texts.generate(edges.size(), e -> edges.get(e).label)),
        groups,
        styles,
        Message.NONE,
        FRAME);
  }
}
