package org.ripplescope.render.network;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Network;

/** A network made ready for drawing many times: all that does not depend on the viewpoint. */
public final class NetworkScene {
  final int[] source;
  final int[] target;
  final int[] outDegree;
  final int[] inDegree;

  /** Each node's size, from 0 to 1, in proportion to the radius that it adds. */
  final double[] prominence;

  /** The same for each edge's weight. */
  final double[] strength;

  /** The nodes from the largest down. */
  final int[] bySize;

  /** The room that a node has: the mean distance between nodes, or less if edges are shorter. */
  final double spacing;

  private final double wholeDensity;

  private final Network network;
  private final Viewpoint start;

  public NetworkScene(Network network) {
    this.network = network;
    Network.Nodes nodes = network.nodes();
    source = network.edges().source().toArray();
    target = network.edges().target().toArray();
    outDegree = new int[nodes.count()];
    inDegree = new int[nodes.count()];
    double[] x = nodes.x().toArray();
    double[] y = nodes.y().toArray();
    for (int e = 0; e < source.length; e++) {
      outDegree[source[e]]++;
      inDegree[target[e]]++;
    }
    double length = length(x, y, _ -> true);
    prominence = roots(nodes.size());
    strength = roots(network.edges().weight());
    bySize = IntStream.range(0, nodes.count()).toArray();
    IntArrays.mergeSort(bySize, (a, b) -> Double.compare(prominence[b], prominence[a]));
    Rectangle2D extent = extent(x, y, _ -> true);
    double area = extent.getWidth() * extent.getHeight();
    double even = Math.sqrt(area / Math.max(1, Arrays.stream(x).filter(Double::isFinite).count()));
    double room = length > 0 ? Math.clamp(1.1 * length / source.length, even / 2, even) : even;
    wholeDensity = length / area;
    Network.View view = network.view();
    spacing = view.spacing() > 0 ? view.spacing() : room;
    Rectangle2D window =
        Double.isNaN(view.width())
            ? extent
            : new Rectangle2D.Double(view.left(), view.bottom(), view.width(), view.height());
    start = new Viewpoint(x, y, window, Double.POSITIVE_INFINITY, -1, -1, Set.of());
  }

  public Network network() {
    return network;
  }

  /** The network as it is described, at its last moment. */
  public Viewpoint start() {
    return start;
  }

  /** A node's radius in the plane, between two shares of the room that a node has. */
  public double radius(int node, double smallest, double largest) {
    return spacing * (smallest + (largest - smallest) * prominence[node]);
  }

  /** The name that a node is shown by. */
  public String name(int node) {
    Network.Nodes nodes = network.nodes();
    return (nodes.label().has(node) ? nodes.label() : nodes.user()).get(node);
  }

  /** The nodes whose name or id contains {@code query}: exact matches, then the largest first. */
  public int[] search(String query) {
    String wanted = query.strip().toLowerCase(Locale.ROOT);
    IntArrayList exact = new IntArrayList();
    IntArrayList partial = new IntArrayList();
    for (int node : wanted.isEmpty() ? new int[0] : bySize) {
      String name = name(node).toLowerCase(Locale.ROOT);
      String id = network.nodes().user().get(node).toLowerCase(Locale.ROOT);
      if (name.contains(wanted) || id.contains(wanted)) {
        (name.equals(wanted) || id.equals(wanted) ? exact : partial).add(node);
      }
    }
    exact.addAll(partial);
    return exact.toIntArray();
  }

  /** The window, shaped like the first, that holds every node that is shown now or later. */
  public Rectangle2D fit(Viewpoint view) {
    boolean[] shown = shown(view.at(Double.POSITIVE_INFINITY));
    Rectangle2D extent = extent(view.x(), view.y(), node -> shown[node]);
    Rectangle2D first = start.window();
    double zoom =
        Math.min(first.getWidth() / extent.getWidth(), first.getHeight() / extent.getHeight());
    return start
        .zoomed(zoom, new Point2D.Double())
        .centredOn(extent.getCenterX(), extent.getCenterY())
        .window();
  }

  /** The length of edge in a unit of area, among the nodes that are {@code shown}. */
  double edgeDensity(Viewpoint view, boolean[] shown) {
    if (view.moment() == Double.POSITIVE_INFINITY && view.around() < 0 && view.hidden().isEmpty()) {
      return wholeDensity;
    }
    Rectangle2D extent = extent(view.x(), view.y(), node -> shown[node]);
    return length(view.x(), view.y(), node -> shown[node]) / extent.getWidth() / extent.getHeight();
  }

  /** Of all the edges between some nodes. */
  private double length(double[] x, double[] y, IntPredicate counted) {
    double length = 0;
    for (int e = 0; e < source.length; e++) {
      if (counted.test(source[e]) && counted.test(target[e])) {
        double distance = Point2D.distance(x[source[e]], y[source[e]], x[target[e]], y[target[e]]);
        length += Double.isFinite(distance) ? distance : 0;
      }
    }
    return length;
  }

  /** The network that any renderer draws as it is seen from {@code view}. */
  public Network seenFrom(Viewpoint view) {
    Network.Nodes nodes = network.nodes();
    boolean[] shown = shown(view);
    Rectangle2D window = view.window();
    Network.Details details = network.details();
    Network then =
        details.edgeTime().anyPresent()
            ? network.keepingEdges(
                IntStream.range(0, source.length)
                    .filter(e -> details.appeared(e, view.moment()))
                    .toArray())
            : network;
    return then.with(
        nodes.placed(
            Doubles.generate(shown.length, node -> shown[node] ? view.x()[node] : Double.NaN),
            Doubles.generate(shown.length, node -> shown[node] ? view.y()[node] : Double.NaN)),
        new Network.View(
            network.view().sizeLabel(),
            spacing,
            window.getX(),
            window.getY(),
            window.getWidth(),
            window.getHeight()));
  }

  /** Which nodes exist from this viewpoint, inside its window or not. */
  boolean[] shown(Viewpoint view) {
    boolean[] shown = new boolean[prominence.length];
    boolean[] near = view.around() >= 0 ? around(view.around()) : null;
    Doubles time = network.nodes().time();
    for (int node = 0; node < shown.length; node++) {
      shown[node] =
          Double.isFinite(view.x()[node] + view.y()[node])
              && (!time.has(node) || time.get(node) <= view.moment())
              && (near == null || near[node])
              && (view.hidden().isEmpty()
                  || !view.hidden().contains(network.nodes().group().get(node)));
    }
    return shown;
  }

  /** A node and its neighbours in either direction; none for -1. */
  boolean[] around(int node) {
    boolean[] near = new boolean[prominence.length];
    if (node >= 0) {
      near[node] = true;
      for (int e = 0; e < source.length; e++) {
        if (source[e] == node || target[e] == node) {
          near[source[e]] = true;
          near[target[e]] = true;
        }
      }
    }
    return near;
  }

  /** Square roots over that of the largest, so that areas compare; a third if all are alike. */
  private static double[] roots(Doubles values) {
    double[] positive = values.stream().map(v -> Double.isFinite(v) && v > 0 ? v : 0).toArray();
    DoubleSummaryStatistics range = Arrays.stream(positive).summaryStatistics();
    boolean alike = range.getMin() == range.getMax();
    return Arrays.stream(positive)
        .map(v -> alike ? 1 / 3.0 : Math.sqrt(v / range.getMax()))
        .toArray();
  }

  /** The bounds of some nodes, widened where they lie on a line or a point. */
  private static Rectangle2D extent(double[] x, double[] y, IntPredicate counted) {
    Rectangle2D bounds = null;
    for (int node = 0; node < x.length; node++) {
      if (counted.test(node) && Double.isFinite(x[node] + y[node])) {
        bounds = bounds == null ? new Rectangle2D.Double(x[node], y[node], 0, 0) : bounds;
        bounds.add(x[node], y[node]);
      }
    }
    bounds = bounds == null ? new Rectangle2D.Double() : bounds;
    double longer = Math.max(bounds.getWidth(), bounds.getHeight());
    double least = longer > 0 ? longer / 10 : 1;
    double width = Math.max(least, bounds.getWidth());
    double height = Math.max(least, bounds.getHeight());
    return new Rectangle2D.Double(
        bounds.getCenterX() - width / 2, bounds.getCenterY() - height / 2, width, height);
  }
}
