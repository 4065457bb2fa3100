package org.ripplescope.workbench;

import java.util.List;
import java.util.Map;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.SimulatedNetwork;
import org.ripplescope.task.Progress;

/** The sample project of the drivers analysis. */
final class DriverSample {
  private DriverSample() {}

  static void fill(Project project) {
    SampleMaker.add(
        project, "simulated", SimulatedNetwork.of(1200, 6, 5000, 1, Progress.NONE).dataset());
    Request request = Request.of("drivers", Map.of("k", "10", "query", "fashion"));
    Runs.run(project, request, null, Progress.NONE);
    Comparisons.Design everyMethod = new Comparisons.Design(List.of(), List.of(), 1);
    Comparisons.resume(
        project,
        Comparisons.create(project, request, everyMethod),
        request.threads(),
        Progress.NONE);
  }
}
