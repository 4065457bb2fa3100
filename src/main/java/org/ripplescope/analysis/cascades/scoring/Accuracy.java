package org.ripplescope.analysis.cascades.scoring;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/**
 * How far each kind of prediction can be trusted: its held-out score beside the trivial baseline's.
 * Events of one cascade are not independent, so the intervals treat cascades as the sample.
 */
final class Accuracy {
  private static final List<Measure> SHOWN =
      List.of(
          Measure.HITS_10,
          Measure.HITS_100,
          Measure.MRR,
          Measure.PARENT_ACCURACY,
          Measure.SIZE_MAPE);

  private final List<Tally> model;
  private final List<Tally> baseline;

  private Accuracy(List<Tally> model, List<Tally> baseline) {
    this.model = model;
    this.baseline = baseline;
  }

  static Report report(List<Tally> model, List<Tally> baseline) {
    Accuracy accuracy = new Accuracy(model, baseline);
    List<Measure> measured = SHOWN.stream().filter(m -> Tally.cases(model, m) > 0).toList();
    List<Report.Fact> facts =
        measured.stream().filter(m -> m != Measure.MRR).map(accuracy::fact).toList();
    return new Report(facts, List.of(), List.of(accuracy.table(measured)));
  }

  private Report.Fact fact(Measure measure) {
    String id = measure.id();
    double sign = measure.metric().higherIsBetter() ? 1 : -1;
    double gain = sign * (Tally.mean(model, measure) - Tally.mean(baseline, measure));
    double margin = margin(measure, c -> model.get(c).sum(measure) - baseline.get(c).sum(measure));
    Message verdict =
        Message.of(
            gain > margin
                ? "cascades.trust.better"
                : gain < -margin ? "cascades.trust.worse" : "cascades.trust.level");
    return new Report.Fact(
        Message.of("cascades.trust." + id),
        Message.of("cascades.trust.share", Tally.mean(model, measure)),
        Message.of(
            "cascades.trust." + id + ".help",
            Tally.cases(model, measure),
            Tally.mean(baseline, measure),
            verdict));
  }

  private Table table(List<Measure> measures) {
    return new Table(
        "trust",
        Message.of("cascades.trust"),
        Message.of("cascades.trust.caption"),
        List.of(
            Column.words(
                "metric",
                Message.of("cascades.trust.metric"),
                Texts.of(measures.stream().map(Measure::id).toList())),
            column("score", measures, m -> Tally.mean(model, m)),
            column("margin", measures, m -> margin(m, c -> model.get(c).sum(m))),
            column("baseline", measures, m -> Tally.mean(baseline, m)),
            column("cases", measures, m -> Tally.cases(model, m))));
  }

  private static Column column(String name, List<Measure> rows, ToDoubleFunction<Measure> value) {
    return Column.reals(
        name,
        Message.of("cascades.trust." + name),
        Doubles.of(rows.stream().mapToDouble(value).toArray()));
  }

  /** Half the 95% interval of a mean over cases, given each cascade's sum; NaN from one cascade. */
  private double margin(Measure measure, IntToDoubleFunction sum) {
    int[] used =
        IntStream.range(0, model.size()).filter(c -> model.get(c).count(measure) > 0).toArray();
    if (used.length < 2) {
      return Double.NaN;
    }
    int cases = Tally.cases(model, measure);
    double mean = Arrays.stream(used).mapToDouble(sum).sum() / cases;
    double squares =
        Arrays.stream(used)
            .mapToDouble(
                c -> Math.pow(sum.applyAsDouble(c) - mean * model.get(c).count(measure), 2))
            .sum();
    double quantile = new TDistribution(used.length - 1).inverseCumulativeProbability(0.975);
    return quantile * Math.sqrt(squares * used.length / (used.length - 1)) / cases;
  }
}
