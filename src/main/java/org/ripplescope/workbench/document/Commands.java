package org.ripplescope.workbench.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.experiment.Plan;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.option.Domain;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Lineage;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.FileNames;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Comparisons;

/**
 * The command lines that make an entry again, under a new name, and export it.
 *
 * @param project the name of its folder, never a path
 */
record Commands(String project, Manifest manifest, Pseudonymiser naming) {
  /** The arguments of each command. */
  List<List<String>> of(Entry entry) {
    String again =
        naming.text(manifest.freeName(entry.name().replaceFirst("^[-\\s]+", "") + "_again"));
    Optional<Line> making =
        switch (entry.content()) {
          case Content.StoredRun run -> Optional.of(run(run));
          case Content.StoredComparison comparison -> Optional.of(compare(comparison));
          case Content.StoredDataset dataset ->
              Optional.ofNullable(dataset.lineage().prepared())
                  .filter(step -> unchanged(manifest, step.source()).isPresent())
                  .map(this::prepare);
          case Content.StoredFigure figure ->
              Optional.ofNullable(figure.chart()).flatMap(this::chart);
          default -> Optional.empty();
        };
    String name = making.isPresent() ? again : naming.text(entry.name());
    Line export = new Line("export", name).with("--to", FileNames.portable(name) + "_files");
    return making
        .map(line -> List.of(line.with("--name", again).arguments(), export.arguments()))
        .orElse(List.of(export.arguments()));
  }

  /** The entries, after the prepared datasets that they were made from. */
  List<Entry> withPreparation(List<Entry> entries) {
    Stream<Entry> prepared =
        entries.stream()
            .flatMap(entry -> entry.datasets().stream())
            .flatMap(input -> unchanged(manifest, input).stream())
            .filter(
                data ->
                    data.content() instanceof Content.StoredDataset stored
                        && stored.lineage().prepared() != null);
    return Stream.concat(prepared, entries.stream()).distinct().toList();
  }

  /** Why the commands will not give the same numbers, if they will not. */
  List<Message> warnings(Entry entry) {
    List<Message> warnings = new ArrayList<>();
    if (entry.content() instanceof Content.Result result) {
      for (Origin.Input input : result.origin().inputs()) {
        if (unchanged(manifest, input).isEmpty()) {
          boolean kept = manifest.withId(input.id()).isPresent();
          warnings.add(
              Message.of(
                  kept ? "dossier.commands.changed" : "dossier.commands.deleted", name(input)));
        }
      }
    }
    if (naming.hidesUsers()) {
      warnings.add(Message.of("dossier.commands.pseudonyms"));
    }
    return warnings;
  }

  /** The entry that holds just what the input held: itself, or else a duplicate. */
  static Optional<Entry> unchanged(Manifest manifest, Origin.Input input) {
    List<Entry> holders =
        manifest.entries().stream()
            .filter(entry -> entry.content().files().contains(input.file()))
            .toList();
    return manifest
        .withId(input.id())
        .filter(holders::contains)
        .or(() -> holders.stream().findFirst());
  }

  /** What the input is called now. */
  String name(Origin.Input input) {
    return naming.text(
        unchanged(manifest, input)
            .or(() -> manifest.withId(input.id()))
            .map(Entry::name)
            .orElse(input.name()));
  }

  private Line run(Content.StoredRun run) {
    Origin origin = run.origin();
    Line line = new Line("run", origin.analysis());
    if (run.model() != null) {
      line.with("--method", run.method());
    }
    // Defaults too, since a later version may have others.
    run.options().values().forEach((option, value) -> set(line, origin, option, value));
    return common(line, origin);
  }

  private Line compare(Content.StoredComparison comparison) {
    Origin origin = comparison.origin();
    Plan plan = comparison.plan();
    Line line = new Line("compare", origin.analysis());
    line.with(
        "--methods",
        Comparisons.Design.of(plan).candidates().stream()
            .map(candidate -> candidate(origin, candidate))
            .collect(Collectors.joining(",")));
    plan.settings().forEach((option, value) -> set(line, origin, option, value));
    plan.sweeps()
        .forEach(
            sweep ->
                line.with(
                    "--sweep",
                    sweep.values().stream()
                        .map(value -> value(origin, sweep.option(), value))
                        .collect(Collectors.joining(",", sweep.option() + "=", ""))));
    return common(line.with("--repeats", Integer.toString(plan.repeats())), origin);
  }

  private Optional<Line> chart(Content.StoredFigure.Recipe chart) {
    Optional<Line> line =
        manifest
            .withId(chart.source())
            .map(source -> new Line("chart", naming.text(source.name()), chart.table()));
    chart
        .settings()
        .forEach(
            (option, value) ->
                line.ifPresent(
                    made ->
                        made.with(
                            "--set",
                            option
                                + "="
                                + naming
                                    .setting(option, value)
                                    .replaceAll("(\\R|\\p{Cc})+", " "))));
    return line;
  }

  private Line prepare(Lineage.Prepared step) {
    Line line = new Line("prepare", name(step.source()));
    step.settings()
        .forEach((option, value) -> line.with("--set", option + "=" + naming.text(value)));
    return line;
  }

  private Line common(Line line, Origin origin) {
    origin.datasets().forEach(input -> line.with("--dataset", name(input)));
    origin.truth().forEach(input -> line.with("--truth", name(input)));
    if (origin.split() != null) {
      line.with("--split", naming.text(origin.split()));
    }
    return line.with("--seed", Long.toString(origin.seed()));
  }

  private void set(Line line, Origin origin, String option, String value) {
    if (!value.isEmpty()) {
      line.with("--set", option + "=" + value(origin, option, value));
    }
  }

  String candidate(Origin origin, Candidate candidate) {
    Map<String, String> settings =
        candidate.settings().entrySet().stream()
            .collect(
                Collectors.toMap(
                    Map.Entry::getKey, own -> value(origin, own.getKey(), own.getValue())));
    return new Candidate(candidate.method(), settings).toString();
  }

  /** An option's value on one line, with the present name of a table that it names. */
  String value(Origin origin, String option, String value) {
    if (namesTable(Studies.named(origin.analysis()), option)) {
      return origin.references().stream()
          .filter(input -> input.name().equals(value))
          .findFirst()
          .map(this::name)
          .orElse(naming.text(value));
    }
    // In a list of users a line break or a tab divides entries, and elsewhere words.
    return naming
        .setting(option, value)
        .replaceAll("(\\R|\\p{Cc})+", Studies.userLists().contains(option) ? ";" : " ");
  }

  private static boolean namesTable(Study study, String option) {
    return study.allOptions().stream()
        .anyMatch(
            each -> each.name().equals(option) && each.domain() instanceof Domain.ReferenceName);
  }

  /** A command in the making. No value that starts with a dash can pass for an option. */
  private final class Line {
    private final String command;
    private final List<String> subjects;
    private final List<String> options = new ArrayList<>();

    Line(String command, String... subjects) {
      this.command = command;
      this.subjects = List.of(subjects);
    }

    Line with(String option, String value) {
      options.addAll(
          value.startsWith("-") ? List.of(option + "=" + value) : List.of(option, value));
      return this;
    }

    List<String> arguments() {
      List<String> places =
          Stream.concat(Stream.of(naming.text(project)), subjects.stream()).toList();
      List<String> all = new ArrayList<>(List.of(command));
      if (places.stream().anyMatch(place -> place.startsWith("-"))) {
        all.addAll(options);
        all.add("--");
        all.addAll(places);
      } else {
        all.addAll(places);
        all.addAll(options);
      }
      return all;
    }
  }
}
