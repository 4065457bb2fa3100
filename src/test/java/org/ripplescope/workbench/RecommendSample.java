package org.ripplescope.workbench;

import java.util.Map;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.SimulatedMicroblog;
import org.ripplescope.task.Progress;

/** Fills the sample project of recommendations. */
final class RecommendSample {
  private RecommendSample() {}

  static void fill(Project project) {
    SampleMaker.add(project, "microblog", SimulatedMicroblog.of(600, 1500, 14_000, 1).dataset());
    Runs.run(project, Request.of("recommend", Map.of()), "blend", Progress.NONE);
  }
}
