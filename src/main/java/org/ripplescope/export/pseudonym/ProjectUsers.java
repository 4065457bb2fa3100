package org.ripplescope.export.pseudonym;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Users;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Table;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Gathers everybody whom a project knows. */
final class ProjectUsers {
  private ProjectUsers() {}

  static Pseudonyms pseudonyms(
      PseudonymOptions options, Project project, List<Entry> exported, Progress progress) {
    progress.stage(Message.of("export.stage.pseudonyms"));
    Manifest manifest = project.manifest();
    NameIndex roster =
        new NameIndex(
            new Codes(project.secret(), Codes.LENGTH), vocabulary(), options.shortCodes());
    List<Dataset> datasets = new ArrayList<>();
    datasets(manifest, exported)
        .forEach((file, name) -> datasets.add(project.read(file, Dataset.class, name)));
    for (Dataset dataset : datasets) {
      Users users = dataset.users();
      for (int user = 0; user < users.size(); user++) {
        progress.checkCancelled();
        roster.add(users.id().get(user), users.name().get(user));
      }
    }
    for (Entry entry : manifest.ofKind(Content.StoredReference.class)) {
      Content.StoredReference stored = entry.as(Content.StoredReference.class);
      if (stored.type().listsUsers()) {
        Reference table = project.read(stored.file(), Reference.class, entry.name());
        stored.type().columns().stream()
            .flatMap(column -> table.table().find(column).stream())
            .flatMap(cells -> cells.stream())
            .filter(user -> !user.isEmpty() && !roster.knows(user))
            .forEach(user -> roster.add(user, ""));
      }
    }
    if (!options.kept().isEmpty()) {
      checkKept(options, project, datasets);
    }
    return new Pseudonyms(roster, datasets, Set.of(), options, progress);
  }

  /** A misspelt column would be withheld after all, and be missed only later. */
  private static void checkKept(PseudonymOptions options, Project project, List<Dataset> datasets) {
    Stream<Table> references =
        project.manifest().ofKind(Content.StoredReference.class).stream()
            .map(
                e ->
                    DatasetTables.of(
                        project.read(
                            e.as(Content.StoredReference.class).file(),
                            Reference.class,
                            e.name())));
    List<String> further =
        Stream.concat(
                datasets.stream().flatMap(data -> DatasetTables.of(data).stream()), references)
            .flatMap(table -> table.columns().stream())
            .filter(column -> column.role() == Column.Role.FURTHER)
            .map(Column::name)
            .distinct()
            .toList();
    for (String column : options.kept()) {
      if (further.stream().noneMatch(column::equalsIgnoreCase)) {
        throw InputException.of(
            "export.pseudonyms.no-column",
            column,
            further.isEmpty() ? "–" : String.join(", ", further));
      }
    }
  }

  /**
   * The files of all datasets, and of the earlier versions that the exported results were made of.
   */
  private static Map<String, String> datasets(Manifest manifest, List<Entry> exported) {
    Map<String, String> files = new LinkedHashMap<>();
    for (Entry entry : manifest.ofKind(Content.StoredDataset.class)) {
      files.put(entry.as(Content.StoredDataset.class).file(), entry.name());
    }
    for (Entry entry : exported) {
      for (Origin.Input input : entry.datasets()) {
        if (manifest.withId(input.id()).isEmpty() && !files.containsKey(input.file())) {
          throw InputException.of("export.pseudonyms.deleted", entry.name(), input.name());
        }
        // Only a result keeps an earlier version in the store.
        if (entry.content() instanceof Content.Result) {
          files.put(input.file(), input.name());
        }
      }
    }
    return files;
  }

  private static Set<String> vocabulary() {
    Set<String> words =
        new HashSet<>(
            Set.of(
                "yes", "true", "false", "auto", "all", "none", "match", "train", "valid", "test"));
    words.addAll(Names.all(Sentiment.class));
    words.addAll(Names.all(Kind.class));
    for (Study study : Studies.all()) {
      words.add(study.id());
      for (Option<?> option : study.allOptions()) {
        words.addAll(List.of(option.name(), option.defaultText()));
        if (option.domain() instanceof Domain.Choice<?> choice) {
          words.addAll(choice.names());
        }
      }
    }
    for (Analysis<?> analysis : Studies.analyses()) {
      analysis.methods().forEach(method -> words.add(method.id()));
      analysis
          .protocol()
          .metrics()
          .forEach(metric -> words.addAll(List.of(metric.id(), metric.task())));
    }
    // A default such as 12 is no word, and must not shield the user with that id.
    return words.stream().filter(word -> word.matches("[a-z].+")).collect(Collectors.toSet());
  }
}
