package org.ripplescope.analysis;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ripplescope.report.Report;

/**
 * How a model did on rows that it had not seen.
 *
 * @param scores by metric id; a metric that the data cannot measure is left out
 * @param report joins the report of a run; a comparison stores it with every trial, so keep it
 *     small
 */
public record Assessment(Map<String, Double> scores, Report report) {
  public Assessment {
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
  }

  /** The same with further scores. */
  public Assessment plus(Map<String, Double> more) {
    Map<String, Double> all = new LinkedHashMap<>(scores);
    all.putAll(more);
    return new Assessment(all, report);
  }
}
