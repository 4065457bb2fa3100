package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Filters;
import org.ripplescope.ingest.Times;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Lineage;
import org.ripplescope.project.Project;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Deriving a dataset from another by filters and labelling, which apply in the order of {@link
 * #OPTIONS}.
 */
public final class Preparation {
  private static final int MOST = 1_000_000_000;

  /** What a time window keeps. */
  public enum Window {
    ACTIVITY,
    POSTS
  }

  public static final Option<String> FROM = Option.text("workbench.prepare.from", "");
  public static final Option<String> TO = Option.text("workbench.prepare.to", "");
  public static final Option<Window> WINDOW =
      Option.choice("workbench.prepare.window", Window.ACTIVITY);
  private static final Option<Optional<Double>> GAP =
      Option.of(
          "workbench.prepare.gap", new Domain.WordOr<>("none", new Domain.Real(0, MOST)), "none");
  private static final Option<Integer> CORE = Option.whole("workbench.prepare.k-core", 0, 0, MOST);
  private static final Option<Integer> ACTIVITY =
      Option.whole("workbench.prepare.min-activity", 0, 0, MOST);
  private static final Option<Integer> SIZE =
      Option.whole("workbench.prepare.min-cascade-size", 0, 0, MOST);
  private static final Option<Double> SAMPLE = Option.real("workbench.prepare.sample", 1, 0, 1);
  private static final Option<Integer> SEED = Option.whole("workbench.prepare.seed", 1, 0, MOST);

  public static final List<Option<?>> OPTIONS =
      Stream.concat(
              Stream.<Option<?>>of(
                  ChosenRows.WHERE,
                  ChosenRows.TEXT,
                  ChosenRows.TABLE,
                  WINDOW,
                  FROM,
                  TO,
                  GAP,
                  CORE,
                  ACTIVITY,
                  SIZE,
                  SAMPLE,
                  SEED,
                  NetworkRuns.MEASURES),
              Labelling.OPTIONS.stream())
          .toList();

  private Preparation() {}

  record Step(Message description, UnaryOperator<Dataset> filter) {}

  /** Stores the filtered dataset under a new name, with the steps that made it. */
  public static Entry prepare(
      Project project, Entry source, String name, Map<String, String> settings, Progress progress) {
    Options options = Options.resolve(OPTIONS, settings);
    project.manifest().checkFree(name);
    Dataset data = Datasets.load(project, source);
    Content.StoredDataset stored = source.as(Content.StoredDataset.class);
    List<Step> steps = steps(options, stored.counts());
    ChosenRows.step(project, data, options, progress).ifPresent(steps::addFirst);
    NetworkRuns.step(project, options, progress).ifPresent(steps::add);
    Optional<Labelling> labelling = Labelling.of(project, options);
    if (steps.isEmpty() && labelling.isEmpty()) {
      throw InputException.of(
          "workbench.prepare.nothing",
          OPTIONS.stream().map(Option::name).collect(Collectors.joining(", ")));
    }
    List<Message> record = new ArrayList<>(stored.steps());
    record.add(Message.of("workbench.step.derived", source.name()));
    double filtering = labelling.isPresent() ? 0.1 : 1;
    for (int s = 0; s < steps.size(); s++) {
      Step step = steps.get(s);
      progress.stage(step.description());
      data = step.filter().apply(data);
      if (data.users().size() == 0) {
        throw InputException.of("workbench.prepare.empty", step.description());
      }
      record.add(
          Message.of(
              "workbench.step.left",
              step.description(),
              data.users().size(),
              data.interactions().size(),
              data.follows().size()));
      progress.update(filtering * (s + 1) / steps.size());
    }
    if (labelling.isPresent()) {
      data = labelling.get().apply(data, record, progress.slice(filtering, 1));
    }
    Map<String, String> given = new LinkedHashMap<>(options.values());
    given.keySet().retainAll(settings.keySet());
    Lineage lineage =
        new Lineage(
            new Lineage.Prepared(source.datasets().getFirst(), given),
            stored.lineage().generated(),
            stored.lineage().labelled() || labelling.isPresent(),
            stored.lineage().originals());
    return Datasets.add(project, name, data, record, lineage);
  }

  private static List<Step> steps(Options options, Counts counts) {
    List<Step> steps = new ArrayList<>();
    Clock clock = counts.clock();
    boolean window = !options.get(FROM).isEmpty() || !options.get(TO).isEmpty();
    if ((window || options.get(GAP).isPresent()) && Double.isNaN(counts.firstTime())) {
      throw InputException.of("workbench.prepare.no-times");
    }
    if (window) {
      double from =
          options.get(FROM).isEmpty()
              ? Double.NEGATIVE_INFINITY
              : Times.parse(options.get(FROM), clock);
      double to =
          options.get(TO).isEmpty()
              ? Double.POSITIVE_INFINITY
              : Times.parse(options.get(TO), clock);
      if (from >= to || from > counts.lastTime() || to <= counts.firstTime()) {
        throw InputException.of(
            "workbench.prepare.outside",
            clock.format(counts.firstTime()),
            clock.format(counts.lastTime()));
      }
      boolean written = options.get(WINDOW) == Window.POSTS;
      Message description =
          Message.of(
              written ? "workbench.step.written" : "workbench.step.window",
              Double.isFinite(from) ? clock.format(from) : Message.of("workbench.step.start"),
              Double.isFinite(to) ? clock.format(to) : Message.of("workbench.step.end"));
      steps.add(
          new Step(
              description,
              data ->
                  written ? Filters.postsWritten(data, from, to) : Filters.window(data, from, to)));
    }
    if (options.get(GAP).isPresent()) {
      double gap = options.get(GAP).get();
      boolean days = clock.dated();
      steps.add(
          new Step(
              Message.of(days ? "workbench.step.gap-days" : "workbench.step.gap", gap),
              data -> Filters.cutAtGap(data, days ? gap * Clock.DAY : gap)));
    }
    atLeast(steps, "workbench.step.k-core", options.get(CORE), Filters::core);
    atLeast(steps, "workbench.step.min-activity", options.get(ACTIVITY), Filters::minActivity);
    atLeast(steps, "workbench.step.min-cascade-size", options.get(SIZE), Filters::minCascadeSize);
    double share = options.get(SAMPLE);
    if (share < 1) {
      int seed = options.get(SEED);
      steps.add(
          new Step(
              Message.of("workbench.step.sample", share, seed),
              data -> Filters.sample(data, share, seed)));
    }
    return steps;
  }

  private static void atLeast(
      List<Step> steps, String key, int least, BiFunction<Dataset, Integer, Dataset> filter) {
    if (least > 0) {
      steps.add(new Step(Message.of(key, least), data -> filter.apply(data, least)));
    }
  }
}
