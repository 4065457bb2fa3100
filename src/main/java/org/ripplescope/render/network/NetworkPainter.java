package org.ripplescope.render.network;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.data.Texts;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.network.NetworkDrawing.Lines;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Network;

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

  /** Beyond this many nodes, a picture is a crowd. */
  private static final int CROWD = 500;

  private static final int MOST_CANDIDATES = 150;

  /** The largest nodes are hemmed in by their followers, yet most in need of a name. */
  private static final int MOST_INSISTED = 15;

  /** Beside a cascade's author even its key spreaders are small. */
  private static final int ALWAYS_NAMED = 5;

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
    boolean[] shown = scene.shown(view);
    // A frame of its own is a board to draw on.
    if (scene.network().nodes().x().anyPresent() || scene.network().view().width() > 0) {
      paintLegend(scene, view, shown, page);
    } else {
      page.nothing();
    }
    NetworkDrawing drawing = new NetworkDrawing(scene, view, shown, page.style, page.free());
    NetworkPainter painter = new NetworkPainter(drawing, page);
    page.within(
        drawing.area,
        () -> {
          painter.paintGuides();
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

  /** While time runs, the legend keeps the room that it has at the end, so that nothing jumps. */
  private static void paintLegend(NetworkScene scene, Viewpoint view, boolean[] shown, Page page) {
    Network network = scene.network();
    NetworkLegend legend = new NetworkLegend(network, node -> shown[node], view.moment());
    if (view.moment() == Double.POSITIVE_INFINITY) {
      page.legend(legend.keys(page.style));
    } else {
      page.reserveLegend(NetworkLegend.keys(network, page.style)).accept(legend.keys(page.style));
    }
    if (legend.leavesOut()) {
      legend.note(page);
    }
  }

  /** From the left; one whose label has no room is left out. */
  private void paintGuides() {
    Style style = page.style;
    double free = drawing.area.getMinX();
    double foot = drawing.area.getMaxY() - style.em(1.2);
    for (Network.Guide guide : drawing.scene.network().details().guides()) {
      double x = drawing.projection().x(guide.x());
      TextRenderer label = style.text(guide.label().format(), 0.85);
      double left = x - label.width() / 2;
      if (left >= free && left + label.width() <= drawing.area.getMaxX()) {
        page.g.setPaint(style.theme().grid());
        page.g.setStroke(style.line(0.07));
        page.g.draw(new Line2D.Double(x, drawing.area.getMinY(), x, foot));
        page.g.setPaint(style.theme().muted());
        label.draw(page.g, left, foot + style.em(0.65));
        free = left + label.width() + style.em(0.6);
      }
    }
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
    NodeLabels labels = new NodeLabels(drawing, page);
    // In a crowd, a user's links show only once the rest has faded.
    boolean fade = near.length > CROWD && neighbours.length > 0;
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
      labels.insist(selected, ring);
    }
    paintNames(
        labels,
        IntStream.concat(
                Arrays.stream(neighbours),
                Arrays.stream(nodes).filter(node -> !near[node] && !fade))
            .filter(node -> node != selected),
        selected);
    paintEdgeLabels(labels);
  }

  /**
   * The users that the style names, and of the others as many as it asks for or as suit the page.
   */
  private void paintNames(NodeLabels labels, IntStream others, int selected) {
    IntSet named = new IntOpenHashSet(drawing.scene.network().details().named().toArray());
    int[] chosen =
        Arrays.stream(drawing.nodes())
            .filter(node -> named.contains(node) && node != selected)
            .toArray();
    Arrays.stream(chosen).forEach(labels::reserve);
    Arrays.stream(chosen).forEach(node -> labels.insist(node, drawing.radius(node)));
    Optional<Integer> asked = StyleSettings.get(page.figure(), StyleSettings.LABELS);
    // Names would bury a crowded network; more of them appear on zooming in.
    double pageInEms =
        drawing.area.getWidth() * drawing.area.getHeight() / Math.pow(page.style.em(1), 2);
    int count = drawing.nodes().length;
    int suiting = (int) Math.ceil(pageInEms / (count <= 60 ? 20 : count <= CROWD ? 90 : 110));
    int left = asked.orElse(named.isEmpty() ? suiting : 0);
    int[] candidates =
        others.filter(node -> !named.contains(node)).limit(MOST_CANDIDATES + 2L * left).toArray();
    for (int i = 0; i < candidates.length && left > 0; i++) {
      int node = candidates[i];
      boolean needed =
          asked.isPresent()
              || count <= MOST_INSISTED
              || i < ALWAYS_NAMED
              || (i < MOST_INSISTED && drawing.scene.prominence[node] > 0.35);
      if (needed ? labels.insist(node, drawing.radius(node)) : labels.place(node)) {
        left--;
      }
    }
  }

  private void paintEdgeLabels(NodeLabels labels) {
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
