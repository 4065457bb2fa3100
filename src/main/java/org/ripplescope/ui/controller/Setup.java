package org.ripplescope.ui.controller;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Generation;
import org.ripplescope.workbench.Request;

/**
 * What the options panel starts from.
 *
 * @param comparing whether it sets up a comparison rather than a run
 * @param method the method of a run
 * @param datasets the ids of the chosen datasets; empty lets the panel choose
 * @param earlier the id of the result that this runs again
 */
public record Setup(
    Study study,
    boolean comparing,
    String method,
    List<String> datasets,
    Map<String, String> settings,
    @Nullable Split split,
    List<String> truth,
    long seed,
    Comparisons.Design design,
    @Nullable String earlier) {

  public static Setup of(Study study, boolean comparing, String... datasets) {
    return new Setup(
        study,
        comparing,
        defaultMethod(study),
        List.of(datasets),
        Map.of(),
        null,
        List.of(),
        Request.DEFAULT_SEED,
        Comparisons.Design.EVERY_METHOD,
        null);
  }

  /**
   * This setup with the query, anchors and answers of its dataset, where that was generated. With
   * no dataset, it takes the one behind {@code front}, or else the project's first.
   */
  Setup suggested(Manifest manifest, Optional<Entry> front) {
    Stream<String> inFront =
        front.stream()
            .map(
                entry ->
                    entry.content() instanceof Content.Result result
                        ? result.origin().datasets().getFirst().id()
                        : entry.id());
    return Stream.concat(
            Stream.concat(datasets.stream(), inFront).flatMap(id -> manifest.withId(id).stream()),
            manifest.entries().stream())
        .filter(entry -> entry.content() instanceof Content.StoredDataset)
        .findFirst()
        .filter(Generation::generated)
        .map(dataset -> Generation.suggested(manifest, dataset, study))
        .map(
            request ->
                new Setup(
                    study,
                    comparing,
                    method,
                    request.datasets().stream().map(name -> manifest.named(name).id()).toList(),
                    request.settings(),
                    split,
                    request.truth(),
                    seed,
                    design,
                    earlier))
        .orElse(this);
  }

  /** The reference tables that the study's latest run took, such as its anchors. */
  public Map<String, String> tablesLastUsed(Workspace workspace) {
    Map<String, String> tables = new HashMap<>();
    for (Entry entry : workspace.manifest().get().ofKind(Content.StoredRun.class)) {
      Content.StoredRun run = entry.as(Content.StoredRun.class);
      for (Option<?> option : study.options()) {
        String name = run.options().values().getOrDefault(option.name(), "");
        if (run.origin().analysis().equals(study.id())
            && option.domain() instanceof Domain.ReferenceName table
            && table.needed()
            && workspace.references(table.type()).contains(name)) {
          tables.put(option.name(), name);
        }
      }
    }
    return tables;
  }

  /** The setup that made a result. */
  public static Setup like(Entry entry) {
    Content.Result result = entry.as(Content.Result.class);
    Origin origin = result.origin();
    Study study = Studies.named(origin.analysis());
    return new Setup(
        study,
        result instanceof Content.StoredComparison,
        result instanceof Content.StoredRun run ? run.method() : defaultMethod(study),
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
            : Comparisons.Design.EVERY_METHOD,
        entry.id());
  }

  private static String defaultMethod(Study study) {
    return study instanceof Analysis<?> analysis ? analysis.methods().getFirst().id() : study.id();
  }
}
