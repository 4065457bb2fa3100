package org.ripplescope.benchmark;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.ripplescope.graph.Communities;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.render.Examples;
import org.ripplescope.render.NetworkPainter;
import org.ripplescope.render.NetworkPainter.Detail;
import org.ripplescope.render.NetworkScene;
import org.ripplescope.render.Page;
import org.ripplescope.render.Style;
import org.ripplescope.render.Viewpoint;
import org.ripplescope.task.Parallel;

/** Times the layout of planted communities, and the frames of panning across them. */
public final class NetworkBenchmark {
  private static final int FRAMES = 60;

  private NetworkBenchmark() {}

  public static void main(String[] args) {
    Communities large = Communities.plant(100_000, 500_000, 10, 1);
    long start = System.nanoTime();
    ForceAtlas2.Positions positions = large.layout(1);
    print(
        "Layout of 100,000 nodes and 500,000 edges, cold: %.2f s; neighbours of the same community: %.3f",
        millisSince(start) / 1000, large.purity(positions));
    for (int threads : IntStream.of(1, Parallel.threads()).distinct().toArray()) {
      print(
          "A step on %d threads: %.1f ms",
          threads, Parallel.withThreads(threads, () -> step(large)));
    }
    Communities medium = Communities.plant(10_000, 50_000, 10, 1);
    NetworkScene scene = new NetworkScene(Examples.network(medium, medium.layout(1)));
    frames(scene, 1, 1);
    for (int density : new int[] {1, 2}) {
      for (int zoom : new int[] {1, 3, 10}) {
        report(scene, zoom, density);
      }
    }
    scene = new NetworkScene(Examples.network(large, positions));
    report(scene, 1, 1);
    report(scene, 3, 1);
  }

  /** The mean of the first ten. */
  private static double step(Communities graph) {
    ForceAtlas2 layout = new ForceAtlas2(graph.nodes(), graph.source(), graph.target(), 1);
    long start = System.nanoTime();
    for (int step = 0; step < 10; step++) {
      layout.step();
    }
    return millisSince(start) / 10;
  }

  private static void report(NetworkScene scene, int zoom, int density) {
    double[] times = frames(scene, zoom, density);
    print(
        "Panning %,d nodes at %d x %d, zoom %d: median %.1f ms, 95th percentile %.1f ms",
        scene.network().nodes().count(),
        1280 * density,
        800 * density,
        zoom,
        times[FRAMES / 2],
        times[FRAMES * 95 / 100]);
  }

  /** The time of each frame, ascending, on a circle round the middle of the network. */
  private static double[] frames(NetworkScene scene, int zoom, int density) {
    BufferedImage image =
        new BufferedImage(1280 * density, 800 * density, BufferedImage.TYPE_INT_ARGB_PRE);
    Rectangle2D whole = scene.start().window();
    Viewpoint zoomed = scene.start().zoomed(zoom, new Point2D.Double());
    double[] times = new double[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
      double angle = 2 * Math.PI * frame / FRAMES;
      Viewpoint view =
          zoomed.centredOn(
              whole.getCenterX() + 0.2 * whole.getWidth() * Math.cos(angle),
              whole.getCenterY() + 0.2 * whole.getHeight() * Math.sin(angle));
      long start = System.nanoTime();
      NetworkPainter.paint(
          scene, view, Page.on(image, density, Style.screen(false), true), Detail.DRAFT);
      times[frame] = millisSince(start);
    }
    Arrays.sort(times);
    return times;
  }

  private static double millisSince(long start) {
    return (System.nanoTime() - start) / 1e6;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void print(String pattern, Object... values) {
    System.out.println(String.format(Locale.ROOT, pattern, values));
  }
}
