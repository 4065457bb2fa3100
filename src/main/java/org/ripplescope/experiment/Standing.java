package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Significance;

/** An arm with the trials that it has finished, in the order of repeats and folds. */
record Standing(Arm arm, List<TrialResult> results) {

  static List<Standing> of(Plan plan, Collection<TrialResult> finished) {
    Map<Trial, TrialResult> byTrial = new HashMap<>();
    finished.forEach(result -> byTrial.put(result.trial(), result));
    List<Standing> standings = new ArrayList<>();
    for (Arm arm : plan.arms()) {
      List<TrialResult> results = new ArrayList<>();
      for (int i = 0; i < plan.repeats() * plan.folds(); i++) {
        TrialResult result = byTrial.get(arm.trial(i / plan.folds(), i % plan.folds()));
        if (result != null && result.refusal() == null) {
          results.add(result);
        }
      }
      standings.add(new Standing(arm, results));
    }
    return standings;
  }

  static Doubles means(List<Standing> standings, ToDoubleFunction<TrialResult> measure) {
    return Doubles.generate(standings.size(), i -> standings.get(i).summary(measure).getMean());
  }

  /** Missing for an arm with a single trial, whose spread is unknown rather than zero. */
  static Doubles deviations(List<Standing> standings, ToDoubleFunction<TrialResult> measure) {
    return Doubles.generate(
        standings.size(),
        i -> {
          SummaryStatistics summary = standings.get(i).summary(measure);
          return summary.getN() < 2 ? Double.NaN : summary.getStandardDeviation();
        });
  }

  /** The p-value of the difference from {@code other}, over the folds that both have finished. */
  double pAgainst(Standing other, Metric metric) {
    Map<List<Integer>, Double> theirs = new HashMap<>();
    other.results.forEach(result -> theirs.put(place(result), result.score(metric)));
    double[] differences =
        results.stream()
            .mapToDouble(r -> r.score(metric) - theirs.getOrDefault(place(r), Double.NaN))
            .filter(Double::isFinite)
            .toArray();
    return Significance.correctedPairedP(
        differences, summary(TrialResult::testToTrainingRatio).getMean());
  }

  private static List<Integer> place(TrialResult result) {
    return List.of(result.trial().repeat(), result.trial().fold());
  }

  private SummaryStatistics summary(ToDoubleFunction<TrialResult> measure) {
    SummaryStatistics summary = new SummaryStatistics();
    results.stream().mapToDouble(measure).filter(Double::isFinite).forEach(summary::addValue);
    return summary;
  }
}
