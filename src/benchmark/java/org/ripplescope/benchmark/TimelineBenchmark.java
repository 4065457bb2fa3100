package org.ripplescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Project;
import org.ripplescope.study.timeline.Timeline;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/**
 * Times a timeline with its data in memory, on simulated events of two sizes, or on {@code PROJECT
 * DATASET}. Runs are stored, in a project of their own whose cache starts empty.
 */
public final class TimelineBenchmark {
  private TimelineBenchmark() {}

  public static void main(String[] args) throws IOException {
    if (args.length == 2) {
      Project given = Project.open(Path.of(args[0]));
      measure(Datasets.load(given, given.manifest().named(args[1])));
      return;
    }
    for (int posts : new int[] {3000, 30_000}) {
      measure(SimulatedEvent.of(20 * posts, posts, 1, Progress.NONE));
    }
  }

  private static void measure(Dataset data) throws IOException {
    Path folder = Files.createTempDirectory("timeline-benchmark");
    try {
      Project project = Project.at(folder);
      Dataset open = Datasets.load(project, Datasets.add(project, "data", data, List.of()));
      System.out.printf("%,d interactions%n", open.interactions().size());
      time("the figure alone", () -> Timeline.figure(open));
      run(project, "without words", Map.of("words", "none"));
      run(project, "with words, the first time", Map.of());
      run(project, "with words, again", Map.of());
      run(project, "by day and by label", Map.of("step", "day", "by", "label"));
      run(project, "following two words", Map.of("words", "地震,救援"));
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static void run(Project project, String what, Map<String, String> settings) {
    time(what, () -> Runs.run(project, Request.of("timeline", settings), null, Progress.NONE));
  }

  private static void time(String what, Runnable work) {
    long start = System.nanoTime();
    work.run();
    System.out.printf("  %-28s %.2f s%n", what, (System.nanoTime() - start) / 1e9);
  }
}
