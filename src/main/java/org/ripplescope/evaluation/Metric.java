package org.ripplescope.evaluation;

import org.ripplescope.task.Message;

/**
 * A measure of how well a model does one task. A comparison has one table for each task.
 *
 * @param area the bundle that holds {@code AREA.metric.ID}, {@code AREA.metric.ID.help}, {@code
 *     AREA.task.TASK} and {@code AREA.task.TASK.help}
 * @param id the metric's column name, distinct within its analysis
 */
public record Metric(String area, String task, String id, boolean higherIsBetter) {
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
