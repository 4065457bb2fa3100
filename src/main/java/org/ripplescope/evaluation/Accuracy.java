package org.ripplescope.evaluation;

import java.util.Arrays;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Headline.Verdict;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Message;

/**
 * A model's score beside the trivial baseline's on the same held-out cases.
 *
 * @param clusters the cascades or users that the cases belong to, which are the sample
 */
public record Accuracy(Interval score, double baseline, Verdict verdict, int cases, int clusters) {
  /** Of independent scores between 0 and 1. */
  public static Accuracy ofShares(double[] own, double[] trivial) {
    return of(own, trivial, Means.ones(own.length), true);
  }

  /**
   * From each cluster's sums and its number of cases.
   *
   * @param share whether the scores are shares, or else errors
   */
  public static Accuracy of(double[] own, double[] trivial, double[] counts, boolean share) {
    return new Accuracy(
        share
            ? Means.share(own, counts)
            : Means.of(own, counts).within(0, Double.POSITIVE_INFINITY),
        Means.of(trivial, counts).value(),
        Verdict.of(Means.difference(share ? own : trivial, share ? trivial : own, counts)),
        (int) Arrays.stream(counts).sum(),
        Means.clusters(counts));
  }

  public Headline headline(
      Message label, Message help, Headline.Unit unit, Message baselineName, Message basis) {
    return new Headline(label, help, unit, score, baselineName, baseline, verdict, basis);
  }
}
