package org.ripplescope.evaluation;

import org.ripplescope.task.Message;

/**
 * A measure of how well a model does one task. A comparison has one table for each task.
 *
 * @param area the bundle that holds {@code AREA.metric.ID}, {@code AREA.metric.ID.help}, {@code
 *     AREA.task.TASK} and {@code AREA.task.TASK.help}
 * @param id the metric's column name, distinct within its analysis
 * @param least with {@code most}, the range that no score can leave
 */
public record Metric(
    String area, String task, String id, boolean higherIsBetter, double least, double most) {
  public Metric(String area, String task, String id, boolean higherIsBetter) {
    this(area, task, id, higherIsBetter, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  public Metric within(double low, double high) {
    return new Metric(area, task, id, higherIsBetter, low, high);
  }

  /** The score with the sign that makes higher better. */
  public double merit(double score) {
    return higherIsBetter ? score : -score;
  }

  public Message label() {
    return Message.of(area + ".metric." + id);
  }

  public Message help() {
    return Message.of(area + ".metric." + id + ".help");
  }

  public Message taskLabel() {
    return Message.of(area + ".task." + task);
  }

  public Message taskHelp() {
    return Message.of(area + ".task." + task + ".help");
  }
}
