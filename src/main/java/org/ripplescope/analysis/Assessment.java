package org.ripplescope.analysis;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import org.ripplescope.evaluation.Measured;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/**
 * How a model did on rows that it had not seen.
 *
 * @param scores by metric id; a metric that the data cannot measure is left out
 * @param report joins the report of a run; a comparison stores it with every trial, so keep it
 *     small
 */
public record Assessment(Map<String, Double> scores, Report report) {
  public static final Assessment NONE = new Assessment(Map.of(), Report.EMPTY);

  public Assessment {
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
  }

  /** Scores in the order of the map; one that is NaN could not be measured. */
  public static Assessment of(Map<? extends Measured, Double> measured, Report report) {
    Map<String, Double> scores = new LinkedHashMap<>();
    measured.forEach((measure, score) -> scores.put(measure.id(), score));
    scores.values().removeIf(score -> score.isNaN());
    return new Assessment(scores, report);
  }

  /** The same with further scores. */
  public Assessment plus(Map<String, Double> more) {
    Map<String, Double> all = new LinkedHashMap<>(scores);
    all.putAll(more);
    return new Assessment(all, report);
  }

  /** By each candidate's title, what its trials have to show; left out where that is nothing. */
  public static <T> SequencedMap<Message, List<T>> gather(
      Map<Candidate, List<Assessment>> trials,
      String area,
      Function<Assessment, Optional<T>> part) {
    SequencedMap<Message, List<T>> parts = new LinkedHashMap<>();
    trials.forEach(
        (candidate, own) ->
            parts.put(
                candidate.label(area), own.stream().flatMap(a -> part.apply(a).stream()).toList()));
    parts.values().removeIf(List::isEmpty);
    return parts;
  }
}
