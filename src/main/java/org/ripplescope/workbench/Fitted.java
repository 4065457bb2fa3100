package org.ripplescope.workbench;

import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.project.Content;
import org.ripplescope.report.Report;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.Progress;

/**
 * A stored run, ready to be asked questions.
 *
 * @param inputs all of the run's inputs, the rows that a split held out among them
 */
public record Fitted<M extends Model>(
    Analysis<M> analysis, M model, Inputs inputs, Content.StoredRun run) {

  /** The items about one post or user that the analysis makes on demand. */
  public Report about(String subject, Progress progress) {
    return analysis.about(model, inputs, subject, progress);
  }

  Report predict(int top, Progress progress) {
    return analysis.predict(model, inputs, top, progress);
  }

  /** The model as the query interface of its analysis. */
  public <Q extends Model> Q model(Class<Q> queries) {
    return queries.cast(model);
  }
}
