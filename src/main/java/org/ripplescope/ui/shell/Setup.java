package org.ripplescope.ui.shell;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.evaluation.Split;
import org.ripplescope.project.Content;
import org.ripplescope.project.Origin;
import org.ripplescope.workbench.Analyses;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Request;

/**
 * What the options panel starts from.
 *
 * @param comparing whether it sets up a comparison rather than a run
 * @param method the method of a run
 * @param datasets the ids of the chosen datasets; empty lets the panel choose
 */
record Setup(
    Analysis<?> analysis,
    boolean comparing,
    String method,
    List<String> datasets,
    Map<String, String> settings,
    @Nullable Split split,
    List<String> truth,
    long seed,
    Comparisons.Design design) {

  static Setup of(Analysis<?> analysis, boolean comparing, String... datasets) {
    return new Setup(
        analysis,
        comparing,
        analysis.methods().getFirst().id(),
        List.of(datasets),
        Map.of(),
        null,
        List.of(),
        Request.DEFAULT_SEED,
        Comparisons.Design.EVERY_METHOD);
  }

  /** The setup that made a result; empty for data. */
  static Optional<Setup> like(Content content) {
    if (!(content instanceof Content.Result result)) {
      return Optional.empty();
    }
    Origin origin = result.origin();
    Analysis<?> analysis = Analyses.named(origin.analysis());
    return Optional.of(
        new Setup(
            analysis,
            result instanceof Content.StoredComparison,
            result instanceof Content.StoredRun run
                ? run.method()
                : analysis.methods().getFirst().id(),
            origin.datasets().stream().map(Origin.Input::id).toList(),
            switch (result) {
              case Content.StoredRun run -> run.options().values();
              case Content.StoredComparison comparison -> comparison.plan().settings();
            },
            origin.split() == null ? null : Split.parse(origin.split()),
            origin.truth().stream().map(Origin.Input::name).toList(),
            origin.seed(),
            result instanceof Content.StoredComparison comparison
                ? Comparisons.Design.of(comparison.plan())
                : Comparisons.Design.EVERY_METHOD));
  }
}
