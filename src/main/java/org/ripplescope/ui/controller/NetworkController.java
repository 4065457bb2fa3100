package org.ripplescope.ui.controller;

import java.util.List;
import java.util.Map;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.study.network.NetworkPicture;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.NetworkRuns;

/** What the pages of a network run ask for. All but {@link #addColumns} is background work. */
public record NetworkController(ProjectContext context, Entry run) {
  /** Gives the picture around some users, from the list of them and the number of steps. */
  public interface Surroundings {
    Figure of(String users, int steps, Progress progress);
  }

  public Surroundings surroundings(Progress loading) {
    NetworkPicture picture = NetworkRuns.picture(context.project(), run, loading);
    long seed = run.as(Content.StoredRun.class).origin().seed();
    return (users, steps, progress) -> picture.around(users, steps, seed, progress);
  }

  public Report ranks(Progress progress) {
    return NetworkRuns.ranks(context.project(), run, List.of(), progress);
  }

  /** Makes a dataset whose users have the measures as columns, and opens it. */
  public void addColumns() {
    new DatasetController(context, run)
        .derive(Map.of(NetworkRuns.MEASURES.name(), run.name()), "-measured");
  }
}
