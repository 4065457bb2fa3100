package org.ripplescope.benchmark;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.ripplescope.analysis.cascades.tree.TreeLayout;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Toy;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.network.NetworkPainter;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Selection;
import org.ripplescope.study.tree.TreeStudy;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.PostCard;
import org.ripplescope.workbench.Preparation;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/**
 * Times what describes a dataset that is in memory: its opening page, selections, shapes, a large
 * tree and the timeline. It takes simulated events of two sizes, or {@code PROJECT DATASET}. Runs
 * are stored, in a project of their own whose cache starts empty.
 */
public final class DescribingBenchmark {
  private static final int TREE = 130_000;

  private DescribingBenchmark() {}

  public static void main(String[] args) throws IOException {
    if (args.length == 2) {
      Project given = Project.open(Path.of(args[0]));
      measure(Datasets.load(given, given.manifest().named(args[1])));
    } else {
      for (int posts : new int[] {3000, 30_000}) {
        measure(SimulatedEvent.of(20 * posts, posts, 1, Progress.NONE));
      }
    }
    drawTree();
  }

  private static void measure(Dataset data) throws IOException {
    Path folder = Files.createTempDirectory("describing-benchmark");
    try {
      Project project = Project.at(folder);
      Entry entry = Datasets.add(project, "data", data, List.of());
      Dataset open = Datasets.load(project, entry);
      System.out.printf("%,d interactions%n", open.interactions().size());
      time("the opening page", () -> Datasets.report(project, entry));
      select(open, DatasetRows.POSTS, "label = rumor and followers >= 1000", "");
      select(open, DatasetRows.POSTS, "", "地震 OR 洪水");
      select(open, DatasetRows.INTERACTIONS, "label = rumor and time >= 2013-04", "");
      select(open, DatasetRows.INTERACTIONS, "", "地震 OR 洪水");
      time("a post's card", () -> PostCard.of(project, entry, open.posts().id().get(0)));
      run(project, "shapes", Map.of("by", "label"));
      run(project, "timeline", Map.of("words", "none"));
      run(project, "timeline", Map.of());
      run(project, "timeline", Map.of());
      run(project, "timeline", Map.of("step", "day", "by", "label"));
      run(project, "timeline", Map.of("words", "地震,救援"));
      time(
          "a dataset of the rumours",
          () ->
              Preparation.prepare(
                  project, entry, "part", Map.of("where", "label = rumor"), Progress.NONE));
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  /** Each member reposts the author, or whom an earlier member reposted, or that member. */
  private static void drawTree() {
    Random random = new Random(1);
    int[][] acts = new int[TREE - 1][];
    for (int member = 1; member < TREE; member++) {
      int[] earlier =
          member == 1 || random.nextInt(20) == 0 ? new int[4] : acts[random.nextInt(member - 1)];
      acts[member - 1] = new int[] {member, 0, earlier[random.nextInt(4) == 0 ? 0 : 2], member};
    }
    Dataset data = Toy.of(TREE, new int[][] {{0, 0}}, acts, new int[0][]);
    System.out.printf("A tree of %,d%n", TREE);
    for (TreeLayout layout : TreeLayout.values()) {
      Figure[] figure = new Figure[1];
      time(
          Names.of(layout) + ", made and drawn",
          () -> {
            figure[0] =
                TreeStudy.report(data, TreeStudy.find(data, ""), layout, "", Progress.NONE)
                    .figures()
                    .getFirst();
            Renderer.draw(figure[0], screen());
          });
      NetworkScene scene = new NetworkScene((Network) figure[0].plot());
      time(
          "ten frames of panning",
          () -> {
            for (int frame = 0; frame < 10; frame++) {
              Page page = screen();
              page.begin(figure[0], "");
              Rectangle2D window = scene.start().window();
              NetworkPainter.paint(
                  scene,
                  scene
                      .start()
                      .centredOn(
                          window.getCenterX() + frame * window.getWidth() / 100,
                          window.getCenterY()),
                  page,
                  NetworkPainter.Detail.DRAFT);
            }
          });
    }
  }

  private static Page screen() {
    return Page.on(
        new BufferedImage(1100, 520, BufferedImage.TYPE_INT_ARGB_PRE),
        1,
        Style.screen(false),
        true);
  }

  private static void select(Dataset data, DatasetRows table, String where, String text) {
    time(
        Names.of(table) + ": " + where + text,
        () -> Selection.of(where, text).rows(table.of(data), Progress.NONE));
  }

  private static void run(Project project, String study, Map<String, String> settings) {
    time(
        study + " " + settings,
        () -> Runs.run(project, Request.of(study, settings), null, Progress.NONE));
  }

  private static void time(String what, Runnable work) {
    long start = System.nanoTime();
    work.run();
    System.out.printf("  %5.2f s  %s%n", (System.nanoTime() - start) / 1e9, what);
  }
}
