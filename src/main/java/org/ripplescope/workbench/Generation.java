package org.ripplescope.workbench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Content;
import org.ripplescope.project.Edit;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.simulation.Generated;
import org.ripplescope.simulation.Generator;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Adds simulated data to a project. The dataset's steps say how it was made and name what came with
 * it, which is how a run on it finds its topic, anchors and right answers.
 */
public final class Generation {
  private static final String ORIGIN = "generate.step";
  private static final String TOPIC = "generate.step.topic";
  private static final String SECOND = "generate.step.second";
  private static final String ANCHORS = "generate.step.anchors";
  private static final String ANSWERS = "generate.step.answers";

  private Generation() {}

  /** Stores the data in one change, and returns its main dataset. A null name is made up. */
  public static Entry generate(
      Project project,
      Generator generator,
      Map<String, String> settings,
      long seed,
      @Nullable String name,
      Progress progress) {
    Options options = Options.resolve(generator.options(), settings);
    if (name != null && project.exists()) {
      project.manifest().checkFree(name);
    }
    progress.stage(Message.of("generate.stage"));
    Generated made = generator.make(options, seed, progress);
    Message origin =
        Message.of(
            ORIGIN,
            generator.id(),
            options.values().entrySet().stream()
                .map(Object::toString)
                .collect(Collectors.joining(", ")),
            Long.toString(seed));
    String wanted = name == null ? "simulated-" + generator.id() : name;
    progress.stage(Message.of("workbench.stage.saving"));
    return project.change(
        Message.of("workbench.change.add", wanted), edit -> store(edit, made, origin, wanted));
  }

  /** The analyses that a generator's data is made for. */
  public static List<Analysis<?>> analyses(Generator generator) {
    return Analyses.ALL.stream().filter(generator::serves).toList();
  }

  /** Runs the default method of each of those analyses, under the analysis's name. */
  public static List<Entry> runAll(
      Project project, Generator generator, Entry dataset, Progress progress) {
    List<Analysis<?>> analyses = analyses(generator);
    List<Entry> runs = new ArrayList<>();
    for (Analysis<?> analysis : analyses) {
      Manifest manifest = project.manifest();
      Request request =
          suggested(manifest, dataset, analysis).named(manifest.freeName(analysis.id()));
      double share = 1.0 / analyses.size();
      runs.add(
          Runs.run(
              project,
              request,
              null,
              progress.slice(share * runs.size(), share * (runs.size() + 1))));
    }
    return runs;
  }

  /** Whether an entry is a generated dataset, or was derived from one. */
  public static boolean generated(Entry entry) {
    return entry.content() instanceof Content.StoredDataset dataset
        && dataset.steps().stream().anyMatch(step -> step.key().equals(ORIGIN));
  }

  /** A request on a dataset, with all that was generated beside it and is still in the project. */
  public static Request suggested(Manifest manifest, Entry dataset, Analysis<?> analysis) {
    List<Message> steps = dataset.as(Content.StoredDataset.class).steps();
    Function<String, Stream<String>> said =
        key ->
            steps.stream()
                .filter(step -> step.key().equals(key))
                .map(step -> step.args().getFirst().toString());
    Function<String, Stream<Entry>> entries =
        key -> said.apply(key).flatMap(name -> manifest.find(name).stream());
    Map<String, String> settings = new LinkedHashMap<>();
    if (analysis.options().contains(Topic.QUERY)) {
      said.apply(TOPIC).forEach(query -> settings.put(Topic.QUERY.name(), query));
    }
    if (analysis.options().contains(DriverOptions.K) && generated(dataset)) {
      // A few drivers expose most of a small network whatever the chances, which would test
      // nothing.
      settings.putAll(
          Map.of(DriverOptions.K.name(), "10", DriverOptions.OBJECTIVE.name(), "spread"));
    }
    if (analysis.options().contains(AnchorTable.NAME)) {
      entries.apply(ANCHORS).forEach(table -> settings.put(AnchorTable.NAME.name(), table.name()));
    }
    return new Request(
        analysis.id(),
        Stream.concat(Stream.of(dataset), entries.apply(SECOND))
            .limit(analysis.datasetCount())
            .map(Entry::name)
            .toList(),
        settings,
        null,
        entries
            .apply(ANSWERS)
            .filter(
                entry ->
                    entry.content() instanceof Content.StoredReference table
                        && analysis.protocol().truthTypes().contains(table.type()))
            .map(Entry::name)
            .toList(),
        Request.DEFAULT_SEED,
        Parallel.threads(),
        null);
  }

  private static Entry store(Edit edit, Generated made, Message origin, String wanted)
      throws IOException {
    String name = edit.state().freeName(wanted);
    edit.state().checkFree(name);
    List<Message> steps = new ArrayList<>(List.of(origin));
    // Added first to stand first in the project; its steps are complete only at the end.
    Entry main = edit.add(name, stored(edit, made.dataset(), steps));
    if (!made.query().isEmpty()) {
      steps.add(Message.of(TOPIC, made.query()));
    }
    if (made.second().isPresent()) {
      steps.add(
          Message.of(
              SECOND,
              edit.add(name + "-b", stored(edit, made.second().get(), List.of(origin))).name()));
    }
    if (made.anchors().isPresent()) {
      steps.add(Message.of(ANCHORS, add(edit, name + "-anchors", made.anchors().get())));
    }
    for (Map.Entry<String, Reference> table : made.answers().entrySet()) {
      steps.add(Message.of(ANSWERS, add(edit, name + "-" + table.getKey(), table.getValue())));
    }
    Content.StoredDataset first = main.as(Content.StoredDataset.class);
    return edit.replace(
        main.withContent(new Content.StoredDataset(first.file(), first.counts(), steps, null)));
  }

  private static Content stored(Edit edit, Dataset data, List<Message> steps) throws IOException {
    return new Content.StoredDataset(edit.put(data), Counts.of(data), steps, null);
  }

  private static String add(Edit edit, String name, Reference table) throws IOException {
    return edit.add(name, new Content.StoredReference(edit.put(table), table.type(), table.size()))
        .name();
  }
}
