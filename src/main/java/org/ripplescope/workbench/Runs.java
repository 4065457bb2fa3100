package org.ripplescope.workbench;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.data.Counts;
import org.ripplescope.experiment.MemoryBudget;
import org.ripplescope.experiment.Outcome;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Running a study or one method of an analysis, and asking the fitted model. */
public final class Runs {
  private Runs() {}

  /** A finished run that is not yet stored. */
  private record Finished(
      Origin origin,
      String method,
      Options options,
      double seconds,
      Map<String, Double> scores,
      Report report,
      @Nullable ModelState model) {}

  /** Runs a study, or a method of an analysis (null for the default), and stores the result. */
  public static Entry run(
      Project project, Request request, @Nullable String method, Progress progress) {
    Study study =
        method == null && request.split() == null
            ? Studies.named(request.analysis())
            : Studies.analysis(request.analysis());
    Finished run =
        Parallel.abandonable(
            request.threads(),
            () ->
                study instanceof Analysis<?> analysis
                    ? fit(project, analysis, request, method, progress)
                    : compute(project, study, request, progress),
            progress);
    progress.update(1);
    progress.stage(Message.of("workbench.stage.saving"));
    return project.change(
        Message.of("workbench.change.run", run.method),
        edit ->
            Figures.addResult(
                edit,
                request,
                Objects.requireNonNullElse(request.name(), run.method),
                new Content.StoredRun(
                    run.origin,
                    run.method,
                    run.options,
                    run.seconds,
                    run.scores,
                    progress.after(edit.put(run.report)),
                    run.model == null ? null : progress.after(edit.put(run.model)))));
  }

  /** A request that has been checked against the project, with its data. */
  private record Loaded(Options options, Origin origin, Inputs inputs, long started) {
    static Loaded of(
        Project project, Study study, List<Option<?>> declared, Request asked, Progress progress) {
      Options options =
          Options.resolve(declared, Origins.settings(project.manifest(), study, asked));
      Origin origin = Origins.resolve(project, study, asked, Origins.namedBy(declared, options));
      progress.stage(Message.of("workbench.stage.loading"));
      Inputs inputs =
          progress.after(
              Origins.checked(project, study, origin.datasets(), origin.references(), progress));
      project.checkWritable();
      return new Loaded(options, origin, inputs, System.nanoTime());
    }

    double seconds() {
      return (System.nanoTime() - started) / 1e9;
    }
  }

  private static Finished compute(Project project, Study study, Request asked, Progress progress) {
    Loaded run = Loaded.of(project, study, study.options(), asked, progress);
    Report report = study.run(run.inputs, run.options, asked.seed(), progress);
    return new Finished(run.origin, study.id(), run.options, run.seconds(), Map.of(), report, null);
  }

  private static <M extends Model> Finished fit(
      Project project,
      Analysis<M> analysis,
      Request request,
      @Nullable String methodId,
      Progress progress) {
    Method<M> method = methodId == null ? analysis.methods().getFirst() : analysis.method(methodId);
    Loaded run = Loaded.of(project, analysis, analysis.optionsOf(method), request, progress);
    Options options = run.options;
    Holdout holdout = Origins.holdout(project, run.origin);
    long seed = request.seed();
    Protocol<M> protocol = analysis.protocol();
    Optional<Fold<M>> fold =
        holdout.given()
            ? Optional.of(protocol.folds(run.inputs, holdout, options, seed).getFirst())
            : protocol.check(run.inputs, options, seed);
    MemoryBudget budget = MemoryBudget.forRuns(analysis, run.inputs, fold.isPresent());
    Optional<Message> tooLarge = budget.refusal(method.id(), options);
    if (tooLarge.isPresent()) {
      throw new InputException(tooLarge.get());
    }
    Outcome.Order order = budget.order(method.id(), options, progress.showsPreviews());
    Outcome outcome =
        holdout.given()
            ? Outcome.onFold(analysis, method, fold.orElseThrow(), options, seed, progress)
            : Outcome.onAll(analysis, method, run.inputs, fold, options, seed, order, progress);
    Report report =
        run.origin.split() == null
            ? outcome.report()
            : outcome.report().withNote(Message.of("workbench.run.split", run.origin.split()));
    return new Finished(
        run.origin,
        method.id(),
        options,
        run.seconds(),
        outcome.scores(),
        report,
        outcome.model().state());
  }

  /** Loads a run's model with the data that it was fitted on. */
  public static Fitted<?> open(Project project, Entry entry) {
    Origin origin = entry.as(Content.StoredRun.class).origin();
    Inputs inputs =
        Origins.inputs(
            project,
            origin.datasets(),
            Decisions.references(project.manifest(), origin),
            Progress.NONE);
    return open(project, entry, Studies.analysis(origin.analysis()), inputs);
  }

  /** The model's best {@code top} answers for the named datasets, or else for its own. */
  public static Report predict(
      Project project, Entry entry, List<String> datasets, int top, Progress progress) {
    if (datasets.isEmpty()) {
      return open(project, entry).predict(top, progress);
    }
    Origin origin = entry.as(Content.StoredRun.class).origin();
    Analysis<?> analysis = Studies.analysis(origin.analysis());
    Manifest manifest = project.manifest();
    List<Origin.Input> asked = Origins.datasets(manifest, analysis, datasets);
    Inputs inputs =
        Origins.inputs(project, asked, Decisions.references(manifest, origin), progress);
    Report report = open(project, entry, analysis, inputs).predict(top, progress);
    return clocksDiffer(manifest, origin.datasets().getFirst(), asked.getFirst())
        ? report.withNote(Message.of("workbench.predict.clocks"))
        : report;
  }

  private static boolean clocksDiffer(Manifest manifest, Origin.Input fitted, Origin.Input asked) {
    return Stream.of(fitted, asked)
            .flatMap(input -> manifest.withId(input.id()).stream())
            .map(dataset -> dataset.as(Content.StoredDataset.class).counts())
            .filter(counts -> !Double.isNaN(counts.firstTime()))
            .map(Counts::clock)
            .distinct()
            .count()
        > 1;
  }

  private static <M extends Model> Fitted<M> open(
      Project project, Entry entry, Analysis<M> analysis, Inputs inputs) {
    Content.StoredRun run = entry.as(Content.StoredRun.class);
    M model =
        analysis
            .method(run.method())
            .restore(
                project.read(Objects.requireNonNull(run.model()), ModelState.class, entry.name()));
    return new Fitted<>(analysis, model, inputs, run);
  }
}
