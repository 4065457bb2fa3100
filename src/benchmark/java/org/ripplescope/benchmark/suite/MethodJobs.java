package org.ripplescope.benchmark.suite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.InputException;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** Every method on every input, doing what the command {@code run} does. */
final class MethodJobs {
  /** The default method is what most users wait for, so it is given longer. */
  private static final int CAPS_OF_DEFAULT = 5;

  private MethodJobs() {}

  static List<Job> all() {
    List<Job> jobs = new ArrayList<>();
    for (Analysis<?> analysis : Studies.analyses()) {
      for (int place = 0; place < analysis.methods().size(); place++) {
        for (Shape shape : Shape.values()) {
          jobs.add(
              job(new Workload(analysis.id(), shape), analysis.methods().get(place).id(), place));
        }
      }
    }
    return jobs;
  }

  private static Job job(Workload workload, String method, int place) {
    Shape shape = workload.shape();
    Job.Urgency urgency =
        switch (shape) {
          case SMALL, PAPER -> Job.Urgency.FIRST;
          case TENFOLD -> place == 0 ? Job.Urgency.FIRST : Job.Urgency.TENFOLD_METHODS;
          default -> place == 0 ? Job.Urgency.DEFAULTS_ON_SHAPES : Job.Urgency.SHAPES;
        };
    return new Job(
        Part.METHODS,
        workload.analysis() + " " + method,
        shape,
        urgency,
        place == 0 ? CAPS_OF_DEFAULT : 1,
        bench -> {
          // The others find the project's cache of words and labels filled, as in a user's second
          // run.
          Path fitted = bench.fittedFolder(workload);
          Path folder =
              Bench.copy(
                  place > 0 && Files.exists(fitted) ? fitted : bench.input(workload),
                  place > 0 ? bench.scratch().resolve("project") : fitted);
          return Bench.java(
              MethodJobs.class, folder, workload.analysis(), shape, method, bench.cap());
        });
  }

  /** The process of a job: {@code PROJECT ANALYSIS SHAPE METHOD CAP}. */
  public static void main(String[] args) {

    Project project = Project.open(Path.of(args[0]));
    Request request = new Workload(args[1], Shape.valueOf(args[2])).request(args[3]);
    Reading reading = Reading.of("", Double.NaN);
    CancelWatch watch = new CancelWatch(Double.parseDouble(args[4]));
    try {
      Entry entry = Runs.run(project, request, args[3], watch);
      watch.stop();
      Entries.report(project, entry);
    } catch (CancellationException e) {
      watch.stop();
      reading = reading.as(Reading.Outcome.CAPPED, Math.round(100 * watch.fraction()) + "%");
    } catch (InputException e) {
      watch.stop();
      reading = reading.as(Reading.Outcome.REFUSED, e.getMessage());
    }
    reading.unheardFor(watch.longestWait(), watch.longestLinger()).tell();
  }
}
