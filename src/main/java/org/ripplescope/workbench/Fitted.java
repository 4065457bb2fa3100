package org.ripplescope.workbench;

import java.util.Optional;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Origin;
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

  /**
   * The same run with the model that its held-out scores came from, which is fitted again. Empty
   * where that is its own model, or it had no such check.
   */
  public Optional<Fitted<M>> checked(Progress progress) {
    Options options = run.options();
    long seed = run.origin().seed();
    return analysis
        .protocol()
        .check(inputs, options, seed)
        .filter(_ -> refitted())
        .map(fold -> analysis.method(run.method()).fit(fold.training(), options, seed, progress))
        .map(earlier -> new Fitted<>(analysis, earlier, inputs, run));
  }

  /** Whether it was scored on a part of its data and then fitted on all. */
  public boolean refitted() {
    Origin origin = run.origin();
    return origin.split() == null
        && origin.truth().isEmpty()
        && analysis.protocol().metrics().stream()
            .anyMatch(metric -> run.scores().containsKey(metric.id()));
  }

  /** The model as the query interface of its analysis. */
  public <Q extends Model> Q model(Class<Q> queries) {
    return queries.cast(model);
  }
}
