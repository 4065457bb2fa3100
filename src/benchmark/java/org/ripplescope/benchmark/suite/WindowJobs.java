package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.ripplescope.benchmark.WindowBenchmark;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;

/** The window's pages, by way of the benchmark that drives it. */
final class WindowJobs {
  /** A tour has dozens of steps, and a whole run among them. */
  private static final int CAPS = 10;

  private WindowJobs() {}

  static List<Job> pages() {
    List<Job> jobs = new ArrayList<>();
    for (Analysis<?> analysis : Studies.analyses()) {
      for (Shape shape : Shape.values()) {
        Workload workload = new Workload(analysis.id(), shape);
        jobs.add(
            new Job(
                Part.WINDOW,
                analysis.id(),
                shape,
                shape == Shape.SMALL
                    ? Job.Urgency.USUAL
                    : shape == Shape.PAPER ? Job.Urgency.WINDOW : Job.Urgency.LAST,
                CAPS,
                bench -> Bench.java(WindowJobs.class, bench.fitted(workload))));
      }
    }
    return jobs;
  }

  /** The process of a job: it tours one project, and tells the slowest step of each kind. */
  public static void main(String[] args) throws IOException {
    try {
      WindowBenchmark.measure(List.of(Path.of(args[0])), System.out::println).stream()
          .collect(
              Collectors.groupingBy(
                  row -> kind(row.step()), LinkedHashMap::new, Collectors.toList()))
          .forEach(
              (kind, rows) ->
                  Reading.of(kind, most(rows, WindowBenchmark.Row::shown))
                      .unheardFor(most(rows, WindowBenchmark.Row::stall), Double.NaN)
                      .tell());
    } finally {
      Platform.exit();
    }
  }

  private static String kind(String step) {
    return Stream.of("open the project", "cancel a run", "run", "import", "export")
        .filter(step::startsWith)
        .findFirst()
        .orElse("slowest page");
  }

  private static double most(
      List<WindowBenchmark.Row> rows, ToDoubleFunction<WindowBenchmark.Row> millis) {
    return rows.stream().mapToDouble(millis).max().orElseThrow() / 1e3;
  }
}
