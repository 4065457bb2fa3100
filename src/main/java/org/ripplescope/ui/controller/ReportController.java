package org.ripplescope.ui.controller;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SequencedMap;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.report.Report;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.study.topics.TopicBrowser;
import org.ripplescope.study.topics.TopicStudy;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Decisions;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Fitted;
import org.ripplescope.workbench.InfluenceChanges;
import org.ripplescope.workbench.Readiness;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.UserCard;

/** Reads what the pages of an entry show. What takes a project's files is for background work. */
public record ReportController(ProjectContext context) {
  /**
   * An entry's report.
   *
   * @param hasTopics whether it is of a dataset whose topics can be browsed
   * @param trialFiles how many an unfinished comparison had; empty for anything else
   */
  public record Loaded(Report report, boolean hasTopics, OptionalInt trialFiles) {}

  public Message summary(Entry entry) {
    return Entries.summary(context.project(), entry);
  }

  public static List<String> highlights(Entry entry) {
    return Entries.highlights(entry);
  }

  public Loaded load(Entry entry) {
    if (entry.content() instanceof Content.StoredPins) {
      return new Loaded(Report.EMPTY, false, OptionalInt.empty());
    }
    if (entry.content() instanceof Content.StoredComparison comparison) {
      Comparisons.State state = Comparisons.state(context.project(), comparison);
      return new Loaded(
          state.report(),
          false,
          state.unfinished() > 0 ? OptionalInt.of(state.files()) : OptionalInt.empty());
    }
    boolean hasTopics =
        entry.content() instanceof Content.StoredDataset
            && new TopicStudy().lack(Datasets.load(context.project(), entry)).isEmpty();
    return new Loaded(Entries.report(context.project(), entry), hasTopics, OptionalInt.empty());
  }

  public List<Readiness> readiness(Entry dataset) {
    return Readiness.of(context.project(), dataset);
  }

  public int trialFiles(Content.StoredComparison comparison) {
    return context.project().trialFiles(comparison);
  }

  public Fitted<?> model(Entry run) {
    return Runs.open(context.project(), run);
  }

  public UserCard card(Entry entry, String user) {
    return UserCard.of(context.project(), entry, user);
  }

  public TopicBrowser topics(Entry dataset, Map<String, String> settings, Progress progress) {
    return Datasets.topics(context.project(), dataset, settings, progress);
  }

  public InfluenceChanges changes(Entry run, Progress progress) {
    return InfluenceChanges.of(context.project(), run, progress);
  }

  /** The other runs whose influence can be set beside that of this one. */
  public List<String> comparable(Entry run) {
    return context.manifest().entries().stream()
        .filter(other -> InfluenceChanges.suits(other) && !other.id().equals(run.id()))
        .map(Entry::name)
        .toList();
  }

  public AnchorTable decisions(Origin run) {
    return Decisions.current(context.project(), run);
  }

  /** They change with each decision on a run's matches, and so does its report. */
  public List<Origin.Input> references(Entry entry) {
    return entry.content() instanceof Content.StoredRun run
        ? Decisions.references(context.manifest(), run.origin())
        : List.of();
  }

  /** How a result was made, with its options under the labels that their form gives them. */
  public static SequencedMap<Message, String> provenance(Content.Result result) {
    Study study = Studies.named(result.origin().analysis());
    Map<Message, Option<?>> options = new HashMap<>();
    (study instanceof Analysis<?> analysis && result instanceof Content.StoredRun run
            ? analysis.optionsOf(analysis.method(run.method()))
            : study.allOptions())
        .forEach(option -> options.putIfAbsent(Message.text(option.name()), option));
    SequencedMap<Message, String> lines = new LinkedHashMap<>();
    Entries.provenance(result)
        .forEach(
            (name, value) -> {
              Option<?> option = options.get(name);
              lines.put(
                  option == null ? name : option.label(),
                  option == null ? value : name + "=" + value);
            });
    return lines;
  }
}
