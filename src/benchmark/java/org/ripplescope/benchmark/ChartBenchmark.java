package org.ripplescope.benchmark;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.ripplescope.chart.TableChart;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selectable;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Times each kind of chart on a million rows in three groups, from the table to the pixels. */
public final class ChartBenchmark {
  private static final int ROWS = 1_000_000;
  private static final int REPEATS = 3;
  private static final List<Map<String, String>> CHARTS =
      List.of(
          Map.of("kind", "scatter", "x", "x", "y", "y", "group", "group"),
          Map.of("kind", "bars", "x", "group", "y", "y", "summary", "median"),
          Map.of("kind", "line", "x", "x", "y", "y", "group", "group"),
          Map.of("kind", "area", "x", "x", "group", "group"),
          Map.of("kind", "histogram", "x", "x", "group", "group"),
          Map.of("kind", "ccdf", "x", "x", "group", "group"),
          Map.of("kind", "box", "x", "group", "y", "y"),
          Map.of("kind", "heatmap", "x", "x", "y", "y"));

  private ChartBenchmark() {}

  public static void main(String[] args) {
    Selectable rows = Selectable.of(table(ROWS));
    // In the window, fonts and classes are loaded before any chart is asked for.
    draw(Selectable.of(table(100)), CHARTS.getFirst());
    for (Map<String, String> chart : CHARTS) {
      System.out.printf("%-10s", chart.get("kind"));
      for (int repeat = 0; repeat < REPEATS; repeat++) {
        long start = System.nanoTime();
        draw(rows, chart);
        System.out.printf("%6.2f s", (System.nanoTime() - start) / 1e9);
      }
      System.out.println();
    }
  }

  private static void draw(Selectable rows, Map<String, String> chart) {
    Figure figure = TableChart.of(rows, chart, Progress.NONE).figure();
    BufferedImage image = new BufferedImage(1280, 800, BufferedImage.TYPE_INT_ARGB_PRE);
    Renderer.draw(figure, Page.on(image, 1, Style.screen(false), true));
  }

  private static Table table(int rows) {
    SplittableRandom random = new SplittableRandom(1);
    Doubles x = Doubles.generate(rows, _ -> random.nextGaussian());
    return new Table(
        "rows",
        Message.text("Rows"),
        Message.NONE,
        List.of(
            new Column.Numbers(header("x"), x),
            new Column.Numbers(
                header("y"), Doubles.generate(rows, i -> i % 3 * x.get(i) + random.nextGaussian())),
            new Column.Text(header("group"), Texts.generate(rows, i -> "group " + i % 3))));
  }

  private static Column.Header header(String name) {
    return Column.Header.of(name, Message.NONE, Column.Role.FURTHER);
  }
}
