package org.ripplescope.lesson;

import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.task.Message;

/** Collects the drawing of a toy. The frame is fixed, so nothing jumps as nodes come and go. */
final class ToyDrawing {
  private static final Network.View FRAME =
      new Network.View(Message.NONE, 3, -0.8, -0.1, 11.6, 5.2);

  /** Added to every size, so that a user who has nothing is still a clear dot. */
  private static final double LEAST_SIZE = 0.08;

  private final List<Message> groups;
  private final List<Network.EdgeStyle> styles;
  private final NetworkBuilder network = new NetworkBuilder();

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
    int node = network.nodes();
    network
        .node(ToyUsers.ids(node + 1).get(node), label.toString(), size, group)
        .at(place[0], place[1]);
    return node;
  }

  void edge(int from, int to, int style) {
    network.edge(from, to, 0.5, style);
  }

  /** An edge with a number written on it. */
  void edge(int from, int to, int style, double value) {
    network.edge(from, to, value, style, Formula.decimal(value));
  }

  /** A sketch stretched, within reason, so that its frame has this height for a width of 1. */
  static Network shaped(Network sketch, double height) {
    Network.View view = sketch.view();
    double by = Math.clamp(height * view.width() / view.height(), 0.65, 1.5);
    Network.Nodes nodes = sketch.nodes();
    return sketch.with(
        nodes.placed(nodes.x(), Doubles.generate(nodes.count(), n -> by * nodes.y().get(n))),
        new Network.View(
            Message.NONE,
            view.spacing(),
            view.left(),
            by * view.bottom(),
            view.width(),
            by * view.height()));
  }

  Network build() {
    Network sketch = network.build(groups, styles);
    Doubles sizes = sketch.nodes().size();
    double largest = Math.max(1e-9, sizes.stream().max().orElse(0));
    return sketch.with(
        sketch
            .nodes()
            .sized(Doubles.generate(sizes.size(), n -> LEAST_SIZE + sizes.get(n) / largest)),
        FRAME);
  }
}
