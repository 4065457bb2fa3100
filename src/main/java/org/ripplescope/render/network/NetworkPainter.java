package org.ripplescope.render.network;

import java.awt.Color;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ripplescope.data.Texts;
import org.ripplescope.render.network.NetworkDrawing.Lines;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PointLabels;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;

/** Draws a network: its legend, edges, nodes, the selected user's links, and names. */
public final class NetworkPainter {
  /** How much of the network itself is drawn. */
  public enum Detail {
    FULL,
    /** A sample of the edges of a very large network, while the user moves it. */
    DRAFT,
    /** Only what goes on top of nodes and edges that a graph viewer has drawn. */
    OVERLAY
  }

  private static final int DRAFT_EDGES = 60_000;

  /** Where an edge's label sits: past the middle, where the edges of a hub have spread. */
  private static final double ALONG_EDGE = 0.64;

  /** Names keep clear of this many of the largest nodes. */
  private static final int MOST_OBSTACLES = 500;

  private static final int MOST_CANDIDATES = 150;

  /** The largest nodes are hemmed in by their followers, yet most in need of a name. */
  private static final int MOST_INSISTED = 15;

  private final NetworkDrawing drawing;
  private final Page page;

  private NetworkPainter(NetworkDrawing drawing, Page page) {
    this.drawing = drawing;
    this.page = page;
  }

  public static HitMap paint(Network network, Page page) {
    NetworkScene scene = new NetworkScene(network);
    return paint(scene, NetworkStyle.view(page.figure(), scene), page, Detail.FULL);
  }

  public static NetworkDrawing paint(NetworkScene scene, Viewpoint view, Page page, Detail detail) {
    if (scene.network().nodes().x().anyPresent()) {
      page.legend(keys(scene.network(), view.hidden(), page.style));
    } else {
      page.nothing();
    }
    NetworkDrawing drawing = new NetworkDrawing(scene, view, page.style, page.free());
    NetworkPainter painter = new NetworkPainter(drawing, page);
    page.within(
        drawing.area,
        () -> {
          if (detail == Detail.OVERLAY) {
            drawing.lines().forEach(new VectorPen(drawing, page)::arrowheads);
          } else {
            drawing.lines().forEach(lines -> painter.paintEdges(lines, detail));
            painter.pen(drawing.nodes().length).nodes(drawing.nodes());
          }
          painter.paintSelectionAndNames(view.selected());
        });
    page.finish(drawing.area);
    return drawing;
  }

  /** Whether a draft of this network may leave anything out. */
  public static boolean drafts(Network network) {
    return network.edges().count() > DRAFT_EDGES;
  }

  public static List<Legend.Key> keys(Network network, Set<Integer> hidden, Style style) {
    List<Legend.Key> keys = new ArrayList<>();
    List<Color> colours = Palette.colours(network.nodeGroups(), style);
    Shape disc = Palette.marker(0, style.em(0.38));
    for (int group = 0; group < colours.size(); group++) {
      if (!hidden.contains(group)) {
        Shape marker =
            Palette.marker(
                NetworkDrawing.shaped(network, style.scheme()) ? group : 0, style.em(0.38));
        keys.add(new Legend.Key(network.nodeGroups().get(group), colours.get(group), marker, null));
      }
    }
    if (!network.view().sizeLabel().equals(Message.NONE)) {
      Message label = Message.of("render.sized-by", network.view().sizeLabel());
      keys.add(
          new Legend.Key(
              label, style.theme().muted(), style.line(0.08).createStrokedShape(disc), null));
    }
    List<Network.EdgeStyle> styles = network.edgeStyles();
    for (int s = 0; s < styles.size(); s++) {
      keys.add(
          new Legend.Key(
              styles.get(s).label(),
              NetworkDrawing.lineColour(styles, s, style),
              null,
              styles.get(s).dashed() ? style.dashes(0.1) : style.line(0.1)));
    }
    return keys;
  }

  private Pen pen(int shapes) {
    return page.image()
        .filter(_ -> shapes > Pen.MOST_SHAPES)
        .<Pen>map(image -> new RasterPen(drawing, image, page))
        .orElseGet(() -> new VectorPen(drawing, page));
  }

  private void paintEdges(Lines lines, Detail detail) {
    int[] edges = lines.edges();
    if (detail == Detail.DRAFT && edges.length > DRAFT_EDGES) {
      int stride = Math.ceilDiv(edges.length, DRAFT_EDGES);
      // Chosen by their rows, so that the sample does not flicker as the window moves.
      int[] sample = Arrays.stream(edges).filter(e -> e % stride == 0).toArray();
      double opacity = 1 - Math.pow(1 - lines.colour().getAlpha() / 255.0, stride);
      pen(edges.length)
          .edges(new Lines(sample, Palette.translucent(lines.colour(), opacity), lines.dashed()));
    } else {
      pen(edges.length).edges(lines);
    }
  }

  private void paintSelectionAndNames(int selected) {
    NetworkScene scene = drawing.scene;
    Style style = page.style;
    int[] nodes = drawing.nodes();
    boolean[] near = scene.around(selected);
    int[] neighbours = Arrays.stream(nodes).filter(node -> near[node]).toArray();
    PointLabels labels = new PointLabels(page, drawing.area);
    Arrays.stream(nodes)
        .limit(nodes.length <= MOST_OBSTACLES ? MOST_OBSTACLES : MOST_CANDIDATES / 3)
        .forEach(node -> labels.avoid(drawing.x[node], drawing.y[node], drawing.radius(node)));
    // In a crowd, a user's links show only once the rest has faded.
    boolean fade = near.length > MOST_OBSTACLES && neighbours.length > 0;
    if (selected >= 0) {
      if (fade) {
        page.g.setPaint(Palette.translucent(style.theme().background(), 0.6));
        page.g.fill(drawing.area.getBounds());
      }
      for (Lines lines : drawing.lines()) {
        int[] own =
            Arrays.stream(lines.edges())
                .filter(e -> scene.source[e] == selected || scene.target[e] == selected)
                .toArray();
        Color colour = Palette.translucent(style.theme().ink(), own.length > 200 ? 0.35 : 0.8);
        pen(10 * own.length).edges(new Lines(own, colour, lines.dashed()));
      }
      pen(neighbours.length).nodes(neighbours);
    }
    if (Arrays.stream(neighbours).anyMatch(node -> node == selected)) {
      double ring = drawing.radius(selected) + style.em(0.27);
      page.g.setPaint(style.theme().accent());
      page.g.setStroke(style.line(0.18));
      page.g.draw(VectorPen.circle(drawing.x[selected], drawing.y[selected], ring));
      labels.insist(scene.name(selected), drawing.x[selected], drawing.y[selected], ring);
    }
    Optional<Integer> asked = StyleSettings.get(page.figure(), StyleSettings.LABELS);
    int[] candidates =
        IntStream.concat(
                Arrays.stream(neighbours),
                Arrays.stream(nodes).filter(node -> !near[node] && !fade))
            .filter(node -> node != selected)
            .limit(MOST_CANDIDATES + 2L * asked.orElse(0))
            .toArray();
    // Names would bury a crowded network; more of them appear on zooming in.
    double pageInEms =
        drawing.area.getWidth() * drawing.area.getHeight() / Math.pow(style.em(1), 2);
    labels.placeMost(asked.isPresent() ? asked.get() : pageInEms / (nodes.length <= 60 ? 20 : 130));
    for (int i = 0; i < candidates.length && !labels.full(); i++) {
      int node = candidates[i];
      if (i < MOST_INSISTED && scene.prominence[node] > 0.4) {
        labels.insist(scene.name(node), drawing.x[node], drawing.y[node], drawing.radius(node));
      } else {
        labels.place(scene.name(node), drawing.x[node], drawing.y[node], drawing.radius(node));
      }
    }
    labels.placeMost(Double.POSITIVE_INFINITY);
    paintEdgeLabels(labels);
  }

  private void paintEdgeLabels(PointLabels labels) {
    NetworkScene scene = drawing.scene;
    Texts texts = scene.network().edges().label();
    for (Lines lines : texts.anyPresent() ? drawing.lines() : List.<Lines>of()) {
      for (int edge : lines.edges()) {
        int from = scene.source[edge];
        int to = scene.target[edge];
        labels.centre(
            texts.get(edge),
            drawing.x[from] + ALONG_EDGE * (drawing.x[to] - drawing.x[from]),
            drawing.y[from] + ALONG_EDGE * (drawing.y[to] - drawing.y[from]));
      }
    }
  }
}
