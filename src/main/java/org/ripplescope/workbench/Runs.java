package org.ripplescope.workbench;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.data.Counts;
import org.ripplescope.experiment.MemoryBudget;
import org.ripplescope.experiment.Outcome;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Fitting one method, and asking the fitted model. */
public final class Runs {
  private Runs() {}

  /** Fits a method (null for the default), and stores it with its report. */
  public static Entry run(
      Project project, Request request, @Nullable String method, Progress progress) {
    Supplier<Entry> save =
        Parallel.abandonable(
            request.threads(),
            () -> fit(project, Analyses.named(request.analysis()), request, method, progress),
            progress);
    progress.update(1);
    progress.stage(Message.of("workbench.stage.saving"));
    return save.get();
  }

  /** Changes nothing yet, and gives the step that stores the run. */
  private static <M extends Model> Supplier<Entry> fit(
      Project project,
      Analysis<M> analysis,
      Request request,
      @Nullable String methodId,
      Progress progress) {
    Method<M> method = methodId == null ? analysis.methods().getFirst() : analysis.method(methodId);
    List<Option<?>> declared = analysis.optionsOf(method);
    Options options =
        Options.resolve(declared, Origins.settings(project.manifest(), analysis, request));
    Origin origin = Origins.resolve(project, analysis, request, Origins.namedBy(declared, options));
    progress.stage(Message.of("workbench.stage.loading"));
    Inputs inputs = progress.after(Origins.checked(project, analysis, origin));
    Holdout holdout = Origins.holdout(project, origin);
    project.checkWritable();

    long start = System.nanoTime();
    long seed = request.seed();
    Protocol<M> protocol = analysis.protocol();
    Optional<Fold<M>> fold =
        holdout.given()
            ? Optional.of(protocol.folds(inputs, holdout, options, seed).getFirst())
            : protocol.check(inputs, options, seed);
    MemoryBudget budget = MemoryBudget.forRuns(analysis, inputs, fold.isPresent());
    Optional<Message> tooLarge = budget.refusal(method.id(), options);
    if (tooLarge.isPresent()) {
      throw new InputException(tooLarge.get());
    }
    int atOnce = budget.atOnce(method.id(), options);
    Outcome outcome =
        holdout.given()
            ? Outcome.onFold(method, fold.orElseThrow(), options, seed, progress)
            : Outcome.onAll(method, inputs, fold, options, seed, atOnce, progress);
    double seconds = (System.nanoTime() - start) / 1e9;
    Report report =
        origin.split() == null
            ? outcome.report()
            : outcome.report().withNote(Message.of("workbench.run.split", origin.split()));

    ModelState state = outcome.model().state();
    String name = Objects.requireNonNullElse(request.name(), method.id());
    return () ->
        project.change(
            Message.of("workbench.change.run", method.id()),
            edit ->
                Figures.addResult(
                    edit,
                    request,
                    name,
                    new Content.StoredRun(
                        origin,
                        method.id(),
                        options,
                        seconds,
                        outcome.scores(),
                        progress.after(edit.put(report)),
                        progress.after(edit.put(state)))));
  }

  /** Loads a run's model with the data that it was fitted on. */
  public static Fitted<?> open(Project project, Entry entry) {
    Origin origin = entry.as(Content.StoredRun.class).origin();
    Inputs inputs =
        Origins.inputs(
            project, origin.datasets(), Decisions.references(project.manifest(), origin));
    return open(project, entry, Analyses.named(origin.analysis()), inputs);
  }

  /** The model's best {@code top} answers for the named datasets, or else for its own. */
  public static Report predict(
      Project project, Entry entry, List<String> datasets, int top, Progress progress) {
    if (datasets.isEmpty()) {
      return predict(open(project, entry), top, progress);
    }
    Origin origin = entry.as(Content.StoredRun.class).origin();
    Analysis<?> analysis = Analyses.named(origin.analysis());
    Manifest manifest = project.manifest();
    List<Origin.Input> asked = Origins.datasets(manifest, analysis, datasets);
    Inputs inputs = Origins.inputs(project, asked, Decisions.references(manifest, origin));
    Report report = predict(open(project, entry, analysis, inputs), top, progress);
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

  private static <M extends Model> Report predict(Fitted<M> fitted, int top, Progress progress) {
    return fitted.analysis().predict(fitted.model(), fitted.inputs(), top, progress);
  }

  private static <M extends Model> Fitted<M> open(
      Project project, Entry entry, Analysis<M> analysis, Inputs inputs) {
    Content.StoredRun run = entry.as(Content.StoredRun.class);
    M model =
        analysis
            .method(run.method())
            .restore(project.read(run.model(), ModelState.class, entry.name()));
    return new Fitted<>(analysis, model, inputs, run);
  }
}
