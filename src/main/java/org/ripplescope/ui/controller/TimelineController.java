package org.ripplescope.ui.controller;

import java.util.function.Consumer;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Job;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Timelines;

/** Changes the stages of a timeline, and makes datasets of its periods. */
public record TimelineController(ProjectContext context) {
  /** A timeline's report with its data, which stays in memory for as long as this is held. */
  public record Loaded(Report report, Dataset data) {}

  /** To be called off the FX thread. */
  public Loaded load(Entry run) {
    return new Loaded(
        Entries.report(context.project(), run), Timelines.dataset(context.project(), run));
  }

  public Job restage(Entry run, String stages, Consumer<Message> refused) {
    return context
        .jobs()
        .start(
            Message.of("timeline.page.job"),
            context
                .workspace()
                .changing(progress -> Timelines.restage(context.project(), run, stages, progress)),
            _ -> {},
            refused);
  }
}
