package org.ripplescope.render.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.render.Examples;
import org.ripplescope.render.network.NetworkPainter.Detail;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Column;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

class NetworkPainterTest {
  private static final Style STYLE = Style.screen(false);

  private final Network cascade = Examples.cascade(40);
  private final NetworkScene scene = new NetworkScene(cascade);

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 5000})
  void pixelsAgreeWithShapesAtAnyZoom(int zoom) {
    Viewpoint start = scene.start();
    Viewpoint view = start.zoomed(zoom, new Point2D.Double(start.x()[0], start.y()[0]));
    BufferedImage shapes = image();
    Page page = Page.on(shapes, 1, STYLE, true);
    NetworkDrawing drawing = new NetworkDrawing(scene, view, scene.shown(view), STYLE, page.free());
    BufferedImage pixels = image();
    Pen raster = new RasterPen(drawing, pixels, Page.on(pixels, 1, STYLE, true));
    Pen vector = new VectorPen(drawing, page);
    for (Pen pen : List.of(raster, vector)) {
      page.within(
          drawing.area,
          () -> {
            drawing.lines().forEach(pen::edges);
            pen.nodes(drawing.nodes());
          });
    }
    assertThat(shareNearInk(pixels, shapes)).isGreaterThan(0.98);
    assertThat(shareNearInk(shapes, pixels)).isGreaterThan(0.98);
    assertThat(pixels.getRGB((int) drawing.x[0], (int) drawing.y[0]))
        .isEqualTo(drawing.colour(0).getRGB());
  }

  @Test
  void anExportedViewKeepsItsMomentItsZoomAndItsDraggedNodes() {
    // Crowded, so that the size of a node depends on how many there are.
    NetworkScene crowded = new NetworkScene(Examples.cascade(600));
    Viewpoint view =
        crowded
            .start()
            .at(9)
            .zoomed(1.2, new Point2D.Double(1, 2))
            .moving(3, new Point2D.Double(0, 0));
    NetworkDrawing onScreen = paint(crowded, view);
    NetworkScene exported = new NetworkScene(crowded.seenFrom(view));
    NetworkDrawing inFile = paint(exported, exported.start());
    assertThat(Arrays.stream(inFile.nodes()).max().orElseThrow()).isLessThanOrEqualTo(9);
    assertThat(inFile.nodes()).contains(3).isEqualTo(onScreen.nodes());
    for (int node : onScreen.nodes()) {
      assertThat(inFile.place(node)).isEqualTo(onScreen.place(node));
      assertThat(inFile.radius(node)).isEqualTo(onScreen.radius(node));
    }
  }

  @Test
  void neighboursAreThoseLinkedInEitherDirection() {
    Network.Edges edges = cascade.edges();
    int[] linked =
        IntStream.range(0, edges.count())
            .filter(e -> edges.source().get(e) == 1 || edges.target().get(e) == 1)
            .flatMap(e -> IntStream.of(edges.source().get(e), edges.target().get(e)))
            .distinct()
            .toArray();
    assertThat(linked).contains(0).hasSizeGreaterThan(2);
    assertThat(paint(scene, scene.start().around(1)).nodes()).containsExactlyInAnyOrder(linked);
  }

  @Test
  void searchPutsAnExactMatchFirst() {
    assertThat(scene.search(" U3 ")).startsWith(3).hasSize(11);
    assertThat(scene.search("头条")).containsExactly(5);
  }

  @Test
  void columnsSizeAndColourNodesByUser() {
    Table table =
        new Table(
            "scores",
            Message.NONE,
            Message.NONE,
            List.of(
                Column.of(
                    "user", Message.NONE, Column.Role.USER, Texts.of("u2", "u0", "stranger", "u1")),
                Column.of("score", Message.NONE, Column.Role.MEASURE, Doubles.of(7, 0.5, 99, 0.5)),
                Column.of(
                    "mood",
                    Message.NONE,
                    Column.Role.TEXT,
                    Texts.of("calm", "negative", "odd", "negative"))));
    List<NodeColumns.Choice> choices = NodeColumns.choices(List.of(table));
    assertThat(NodeColumns.sized(cascade, choices.get(0)).nodes().size().toArray())
        .startsWith(0.5, 0.5, 7, Double.NaN);
    Network classes = NodeColumns.coloured(cascade, choices.get(0));
    assertThat(classes.nodeGroups())
        .map(Message::format)
        .containsExactly("Score: 0.5", "Score: 7", "Other or no value");
    assertThat(classes.nodes().group().toArray()).startsWith(0, 0, 1, 2);
    assertThat(NodeColumns.coloured(cascade, choices.get(1)).nodeGroups())
        .startsWith(Sentiment.NEGATIVE.label(), Message.text("calm"));
  }

  private static NetworkDrawing paint(NetworkScene scene, Viewpoint view) {
    return NetworkPainter.paint(scene, view, Page.on(image(), 1, STYLE, true), Detail.FULL);
  }

  private static BufferedImage image() {
    return new BufferedImage(500, 400, BufferedImage.TYPE_INT_ARGB_PRE);
  }

  /** The share of the inked pixels of {@code a} that have ink within three pixels in {@code b}. */
  private static double shareNearInk(BufferedImage a, BufferedImage b) {
    int inked = 0;
    int matched = 0;
    for (int y = 3; y < a.getHeight() - 3; y++) {
      for (int x = 3; x < a.getWidth() - 3; x++) {
        if (a.getRGB(x, y) != -1) {
          inked++;
          matched +=
              Arrays.stream(b.getRGB(x - 3, y - 3, 7, 7, null, 0, 7)).anyMatch(rgb -> rgb != -1)
                  ? 1
                  : 0;
        }
      }
    }
    return (double) matched / inked;
  }
}
