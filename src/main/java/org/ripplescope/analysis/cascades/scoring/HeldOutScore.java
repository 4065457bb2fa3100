package org.ripplescope.analysis.cascades.scoring;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;

/**
 * A model's score beside the trivial baseline's on the same cases.
 *
 * @param clusters the cascades or users that the cases belong to, which are the sample
 */
record HeldOutScore(
    CascadeMetric measure,
    Interval score,
    double baseline,
    Headline.Verdict verdict,
    int cases,
    int clusters) {

  static HeldOutScore of(
      CascadeMetric measure, List<CascadeScores> model, List<CascadeScores> baseline) {
    double[] counts = each(model, tally -> tally.count(measure));
    double[] own = each(model, tally -> tally.sum(measure));
    double[] trivial = each(baseline, tally -> tally.sum(measure));
    boolean share = measure.metric().higherIsBetter();
    return new HeldOutScore(
        measure,
        share
            ? Means.share(own, counts)
            : Means.of(own, counts).within(0, Double.POSITIVE_INFINITY),
        CascadeScores.mean(baseline, measure),
        Headline.Verdict.of(
            share
                ? Means.difference(own, trivial, counts)
                : Means.difference(trivial, own, counts)),
        CascadeScores.cases(model, measure),
        (int) model.stream().filter(tally -> tally.count(measure) > 0).count());
  }

  static HeldOutScore of(LaterReposts task, int[] chosen, int[] counted) {
    return new HeldOutScore(
        CascadeMetric.LATER_REPOSTS,
        task.mean(chosen),
        task.mean(counted).value(),
        Headline.Verdict.of(task.gain(chosen, counted)),
        task.appearances(chosen),
        chosen.length);
  }

  private static double[] each(List<CascadeScores> tallies, ToDoubleFunction<CascadeScores> value) {
    return tallies.stream().mapToDouble(value).toArray();
  }
}
