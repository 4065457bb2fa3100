package org.ripplescope.workbench;

import java.util.Map;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Fills the sample project of the opinion analysis. */
final class OpinionSample {
  private OpinionSample() {}

  static void fill(Project project) {
    SimulatedForum forum = SimulatedForum.of(400, 1500, 1);
    SampleMaker.add(project, "forum", forum.dataset());
    add(project, "leaders", forum.gold());
    add(project, "subjects", forum.topics());
    Runs.run(
        project,
        Request.of("opinion", Map.of("query", "篮球 basketball")).named("basketball"),
        null,
        Progress.NONE);
  }

  static void add(Project project, String name, Reference table) {
    project.change(
        Message.NONE,
        edit ->
            edit.add(
                name, new Content.StoredReference(edit.put(table), table.type(), table.size())));
  }
}
