package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.Message;

/** Summarises the trials of a comparison, however many have finished. */
public final class ComparisonReport {
  private ComparisonReport() {}

  public static Report of(Analysis<?> analysis, Plan plan, Collection<TrialResult> finished) {
    return of(analysis.protocol(), analysis.recovery().metrics(), plan, finished);
  }

  static Report of(
      Protocol<?> protocol, List<Metric> recovery, Plan plan, Collection<TrialResult> finished) {
    List<ArmResults> standings = ArmResults.of(plan, finished);
    List<Metric> measured =
        Stream.concat(protocol.metrics().stream(), recovery.stream())
            .filter(metric -> finished.stream().anyMatch(r -> Double.isFinite(r.score(metric))))
            .toList();
    Collection<List<Metric>> tasks =
        measured.stream()
            .collect(Collectors.groupingBy(Metric::task, LinkedHashMap::new, Collectors.toList()))
            .values();
    List<Metric> leading = tasks.stream().map(List::getFirst).toList();

    Predicate<Metric> testable = testable(protocol, plan, standings, leading)::contains;

    String area = protocol.metrics().getFirst().area();
    Answer answer =
        new ComparisonAnswer(
                area, plan, ArmResults.distinct(standings), protocol.baseline(), testable)
            .of(leading.stream().filter(protocol.metrics()::contains).toList());
    ComparisonTables tables = new ComparisonTables(area, plan, standings, testable);
    ComparisonFigures figures = new ComparisonFigures(plan, standings);
    List<Item> items = new ArrayList<>();
    items.add(tables.summary(leading));
    tasks.forEach(task -> items.add(tables.task(task)));
    leading.forEach(metric -> items.addAll(figures.of(metric)));
    return new Report(
            unfinished(plan, finished).and(answer), List.of(), notes(plan, finished), items)
        .and(contrast(protocol, plan, standings))
        .and(tables.trials(measured));
  }

  /** A simulation's truth is the same in every fold, so no metric of recovery is among them. */
  private static List<Metric> testable(
      Protocol<?> protocol, Plan plan, List<ArmResults> standings, List<Metric> leading) {
    List<Assessment> trials =
        standings.stream().flatMap(s -> s.results().stream()).map(TrialResult::assessment).toList();
    return leading.stream()
        .filter(metric -> plan.folds() > 1 && protocol.metrics().contains(metric))
        .filter(metric -> protocol.foldsHaveOwnCases(metric, trials))
        .toList();
  }

  private static Answer unfinished(Plan plan, Collection<TrialResult> finished) {
    int planned = plan.trials().size();
    return finished.size() < planned
        ? Answer.doubt(Message.of("experiment.unfinished", finished.size(), planned))
        : Answer.NONE;
  }

  private static List<Message> notes(Plan plan, Collection<TrialResult> finished) {
    List<Message> notes = new ArrayList<>();
    plan.leftOut().forEach(method -> notes.add(Message.of("experiment.left-out", method)));
    for (TrialResult result : finished) {
      if (result.refusal() != null) {
        notes.add(Message.of("experiment.refused", result.trial().method(), result.refusal()));
      }
    }
    return notes.stream().distinct().toList();
  }

  /** The analysis's own figures, each arm named by its settings and the sweeps that touch it. */
  private static Report contrast(Protocol<?> protocol, Plan plan, List<ArmResults> standings) {
    SequencedMap<Candidate, List<Assessment>> trials = new LinkedHashMap<>();
    for (ArmResults standing : standings) {
      Arm arm = standing.arm();
      Map<String, String> settings = new HashMap<>(arm.options().values());
      settings.keySet().retainAll(plan.sweeps().stream().map(Sweep::option).toList());
      settings.putAll(arm.candidate().settings());
      if (!standing.results().isEmpty()) {
        trials.put(
            new Candidate(arm.candidate().method(), settings),
            standing.results().stream().map(TrialResult::assessment).toList());
      }
    }
    return trials.isEmpty() ? Report.EMPTY : protocol.contrast(trials);
  }
}
