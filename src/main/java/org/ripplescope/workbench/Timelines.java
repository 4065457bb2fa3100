package org.ripplescope.workbench;

import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.study.timeline.TimelineStudy;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Changing the stages of a stored timeline. */
public final class Timelines {
  private Timelines() {}

  /**
   * Runs it again in place, as one step that can be undone.
   *
   * @param stages as the option takes them; empty has them found again
   */
  public static Entry restage(Project project, Entry entry, String stages, Progress progress) {
    Content.StoredRun run = entry.as(Content.StoredRun.class);
    Options options = run.options().with(TimelineStudy.STAGES, stages);
    Inputs inputs =
        Origins.inputs(project, run.origin().datasets(), run.origin().references(), progress);
    long started = System.nanoTime();
    Report report = new TimelineStudy().run(inputs, options, run.origin().seed(), progress);
    double seconds = (System.nanoTime() - started) / 1e9;
    return project.change(
        Message.of("timeline.change", entry.name()),
        edit ->
            edit.replace(
                Entries.current(edit, entry)
                    .withContent(
                        new Content.StoredRun(
                            run.origin(),
                            run.method(),
                            options,
                            seconds,
                            run.scores(),
                            edit.put(report),
                            null))));
  }

  /** The data that a timeline was made of. */
  public static Dataset dataset(Project project, Entry entry) {
    return Origins.inputs(project, entry.datasets(), List.of(), Progress.NONE).dataset();
  }
}
