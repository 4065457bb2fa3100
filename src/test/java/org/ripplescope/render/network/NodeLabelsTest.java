package org.ripplescope.render.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.task.Message;

class NodeLabelsTest {
  private static final Style STYLE = Style.screen(false);

  /** A crowd in the middle, and a few loners around it. */
  private static Network crowd(int nodes) {
    SplittableRandom random = new SplittableRandom(1);
    NetworkBuilder network = new NetworkBuilder();
    for (int node = 0; node < nodes; node++) {
      double spread = node % 10 == 0 ? 5 : 1;
      network
          .node("u" + node, "User " + node, 200 - node, node < nodes - 1 ? 0 : 2)
          .at(spread * random.nextGaussian(), spread * random.nextGaussian())
          .appearing(node);
    }
    network.edge(0, 1, 1, 1);
    return network.build(
        List.of(Message.text("many"), Message.text("none"), Message.text("last")),
        List.of(
            new Network.EdgeStyle(Message.text("unused"), false),
            new Network.EdgeStyle(Message.text("used"), true)));
  }

  @ParameterizedTest
  @CsvSource({"40, 1, 20", "200, 0, 0"})
  void aNameIsNearestToItsOwnNodeOrHasALineToIt(int nodes, int fewestPlain, int mostPlain) {
    NetworkScene scene = new NetworkScene(crowd(nodes));
    Page page = Page.on(new BufferedImage(700, 600, BufferedImage.TYPE_INT_ARGB), 1, STYLE, true);
    NetworkDrawing drawing =
        new NetworkDrawing(scene, scene.start(), scene.shown(scene.start()), STYLE, page.free());
    NodeLabels labels = new NodeLabels(drawing, page);
    IntStream.range(0, 21).forEach(labels::reserve);
    int plain = 0;
    for (int node = 0; node < 21; node++) {
      int lines = labels.lines.size();
      assertThat(labels.insist(node, drawing.radius(node))).as("node %d", node).isTrue();
      Rectangle2D box = labels.names.getLast();
      assertThat(labels.names.stream().filter(box::intersects)).hasSize(1);
      if (labels.lines.size() == lines) {
        plain++;
        assertThat(
                Arrays.stream(drawing.nodes())
                    .boxed()
                    .min(
                        Comparator.comparingDouble(
                            other -> distance(box, drawing.place(other)) - drawing.radius(other))))
            .contains(node);
      } else {
        Line2D line = labels.lines.getLast();
        assertThat(line.getP1().distance(drawing.place(node)))
            .isLessThan(drawing.radius(node) + 0.01);
        assertThat(distance(box, line.getP2())).isLessThan(0.01);
      }
    }
    assertThat(plain).isBetween(fewestPlain, mostPlain);
  }

  @Test
  void theLegendListsOnlyWhatIsDrawn() {
    NetworkScene scene = new NetworkScene(crowd(200));
    assertThat(keys(scene.network())).containsExactly("many", "last", "used");
    assertThat(keys(scene.seenFrom(scene.start().at(0)))).containsExactly("many");
  }

  private static Stream<String> keys(Network network) {
    return NetworkLegend.keys(network, STYLE).stream().map(key -> key.label().format());
  }

  private static double distance(Rectangle2D box, Point2D point) {
    return point.distance(
        Math.clamp(point.getX(), box.getMinX(), box.getMaxX()),
        Math.clamp(point.getY(), box.getMinY(), box.getMaxY()));
  }
}
