package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.ripplescope.benchmark.StartupBenchmark;

/** The start of the launcher, by way of the benchmark that times it. */
final class StartupJobs {
  private static final double INFO_TARGET = 0.4;
  private static final double WINDOW_TARGET = 1.5;
  private static final int CAPS = 10;

  private StartupJobs() {}

  static List<Job> all() {
    return List.of(
        new Job(
            Part.STARTUP,
            "launcher",
            Shape.PAPER,
            Job.Urgency.FIRST,
            CAPS,
            bench -> Bench.java(StartupJobs.class, bench.launcher())));
  }

  /** The process of the job: {@code LAUNCHER}. */
  public static void main(String[] args) throws IOException, InterruptedException {
    tell("info", StartupBenchmark.info(Path.of(args[0])), INFO_TARGET);
    tell("first window", StartupBenchmark.firstWindow(Path.of(args[0])), WINDOW_TARGET);
  }

  private static void tell(String step, double seconds, double target) {
    Reading.Outcome outcome = seconds > target ? Reading.Outcome.MISSED : Reading.Outcome.DONE;
    Reading.of(step, seconds).as(outcome, "the target is " + target + " s").tell();
  }
}
