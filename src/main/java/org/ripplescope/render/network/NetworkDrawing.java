package org.ripplescope.render.network;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.util.ShapeUtils;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Scheme;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.Theme;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;

/** Where a network's nodes and edges fall on a page, and how large and in what colour they are. */
public final class NetworkDrawing implements HitMap {
  /**
   * The edges of one style that may cross the page.
   *
   * @param colour with the opacity of a single edge
   */
  public record Lines(int[] edges, Color colour, boolean dashed) {}

  final NetworkScene scene;
  final Rectangle2D area;
  final double[] x;
  final double[] y;
  final List<Color> groupColours;
  private final Style style;
  private final Projection projection;
  private final double smallest;
  private final double largest;
  private final int[] nodes;
  private final List<Lines> lines = new ArrayList<>();

  NetworkDrawing(
      NetworkScene scene, Viewpoint view, boolean[] shown, Style style, Rectangle2D area) {
    this.scene = scene;
    this.style = style;
    this.area = area;
    groupColours = Palette.colours(scene.network().nodeGroups(), style);
    projection = Projection.of(area, view.window(), style.em(1.8));
    double room = scene.spacing * projection.scale();
    smallest = Math.clamp(0.11 * room, style.em(0.055), style.em(0.3));
    largest = Math.clamp(0.45 * room, style.em(0.55), style.em(1.15));

    x = new double[shown.length];
    y = new double[shown.length];
    // Bits for the sides of the page that a node lies beyond; all of them for a hidden node.
    byte[] beyond = new byte[shown.length];
    for (int node = 0; node < shown.length; node++) {
      x[node] = projection.x(view.x()[node]);
      y[node] = projection.y(view.y()[node]);
      beyond[node] = (byte) (shown[node] ? area.outcode(x[node], y[node]) : -1);
    }
    nodes =
        Arrays.stream(scene.bySize)
            .filter(
                n ->
                    shown[n]
                        && area.intersects(
                            x[n] - largest, y[n] - largest, 2 * largest, 2 * largest))
            .toArray();
    sortEdges(beyond, view.moment(), scene.edgeDensity(view, shown));
  }

  public Projection projection() {
    return projection;
  }

  public Rectangle2D area() {
    return area;
  }

  /** The nodes on the page, from the largest down. */
  public int[] nodes() {
    return nodes;
  }

  public List<Lines> lines() {
    return lines;
  }

  public Point2D place(int node) {
    return new Point2D.Double(x[node], y[node]);
  }

  public double radius(int node) {
    return smallest + (largest - smallest) * scene.prominence[node];
  }

  public Color colour(int node) {
    int group = scene.network().nodes().group().get(node);
    return group >= 0 && group < groupColours.size()
        ? groupColours.get(group)
        : Palette.colours(List.of(Message.NONE), style).getFirst();
  }

  public Color background() {
    return style.theme().background();
  }

  /** Whether this is a drawing of that very scene. */
  public boolean shows(NetworkScene other) {
    return scene.equals(other);
  }

  public double width(int edge) {
    return hairline() * (0.7 + 0.9 * scene.strength[edge]);
  }

  /** The length of an edge's arrowhead; zero where nodes are too small to leave room for one. */
  double arrow(int edge) {
    List<Network.EdgeStyle> styles = scene.network().edgeStyles();
    int kind = scene.network().edges().style().get(edge);
    boolean undirected = kind >= 0 && kind < styles.size() && styles.get(kind).undirected();
    return undirected || scene.network().details().mutual() || smallest < style.em(0.17)
        ? 0
        : 1.7 * smallest;
  }

  /** The node whose rim is nearest to the pointer, if any is within reach; else -1. */
  public int nodeAt(double pointerX, double pointerY) {
    int nearest = -1;
    double best = style.em(0.35);
    for (int node : area.contains(pointerX, pointerY) ? nodes : new int[0]) {
      double gap = Point2D.distance(x[node], y[node], pointerX, pointerY) - radius(node);
      if (gap < best) {
        best = gap;
        nearest = node;
      }
    }
    return nearest;
  }

  @Override
  public Optional<Spot> at(double pointerX, double pointerY) {
    int node = nodeAt(pointerX, pointerY);
    if (node < 0) {
      return Optional.empty();
    }
    Network network = scene.network();
    Network.Nodes all = network.nodes();
    int group = all.group().get(node);
    Message sizeLabel = network.view().sizeLabel();
    return Optional.of(
        Spot.around(
            x[node],
            y[node],
            radius(node),
            all.user().get(node),
            Message.text(scene.name(node)),
            group >= 0 && group < groupColours.size()
                ? network.nodeGroups().get(group)
                : Message.NONE,
            sizeLabel.equals(Message.NONE) || !all.size().has(node)
                ? Message.NONE
                : Spot.reading(sizeLabel, all.size().get(node)),
            all.time().has(node) ? network.moment(all.time().get(node)) : Message.NONE,
            network.details().mutual()
                ? Message.of("render.mutual-links", scene.outDegree[node] + scene.inDegree[node])
                : Message.of("render.links", scene.outDegree[node], scene.inDegree[node])));
  }

  /** The width of an edge of ordinary weight. */
  double hairline() {
    return Math.clamp(0.35 * smallest, style.em(0.05), style.em(0.09));
  }

  /**
   * A sentiment's own colour; else grey for the first solid and the first dashed style, and a
   * colour for each further one.
   */
  static Color lineColour(List<Network.EdgeStyle> styles, int index, Style style) {
    Theme theme = style.theme();
    boolean coloured = style.scheme() == Scheme.COLOUR_BLIND;
    if (coloured
        && index < styles.size()
        && (styles.get(index).label().mark() == Message.Mark.FAINT
            || Arrays.stream(Sentiment.values())
                .anyMatch(s -> s.label().equals(styles.get(index).label())))) {
      return Palette.colours(List.of(styles.get(index).label()), style).getFirst();
    }
    long alike =
        styles.stream().limit(index).filter(s -> s.dashed() == styles.get(index).dashed()).count();
    if (alike == 0) {
      return theme.muted();
    }
    return coloured
        ? Palette.colour(1 + (index + 3) % 5, theme)
        : Palette.standingOut(alike % 2 == 1 ? 1 : 0.25, style);
  }

  /** Whether groups differ in shape too: in greys, while nodes are few enough to have one. */
  public static boolean shaped(Network network, Scheme scheme) {
    return scheme == Scheme.GREYSCALE && network.nodes().count() <= Pen.MOST_SHAPES;
  }

  /** The node's outline on the page. */
  Shape shape(int node) {
    int marker =
        shaped(scene.network(), style.scheme())
            ? Math.max(0, scene.network().nodes().group().get(node))
            : 0;
    return ShapeUtils.createTranslatedShape(
        Palette.marker(marker, (float) radius(node)), x[node], y[node]);
  }

  private void sortEdges(byte[] beyond, double moment, double edgeDensity) {
    List<Network.EdgeStyle> styles = scene.network().edgeStyles();
    Ints styleOf = scene.network().edges().style();
    List<IntArrayList> members =
        Stream.generate(IntArrayList::new).limit(Math.max(1, styles.size())).toList();
    for (int e = 0; e < scene.source.length; e++) {
      int from = beyond[scene.source[e]];
      int to = beyond[scene.target[e]];
      if ((from | to) >= 0
          && (from & to) == 0
          && scene.source[e] != scene.target[e]
          && scene.network().details().appeared(e, moment)) {
        members.get(Math.clamp(styleOf.get(e), 0, members.size() - 1)).add(e);
      }
    }
    // Fainter as edges pile up, so that dense parts keep their structure.
    double layers = edgeDensity * hairline() / projection.scale();
    IntPredicate faint =
        s -> s < styles.size() && styles.get(s).label().mark() == Message.Mark.FAINT;
    boolean faded = IntStream.range(0, styles.size()).anyMatch(faint);
    for (int s = 0; s < members.size(); s++) {
      // Beside faint edges, the others only give way to their own kind.
      double share =
          faded && !faint.test(s)
              ? 0.3 * members.get(s).size() / Math.max(1, scene.source.length)
              : 1;
      double opacity = Math.clamp(0.25 / (share * layers + 0.2), 0.012, 0.8);
      lines.add(
          new Lines(
              members.get(s).toIntArray(),
              Palette.translucent(lineColour(styles, s, style), opacity),
              s < styles.size() && styles.get(s).dashed()));
    }
  }
}
