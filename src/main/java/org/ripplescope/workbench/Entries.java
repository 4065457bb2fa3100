package org.ripplescope.workbench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Content;
import org.ripplescope.project.Edit;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Outline;
import org.ripplescope.report.Report;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Terms;

/** What can be done with any entry of a project. */
public final class Entries {
  private Entries() {}

  public static Entry rename(Project project, Entry entry, String name) {
    return project.change(
        Message.of("workbench.change.rename", entry.name()),
        edit -> {
          Entry current = current(edit, entry);
          if (!current.name().equalsIgnoreCase(name.strip())) {
            edit.state().checkFree(name);
          }
          return edit.replace(current.withName(name.strip()));
        });
  }

  /** The copy shares the immutable files, so it takes no space. A null name is made up. */
  public static Entry duplicate(Project project, Entry entry, @Nullable String name) {
    return project.change(
        Message.of("workbench.change.duplicate", entry.name()),
        edit -> {
          if (name != null) {
            edit.state().checkFree(name);
          }
          Entry original = current(edit, entry);
          Entry copy =
              edit.add(
                  Objects.requireNonNullElse(name, entry.name() + "-copy"), original.content());
          return edit.replace(copy.withStyles(original.styles()));
        });
  }

  public static Entry delete(Project project, Entry entry) {
    return delete(project, entry, List.of());
  }

  /** With others, in one step. */
  public static Entry delete(Project project, Entry entry, List<Entry> others) {
    return project.change(
        Message.of("workbench.change.delete", entry.name()),
        edit -> {
          others.forEach(edit::remove);
          return edit.remove(current(edit, entry));
        });
  }

  /** All that the entry has to show, unstyled; {@link Figures#report} adds the stored styles. */
  public static Report report(Project project, Entry entry) {
    return switch (entry.content()) {
      case Content.StoredDataset _ -> Datasets.report(project, entry);
      case Content.StoredReference table ->
          Report.of(DatasetTables.of(project.read(table.file(), Reference.class, entry.name())));
      case Content.StoredRun _ -> Decisions.report(project, entry);
      case Content.StoredComparison comparison -> Comparisons.state(project, comparison).report();
      case Content.StoredPins _ -> Report.of(Pins.table(project, entry));
      case Content.StoredFigure _ -> Combinations.report(project, entry);
    };
  }

  /** The items that lead the entry's report; see {@link Outline#of}. */
  public static List<String> highlights(Entry entry) {
    return switch (entry.content()) {
      case Content.StoredRun run -> Studies.named(run.origin().analysis()).highlights();
      case Content.StoredDataset _ -> List.of("users", "posts", "interactions", "follows");
      default -> List.of();
    };
  }

  /** The entry in one line, which for an unfinished comparison says how far it has got. */
  public static Message summary(Project project, Entry entry) {
    if (entry.content() instanceof Content.StoredComparison comparison) {
      int finished = project.trialFiles(comparison);
      int planned = comparison.plan().trials().size();
      if (finished < planned) {
        return Message.of(
            "workbench.summary.unfinished",
            finished,
            planned,
            names(comparison.origin().datasets()));
      }
    }
    return summary(entry);
  }

  /** The entry in one line. */
  public static Message summary(Entry entry) {
    return switch (entry.content()) {
      case Content.StoredDataset stored -> {
        Counts counts = stored.counts();
        yield Message.of(
            "workbench.summary.dataset",
            counts.users(),
            counts.posts() + counts.missingPosts(),
            counts.interactions(),
            counts.follows());
      }
      case Content.StoredReference table ->
          Message.of(
              "workbench.summary.reference", Terms.word(Names.of(table.type())), table.rows());
      case Content.StoredRun run ->
          Message.of(
              "workbench.summary.run", run.method(), names(run.origin().datasets()), run.seconds());
      case Content.StoredComparison comparison ->
          Message.of(
              "workbench.summary.comparison",
              comparison.plan().trials().size(),
              names(comparison.origin().datasets()));
      case Content.StoredPins pins -> Message.of("pins.summary", pins.pins().size());
      case Content.StoredFigure figure ->
          figure.chart() == null
              ? Message.of("panels.summary", figure.panels().size())
              : Message.of(
                  "chart.summary-line",
                  figure.chart().table(),
                  figure.panels().getFirst().source());
    };
  }

  /** How a result was made, as labels with values: enough to make it again. */
  public static SequencedMap<Message, String> provenance(Content.Result result) {
    Origin origin = result.origin();
    SequencedMap<Message, String> lines = new LinkedHashMap<>();
    lines.put(Message.of("workbench.origin.analysis"), origin.analysis());
    lines.put(Message.of("workbench.origin.data"), names(origin.inputs()));
    if (origin.split() != null) {
      lines.put(Message.of("workbench.origin.split"), origin.split());
    }
    lines.put(Message.of("workbench.origin.seed"), Long.toString(origin.seed()));
    switch (result) {
      case Content.StoredRun run -> {
        lines.put(Message.of("workbench.origin.method"), run.method());
        run.options().values().forEach((name, value) -> lines.put(Message.text(name), value));
      }
      case Content.StoredComparison comparison -> {
        comparison.plan().settings().forEach((name, value) -> lines.put(Message.text(name), value));
        lines.put(
            Message.of("workbench.origin.folds"), Integer.toString(comparison.plan().folds()));
        lines.put(
            Message.of("workbench.option.repeats"), Integer.toString(comparison.plan().repeats()));
      }
    }
    lines.put(Message.of("workbench.origin.version"), origin.version());
    lines.put(Message.of("workbench.origin.platform"), origin.platform());
    return lines;
  }

  private static String names(List<Origin.Input> inputs) {
    return inputs.stream().map(Origin.Input::name).collect(Collectors.joining(", "));
  }

  /** Another program may have changed the entry since the user saw it. */
  static Entry current(Edit edit, Entry entry) {
    return edit.state()
        .withId(entry.id())
        .orElseThrow(() -> InputException.of("workbench.entry.gone", entry.name()));
  }
}
