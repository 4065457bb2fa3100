package org.ripplescope.workbench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Edit;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Lineage;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.study.simulation.SimulationStudy;
import org.ripplescope.synthetic.Generated;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Adds simulated data to a project, and sets up runs on it. */
public final class Generation {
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
            generator.networkOnly() ? "generate.step.network" : "generate.step",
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

  /** The studies that a generator's data is made for. */
  private static List<? extends Study> studies(Generator generator) {
    return switch (generator.id()) {
      case Generator.COMMUNITY ->
          Studies.analyses().stream().filter(analysis -> analysis.generator().isPresent()).toList();
      case Generator.EVENT -> List.of(Studies.named("timeline"), Studies.named("shapes"));
      default ->
          List.of(Studies.named(generator.networkOnly() ? SimulationStudy.ID : generator.id()));
    };
  }

  /** Runs each of those studies, or its default method, under the study's name. */
  public static List<Entry> runAll(
      Project project, Generator generator, Entry dataset, Progress progress) {
    List<? extends Study> studies = studies(generator);
    List<Entry> runs = new ArrayList<>();
    for (Study study : studies) {
      Manifest manifest = project.manifest();
      Request request = suggested(manifest, dataset, study).named(manifest.freeName(study.id()));
      if (study.id().equals("shapes")) {
        request =
            Request.of(study.id(), Map.of("by", SimulatedEvent.LABEL), dataset.name())
                .named(request.name());
      }
      double share = 1.0 / studies.size();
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
        && dataset.lineage().generated() != null;
  }

  /** A request on a generated dataset, with all that came with it and is still in the project. */
  public static Request suggested(Manifest manifest, Entry dataset, Study study) {
    Lineage.Generated beside =
        Objects.requireNonNull(dataset.as(Content.StoredDataset.class).lineage().generated());
    Function<@Nullable String, Stream<Entry>> entry =
        id -> Optional.ofNullable(id).flatMap(manifest::withId).stream();
    String anchors = entry.apply(beside.anchors()).map(Entry::name).findFirst().orElse("");
    Map<String, String> settings = new TreeMap<>();
    List<Reference.Type> scored = new ArrayList<>();
    if (study instanceof Analysis<?> analysis) {
      settings.putAll(analysis.settingsOnGenerated(beside.query(), anchors));
      scored.addAll(analysis.protocol().truthTypes());
    }
    settings.values().removeIf(String::isEmpty);
    return new Request(
        study.id(),
        Stream.concat(Stream.of(dataset), entry.apply(beside.second()))
            .limit(study.datasetCount())
            .map(Entry::name)
            .toList(),
        settings,
        null,
        beside.answers().stream()
            .flatMap(entry)
            .filter(table -> scored.contains(table.as(Content.StoredReference.class).type()))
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
    // Added first to stand first in the project; it is complete only at the end.
    Content.StoredDataset first = stored(edit, made.dataset(), origin);
    Entry main = edit.add(name, first);
    List<Message> steps = new ArrayList<>(first.steps());
    if (!made.query().isEmpty()) {
      steps.add(Message.of("generate.step.topic", made.query()));
    }
    BiFunction<String, Entry, String> told =
        (step, entry) -> {
          steps.add(Message.of(step, entry.name()));
          return entry.id();
        };
    String second = null;
    if (made.second().isPresent()) {
      Entry other = edit.add(name + "-b", stored(edit, made.second().get(), origin));
      second = told.apply("generate.step.second", other);
    }
    String anchors = null;
    if (made.anchors().isPresent()) {
      anchors =
          told.apply("generate.step.anchors", add(edit, name + "-anchors", made.anchors().get()));
    }
    List<String> answers = new ArrayList<>();
    for (Map.Entry<String, Reference> table : made.answers().entrySet()) {
      Entry added = add(edit, name + "-" + table.getKey(), table.getValue());
      answers.add(told.apply("generate.step.answers", added));
    }
    Lineage lineage = lineage(new Lineage.Generated(made.query(), second, anchors, answers));
    return edit.replace(
        main.withContent(
            new Content.StoredDataset(first.file(), first.counts(), steps, lineage, null)));
  }

  private static Content.StoredDataset stored(Edit edit, Dataset data, Message origin)
      throws IOException {
    Lineage alone = lineage(new Lineage.Generated("", null, null, List.of()));
    return new Content.StoredDataset(edit.put(data), Counts.of(data), List.of(origin), alone, null);
  }

  private static Lineage lineage(Lineage.Generated generated) {
    return new Lineage(null, generated, false, List.of());
  }

  private static Entry add(Edit edit, String name, Reference table) throws IOException {
    return edit.add(name, new Content.StoredReference(edit.put(table), table.type(), table.size()));
  }
}
