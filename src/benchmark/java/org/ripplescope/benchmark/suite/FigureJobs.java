package org.ripplescope.benchmark.suite;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.export.Exports;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.graph.Communities;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.render.Examples;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.network.NetworkPainter;
import org.ripplescope.render.network.NetworkPainter.Detail;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.network.Viewpoint;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.task.Message;

/** Every kind of figure, on the screen and in every file format. */
final class FigureJobs {
  private static final int FRAMES = 21;

  /** Each kind at a size of 1, 100 or 1,000. */
  static final SequencedMap<String, IntFunction<Plot>> KINDS = new LinkedHashMap<>();

  static {
    KINDS.put("line", size -> chart(Chart.Mark.LINE, size));
    KINDS.put("points", size -> chart(Chart.Mark.POINTS, size));
    KINDS.put("bars", size -> Examples.bars(Math.max(10, size), 2, false));
    KINDS.put("heatmap", size -> Examples.heatmap((int) Math.sqrt(300 * size)));
    KINDS.put("contours", size -> Examples.contours(300 * size));
    KINDS.put("network", FigureJobs::network);
    KINDS.put("panels", FigureJobs::panels);
  }

  private FigureJobs() {}

  private static Plot chart(Chart.Mark mark, int size) {
    SplittableRandom random = new SplittableRandom(1);
    return Examples.chart(
        Examples.series(
            Message.text("Series"), mark, 300 * size, i -> i * random.nextGaussian(1, 0.1)));
  }

  private static Plot panels(int size) {
    return new Panels(
        Stream.of("line", "points", "heatmap", "contours")
            .map(kind -> Examples.figure(kind, KINDS.get(kind).apply(size)))
            .toList());
  }

  private static Plot network(int size) {
    Communities graph = Communities.plant(300 * size, 1500 * size, 10, 1);
    List<ForceAtlas2.Positions> positions = new ArrayList<>();
    Reading.time("layout", () -> positions.add(graph.layout(1))).tell();
    return Examples.network(graph, positions.getFirst());
  }

  static List<Job> all() {
    List<Job> jobs = new ArrayList<>();
    for (String kind : KINDS.keySet()) {
      for (Shape shape : Shape.SIZES) {
        int size = shape == Shape.SMALL ? 1 : shape == Shape.PAPER ? 100 : 1000;
        jobs.add(
            new Job(
                Part.FIGURES,
                kind,
                shape,
                Job.Urgency.of(shape),
                3,
                bench -> Bench.java(FigureJobs.class, kind, size, bench.scratch())));
      }
    }
    return jobs;
  }

  /** The process of a job: {@code KIND SIZE FOLDER}. */
  public static void main(String[] args) {
    Figure figure = Examples.figure(args[0], KINDS.get(args[0]).apply(Integer.parseInt(args[1])));
    BufferedImage image = new BufferedImage(1280, 800, BufferedImage.TYPE_INT_ARGB_PRE);
    Supplier<Page> page = () -> Page.on(image, 1, Style.screen(false), true);
    Reading.time("screen", () -> Renderer.draw(figure, page.get())).tell();
    if (figure.plot() instanceof Network network) {
      pan(new NetworkScene(network), page);
    }
    for (String extension : FigureFiles.EXTENSIONS) {
      Reading.time(extension, () -> Exports.item(figure, Path.of(args[2], "figure." + extension)))
          .tell();
    }
  }

  /** The median frame on a circle round the middle of the network. */
  private static void pan(NetworkScene scene, Supplier<Page> page) {
    Rectangle2D whole = scene.start().window();
    double[] seconds = new double[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
      double angle = 2 * Math.PI * frame / FRAMES;
      Viewpoint view =
          scene
              .start()
              .centredOn(
                  whole.getCenterX() + 0.2 * whole.getWidth() * Math.cos(angle),
                  whole.getCenterY() + 0.2 * whole.getHeight() * Math.sin(angle));
      seconds[frame] =
          Reading.time("", () -> NetworkPainter.paint(scene, view, page.get(), Detail.DRAFT))
              .wall();
    }
    Reading.of("frame while panning", StatUtils.percentile(seconds, 50)).tell();
  }
}
