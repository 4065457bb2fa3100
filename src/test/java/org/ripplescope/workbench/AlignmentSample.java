package org.ripplescope.workbench;

import java.util.Map;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Fills the sample project of the alignment analysis. */
public final class AlignmentSample {
  private AlignmentSample() {}

  /** Adds the two networks, the anchors and the test pairs. */
  public static void add(Project project, SimulatedAccounts simulation) {
    SampleMaker.add(project, "microblog", simulation.a());
    SampleMaker.add(project, "forum", simulation.b());
    add(project, "known-pairs", simulation.anchors());
    add(project, "test-pairs", simulation.test());
  }

  static void fill(Project project) {
    add(project, SimulatedAccounts.of(SimulatedAccounts.Settings.SAMPLE, 1));
    Runs.run(
        project, Request.of("alignment", Map.of("anchors", "known-pairs")), null, Progress.NONE);
  }

  private static void add(Project project, String name, Reference table) {
    project.change(
        Message.NONE,
        edit ->
            edit.add(
                name, new Content.StoredReference(edit.put(table), table.type(), table.size())));
  }
}
