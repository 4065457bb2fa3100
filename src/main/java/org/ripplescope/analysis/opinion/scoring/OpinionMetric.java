package org.ripplescope.analysis.opinion.scoring;

import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** The metrics, in display order. */
enum OpinionMetric implements Measured {
  NDCG_20("ranking"),
  P_5("ranking"),
  P_10("ranking"),
  P_20("ranking"),
  PEARSON_HELD_OUT("polarity"),
  PEARSON_IN_SAMPLE("polarity"),
  FIT("tensor"),
  RMSE("tensor");

  private final String task;

  OpinionMetric(String task) {
    this.task = task;
  }

  @Override
  public Metric metric() {
    return new Metric("opinion", task, Names.of(this), this != RMSE)
        .within(task.equals("polarity") ? -1 : 0, this == RMSE ? Double.POSITIVE_INFINITY : 1);
  }
}
