package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Reference;
import org.ripplescope.experiment.Arm;
import org.ripplescope.experiment.ComparisonReport;
import org.ripplescope.experiment.Experiment;
import org.ripplescope.experiment.LocalRunner;
import org.ripplescope.experiment.MemoryBudget;
import org.ripplescope.experiment.Plan;
import org.ripplescope.experiment.Runner;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.experiment.TimeEstimate;
import org.ripplescope.experiment.Trial;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Comparing methods: a plan is stored first, and then its trials as they finish. */
public final class Comparisons {
  private Comparisons() {}

  /**
   * What to compare.
   *
   * @param candidates empty for the default methods, less those that are slow on the data
   */
  public record Design(List<Candidate> candidates, List<Sweep> sweeps, int repeats) {
    public static final Option<Integer> REPEATS =
        Option.whole("workbench.option.repeats", 1, 1, 1000);

    public static final Design EVERY_METHOD = new Design(List.of(), List.of(), 1);

    /** The design that gives a stored plan again. */
    public static Design of(Plan plan) {
      return new Design(
          plan.arms().stream().map(Arm::candidate).distinct().toList(),
          plan.sweeps(),
          plan.repeats());
    }

    public Design {
      candidates = List.copyOf(candidates);
      sweeps = List.copyOf(sweeps);
      REPEATS.parse(Integer.toString(repeats));
    }
  }

  /**
   * Stores a new comparison that has no trial yet; {@link #resume} runs them. A method that the
   * user has picked must fit in memory, while one of the defaults that does not is left out later.
   */
  public static Entry create(Project project, Request request, Design design) {
    return Parallel.withThreads(
        request.threads(), () -> store(project, request, plan(project, request, design, true)));
  }

  /** The same for trials that will run elsewhere, so that this machine's memory does not matter. */
  public static Entry createForCluster(Project project, Request request, Design design) {
    return store(project, request, plan(project, request, design, false));
  }

  private static Entry store(Project project, Request request, Content.StoredComparison planned) {
    String name = Objects.requireNonNullElse(request.name(), "comparison");
    return project.change(
        Message.of("workbench.change.compare"),
        edit -> Figures.addResult(edit, request, name, planned));
  }

  /**
   * The stored comparison that a request would resume: the one with its name, or else the latest
   * with the same design and inputs. A request that gives nothing but a name needs no design.
   */
  public static Optional<Entry> find(Project project, Request request, Design design) {
    Manifest manifest = project.manifest();
    if (request.name() == null) {
      Content.StoredComparison wanted = plan(project, request, design, false);
      return manifest.ofKind(Content.StoredComparison.class).reversed().stream()
          .filter(entry -> same(entry, wanted))
          .findFirst();
    }
    Optional<Entry> named = manifest.find(request.name());
    boolean bare = design.equals(Design.EVERY_METHOD) && request.isBare();
    if (named.isPresent()
        && !bare
        && !same(named.get(), plan(project, request.named(null), design, false))) {
      throw InputException.of("workbench.compare.differs", request.name());
    }
    return named;
  }

  /**
   * Runs the trials that have not finished. Each is stored at once, so cancelling loses only those
   * under way. Refused ones are tried again, since there may be more memory now.
   */
  public static Report resume(Project project, Entry entry, int threads, Progress progress) {
    return Parallel.abandonable(
        threads, () -> resume(project, entry, new LocalRunner(), progress), progress);
  }

  /** The same, wherever the runner runs them. */
  public static Report resume(Project project, Entry entry, Runner runner, Progress progress) {
    Content.StoredComparison stored = entry.as(Content.StoredComparison.class);
    Analysis<?> analysis = Studies.analysis(stored.origin().analysis());
    Plan plan = stored.plan();
    SequencedMap<Trial, TrialResult> finished = new LinkedHashMap<>();
    project.trials(stored).stream()
        .filter(result -> result.refusal() == null)
        .forEach(result -> finished.put(result.trial(), result));
    Set<Trial> done = Set.copyOf(finished.keySet());
    List<Trial> open = plan.trials().stream().filter(trial -> !done.contains(trial)).toList();
    int planned = done.size() + open.size();
    if (!open.isEmpty()) {
      progress.stage(Message.of("workbench.stage.trials", finished.size(), planned));
      runner.run(
          experiment(project, analysis, stored.origin(), plan.arms(), progress),
          open,
          result -> {
            project.addTrial(stored, result);
            finished.put(result.trial(), result);
            List<TrialResult> soFar = List.copyOf(finished.values());
            progress.preview(() -> ComparisonReport.of(analysis, plan, soFar));
            progress.stage(Message.of("workbench.stage.trials", soFar.size(), planned));
            progress.update((soFar.size() - done.size()) / (double) open.size());
          },
          progress);
    }
    Message refusal = finished.firstEntry().getValue().refusal();
    if (refusal != null
        && finished.values().stream().allMatch(result -> result.refusal() != null)) {
      throw new InputException(refusal);
    }
    return ComparisonReport.of(analysis, plan, finished.values());
  }

  /** Tries each method for a moment. The trials that finish in that time are stored. */
  public static TimeEstimate estimate(
      Project project, Entry entry, int threads, Progress progress) {
    Content.StoredComparison stored = entry.as(Content.StoredComparison.class);
    Set<Trial> done =
        project.trials(stored).stream().map(TrialResult::trial).collect(Collectors.toSet());
    return Parallel.abandonable(
        threads,
        () ->
            TimeEstimate.of(
                experiment(
                    project,
                    Studies.analysis(stored.origin().analysis()),
                    stored.origin(),
                    stored.plan().arms(),
                    progress),
                stored.plan().trials().stream().filter(trial -> !done.contains(trial)).toList(),
                result -> project.addTrial(stored, result),
                progress),
        progress);
  }

  /**
   * How far a comparison has got.
   *
   * @param report on the trials that have finished
   * @param unfinished how many are still to run
   * @param files what {@link Project#trialFiles} said before they were read
   */
  public record State(Report report, int unfinished, int files) {}

  public static State state(Project project, Content.StoredComparison stored) {
    int files = project.trialFiles(stored);
    List<TrialResult> finished = project.trials(stored);
    return new State(
        ComparisonReport.of(Studies.analysis(stored.origin().analysis()), stored.plan(), finished),
        stored.plan().trials().size() - finished.size(),
        files);
  }

  private static Content.StoredComparison plan(
      Project project, Request request, Design design, boolean local) {
    Analysis<?> analysis = Studies.analysis(request.analysis());
    List<Candidate> defaults =
        analysis.comparedByDefault().stream()
            .map(method -> new Candidate(method.id(), Map.of()))
            .toList();

    List<Origin.Input> datasets = Origins.resolve(project, analysis, request, Map.of()).datasets();
    Inputs bare = Origins.checked(project, analysis, datasets, List.of(), Progress.NONE);
    List<String> leftOut = design.candidates().isEmpty() ? slowDefaults(analysis, bare) : List.of();
    List<Candidate> chosen =
        design.candidates().isEmpty()
            ? defaults.stream().filter(each -> !leftOut.contains(each.method())).toList()
            : design.candidates();
    Map<String, String> settings = Origins.settings(project.manifest(), analysis, request);
    design.sweeps().stream()
        .map(Sweep::option)
        .filter(swept -> !request.settings().containsKey(swept))
        .forEach(settings::remove);
    List<Candidate> candidates =
        Stream.concat(chosen.stream(), companions(analysis, chosen, settings, bare))
            .distinct()
            .toList();
    List<Arm> arms = Plan.arms(analysis, candidates, settings, design.sweeps());
    Map<String, Reference.Type> references = new TreeMap<>();
    for (Arm arm : arms) {
      references.putAll(
          Origins.namedBy(
              analysis.optionsOf(analysis.method(arm.candidate().method())), arm.options()));
    }
    Origin origin = Origins.resolve(project, analysis, request, references);
    Experiment<?> experiment = experiment(project, analysis, origin, arms, Progress.NONE);
    if (local) {
      checkMemory(experiment, arms, chosen.equals(defaults) ? List.of() : design.candidates());
    }
    int folds = experiment.folds(0).size();
    return new Content.StoredComparison(
        origin,
        new Plan(arms, settings, design.sweeps(), folds, design.repeats(), leftOut),
        Entry.newId());
  }

  private static List<String> slowDefaults(Analysis<?> analysis, Inputs inputs) {
    Sizes sizes = Sizes.of(inputs);
    return analysis.comparedByDefault().stream()
        .filter(method -> method.slowOn(sizes))
        .map(method -> method.id())
        .toList();
  }

  private static void checkMemory(
      Experiment<?> experiment, List<Arm> arms, List<Candidate> picked) {
    MemoryBudget budget = MemoryBudget.forTrials(experiment.analysis(), experiment.inputs());
    Function<Arm, Optional<Message>> refusal =
        arm -> budget.refusal(arm.candidate().method(), arm.options());
    boolean anyFits = arms.stream().map(refusal).anyMatch(Optional::isEmpty);
    for (Arm arm : arms) {
      Optional<Message> tooLarge = refusal.apply(arm);
      if (tooLarge.isPresent() && (!anyFits || picked.contains(arm.candidate()))) {
        throw new InputException(tooLarge.get());
      }
    }
  }

  /** The analysis sees the shared settings too, since they can be what calls for a control. */
  private static Stream<Candidate> companions(
      Analysis<?> analysis, List<Candidate> chosen, Map<String, String> shared, Inputs inputs) {
    List<Candidate> complete = new ArrayList<>();
    for (Candidate candidate : chosen) {
      Map<String, String> settings = new TreeMap<>(shared);
      settings.putAll(candidate.settings());
      complete.add(new Candidate(candidate.method(), settings));
    }
    return analysis.protocol().companions(complete, inputs).stream()
        .map(
            companion -> {
              Map<String, String> own = new TreeMap<>(companion.settings());
              own.entrySet().removeAll(shared.entrySet());
              return new Candidate(companion.method(), own);
            });
  }

  private static <M extends Model> Experiment<M> experiment(
      Project project, Analysis<M> analysis, Origin origin, List<Arm> arms, Progress progress) {
    return new Experiment<>(
        analysis,
        Origins.checked(project, analysis, origin.datasets(), origin.references(), progress),
        Origins.holdout(project, origin),
        arms.getFirst().options(),
        origin.seed());
  }

  private static boolean same(Entry entry, Content.StoredComparison b) {
    Content.StoredComparison a = entry.as(Content.StoredComparison.class);
    Function<Origin, List<Object>> key =
        o ->
            List.of(
                o.analysis(),
                o.inputs().stream().map(Origin.Input::file).toList(),
                String.valueOf(o.split()),
                o.seed());
    return a.plan().trials().equals(b.plan().trials())
        && key.apply(a.origin()).equals(key.apply(b.origin()));
  }
}
