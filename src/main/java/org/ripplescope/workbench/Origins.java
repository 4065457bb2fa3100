package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Release;

/** Turns the names in a request into a record of its inputs, and that record back into data. */
final class Origins {
  private Origins() {}

  /**
   * Checks a request against the project.
   *
   * @param references the reference tables that the options name, with the type that each must have
   */
  static Origin resolve(
      Project project, Study study, Request request, Map<String, Reference.Type> references) {
    Manifest manifest = project.manifest();
    if (request.name() != null) {
      manifest.checkFree(request.name());
    }
    for (String name : request.truth()) {
      Reference.Type type = manifest.named(name).as(Content.StoredReference.class).type();
      if (!(study instanceof Analysis<?> analysis
          && analysis.protocol().truthTypes().contains(type))) {
        throw InputException.of("workbench.truth.unused", name, Names.of(type), study.id());
      }
    }
    references.forEach((name, type) -> stored(manifest, name, type));
    return new Origin(
        study.id(),
        datasets(manifest, study, request.datasets()),
        references(manifest, references.keySet()),
        request.split() == null ? null : request.split().toString(),
        references(manifest, request.truth()),
        request.seed(),
        Release.version(),
        Release.platform());
  }

  /** The reference table with this name, which must be of this type. */
  static Reference reference(Project project, String name, Reference.Type type) {
    return project.read(stored(project.manifest(), name, type).file(), Reference.class, name);
  }

  private static Content.StoredReference stored(
      Manifest manifest, String name, Reference.Type type) {
    Content.StoredReference table = manifest.named(name).as(Content.StoredReference.class);
    if (table.type() != type) {
      throw InputException.of(
          "workbench.reference.type", name, Names.of(table.type()), Names.of(type));
    }
    return table;
  }

  /**
   * A request's settings, with each table that the study needs where the project leaves no choice.
   * A table of right answers is never taken.
   */
  static Map<String, String> settings(Manifest manifest, Study study, Request request) {
    Map<String, String> settings = new LinkedHashMap<>(request.settings());
    List<Entry> truth = request.truth().stream().map(manifest::named).toList();
    for (Option<?> option : study.options()) {
      if (option.domain() instanceof Domain.ReferenceName domain) {
        List<String> tables =
            manifest.ofKind(Content.StoredReference.class).stream()
                .filter(entry -> entry.as(Content.StoredReference.class).type() == domain.type())
                .filter(entry -> !truth.contains(entry))
                .map(Entry::name)
                .toList();
        domain.implied(tables).ifPresent(name -> settings.putIfAbsent(option.name(), name));
      }
    }
    return settings;
  }

  /** The reference tables that the options of one method name. */
  static Map<String, Reference.Type> namedBy(List<Option<?>> declared, Options options) {
    Map<String, Reference.Type> named = new TreeMap<>();
    for (Option<?> option : declared) {
      String name = options.values().getOrDefault(option.name(), "");
      if (option.domain() instanceof Domain.ReferenceName domain && !name.isEmpty()) {
        named.put(name, domain.type());
      }
    }
    return named;
  }

  /** The named datasets, or all of the project's where it has just as many as the study takes. */
  static List<Origin.Input> datasets(Manifest manifest, Study study, List<String> names) {
    List<Entry> all = manifest.ofKind(Content.StoredDataset.class);
    if (all.isEmpty()) {
      throw InputException.of("workbench.dataset.none");
    }
    List<Entry> chosen = names.isEmpty() ? all : names.stream().map(manifest::named).toList();
    if (chosen.size() != study.datasetCount()) {
      throw InputException.of(
          "workbench.dataset.count", study.id(), study.datasetCount(), Manifest.names(all));
    }
    return chosen.stream()
        .map(e -> new Origin.Input(e.id(), e.name(), e.as(Content.StoredDataset.class).file()))
        .toList();
  }

  /** The inputs of a result, which must suit the study. */
  static Inputs checked(
      Project project,
      Study study,
      List<Origin.Input> datasets,
      List<Origin.Input> references,
      Progress progress) {
    Inputs inputs = inputs(project, datasets, references, progress);
    for (int d = 0; d < inputs.datasets().size(); d++) {
      Optional<Message> lack = study.lack(inputs.datasets().get(d));
      if (lack.isPresent()) {
        throw InputException.of("workbench.dataset.lacks", datasets.get(d).name(), lack.get());
      }
    }
    return inputs;
  }

  static Inputs inputs(
      Project project,
      List<Origin.Input> datasets,
      List<Origin.Input> references,
      Progress progress) {
    Map<String, Reference> tables = new HashMap<>();
    references.forEach(
        input -> tables.put(input.name(), read(project, input, Reference.class, Progress.NONE)));
    return new Inputs(
        datasets.stream().map(input -> read(project, input, Dataset.class, progress)).toList(),
        tables,
        Ints.of(),
        project.cache());
  }

  static Holdout holdout(Project project, Origin origin) {
    return new Holdout(
        origin.split() == null ? null : Split.parse(origin.split()),
        origin.truth().stream()
            .map(input -> read(project, input, Reference.class, Progress.NONE))
            .toList());
  }

  /** Under the names as typed, since that is how a method will look them up. */
  private static List<Origin.Input> references(Manifest manifest, Collection<String> names) {
    List<Origin.Input> inputs = new ArrayList<>();
    for (String name : names) {
      Entry entry = manifest.named(name);
      inputs.add(
          new Origin.Input(entry.id(), name, entry.as(Content.StoredReference.class).file()));
    }
    return inputs;
  }

  /** A duplicate of a deleted input has the same file, and serves as well. */
  private static <T> T read(Project project, Origin.Input input, Class<T> type, Progress progress) {
    boolean present =
        project.manifest().entries().stream()
            .anyMatch(e -> e.id().equals(input.id()) || e.content().files().contains(input.file()));
    if (!present) {
      throw InputException.of("workbench.input.deleted", input.name());
    }
    return project.read(input.file(), type, input.name(), progress);
  }
}
