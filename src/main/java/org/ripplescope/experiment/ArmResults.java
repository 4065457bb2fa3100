package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.FoldScores;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Significance;

/** An arm with the trials that it has finished, in the order of repeats and folds. */
record ArmResults(Arm arm, List<TrialResult> results) {

  static List<ArmResults> of(Plan plan, Collection<TrialResult> finished) {
    Map<Trial, TrialResult> byTrial = new HashMap<>();
    finished.forEach(result -> byTrial.put(result.trial(), result));
    List<ArmResults> standings = new ArrayList<>();
    for (Arm arm : plan.arms()) {
      List<TrialResult> results = new ArrayList<>();
      for (int i = 0; i < plan.repeats() * plan.folds(); i++) {
        TrialResult result = byTrial.get(arm.trial(i / plan.folds(), i % plan.folds()));
        if (result != null && result.refusal() == null) {
          results.add(result);
        }
      }
      standings.add(new ArmResults(arm, results));
    }
    return standings;
  }

  /** Each once: a method that a sweep does not touch has the same trials at each of its values. */
  static List<ArmResults> distinct(List<ArmResults> standings) {
    Map<Trial, ArmResults> first = new LinkedHashMap<>();
    standings.forEach(standing -> first.putIfAbsent(standing.arm.trial(0, 0), standing));
    return List.copyOf(first.values());
  }

  static Doubles means(List<ArmResults> standings, ToDoubleFunction<TrialResult> measure) {
    return Doubles.generate(standings.size(), i -> standings.get(i).scores(measure).mean());
  }

  /** Missing for an arm with a single trial, whose spread is unknown rather than zero. */
  static Doubles deviations(List<ArmResults> standings, ToDoubleFunction<TrialResult> measure) {
    return Doubles.generate(standings.size(), i -> standings.get(i).scores(measure).deviation());
  }

  FoldScores scores(Metric metric) {
    return scores(result -> result.score(metric));
  }

  double testToTrainingRatio() {
    return scores(TrialResult::testToTrainingRatio).mean();
  }

  /** With only the trials in whose place {@code other} has a score too. */
  ArmResults sharedWith(ArmResults other, Metric metric) {
    ToDoubleFunction<TrialResult> theirs = other.inPlaceOf(metric);
    return new ArmResults(
        arm, results.stream().filter(r -> Double.isFinite(theirs.applyAsDouble(r))).toList());
  }

  /** By how much it is better than {@code other}, in the trials that both have finished. */
  FoldScores gainOver(ArmResults other, Metric metric) {
    ToDoubleFunction<TrialResult> theirs = other.inPlaceOf(metric);
    return scores(result -> metric.merit(result.score(metric) - theirs.applyAsDouble(result)));
  }

  /** NaN where neither row's score changes with the fold, as when all folds measure one thing. */
  double pAgainst(ArmResults other, Metric metric) {
    return scores(metric).varies() || other.scores(metric).varies()
        ? Significance.correctedPairedP(gainOver(other, metric), testToTrainingRatio())
        : Double.NaN;
  }

  /** This arm's score in the repeat and fold of another's trial; NaN where it has none. */
  private ToDoubleFunction<TrialResult> inPlaceOf(Metric metric) {
    Map<List<Integer>, Double> scores = new HashMap<>();
    results.forEach(result -> scores.put(place(result), result.score(metric)));
    return result -> scores.getOrDefault(place(result), Double.NaN);
  }

  private static List<Integer> place(TrialResult result) {
    return List.of(result.trial().repeat(), result.trial().fold());
  }

  private FoldScores scores(ToDoubleFunction<TrialResult> measure) {
    return FoldScores.of(
        results.stream()
            .map(
                r ->
                    new FoldScores.Score(
                        r.trial().repeat(), r.trial().fold(), measure.applyAsDouble(r)))
            .toList());
  }
}
