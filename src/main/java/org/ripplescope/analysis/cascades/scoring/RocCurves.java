package org.ripplescope.analysis.cascades.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.evaluation.Means;
import org.ripplescope.evaluation.Roc;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The ROC curves of who is next, each true next user against the others at the same instant. */
final class RocCurves {
  private static final String NAME = "roc";
  private static final String BY_CASCADE = "auc-by-cascade";

  private RocCurves() {}

  /** The model's curve, then the baseline's; nothing where no next user had a rival. */
  static Report heldOut(
      CascadeTestSet test, List<CascadeScores> model, List<CascadeScores> baseline) {
    Roc own = curve(model);
    if (Double.isNaN(own.auc())) {
      return Report.EMPTY;
    }
    Table areas = byCascade(test, model);
    return figure(
            Message.of("cascades.roc.caption"),
            List.of(
                series(Message.of("cascades.roc.model"), own, List.of(areas)),
                series(
                    Message.of("cascades.method.popularity"),
                    curve(baseline),
                    List.of(byCascade(test, baseline)))))
        .and(areas);
  }

  /** A run's report, with the model's curve called by its method. */
  static Report naming(Report report, Message method) {
    if (!(report.item(NAME).orElse(null) instanceof Figure figure
        && figure.plot() instanceof Chart chart)) {
      return report;
    }
    List<Chart.Series> lines = new ArrayList<>(chart.series());
    Message label = lines.getFirst().label();
    lines.set(
        0, lines.getFirst().labelled(label.mapArgs(arg -> arg instanceof Message ? method : arg)));
    return report.replacing(figure.withPlot(new Chart(chart.x(), chart.y(), lines)));
  }

  /** Each candidate's mean curve over its trials. */
  static Report overlaid(SequencedMap<Candidate, List<Assessment>> trials) {
    Map<Message, List<Table>> areas =
        Assessment.gather(trials, "cascades", trial -> trial.report().table(BY_CASCADE));
    List<Chart.Series> lines = new ArrayList<>();
    Assessment.gather(trials, "cascades", RocCurves::stored)
        .forEach(
            (name, curves) ->
                lines.add(series(name, Roc.average(curves), areas.getOrDefault(name, List.of()))));
    return lines.isEmpty() ? Report.EMPTY : figure(Message.of("cascades.roc.overlaid"), lines);
  }

  private static Table byCascade(CascadeTestSet test, List<CascadeScores> tallies) {
    int[] scored =
        IntStream.range(0, tallies.size()).filter(c -> !tallies.get(c).ranks.isEmpty()).toArray();
    return Table.over("cascades.areas", scored)
        .text("post", Role.POST, c -> test.dataset().posts().id().get(test.cascades().post(c)))
        .share("auc", c -> tallies.get(c).sum(CascadeMetric.AUC) / tallies.get(c).ranks.size())
        .count("reposts", c -> tallies.get(c).ranks.size())
        .build(BY_CASCADE, "cascades.areas");
  }

  /** The cascades are the sample, and one that several trials test is still one. */
  private static Interval interval(double auc, List<Table> trials) {
    Map<String, double[]> cascades = new TreeMap<>();
    for (Table areas : trials) {
      for (int row = 0; row < areas.rows(); row++) {
        double[] sums =
            cascades.computeIfAbsent(areas.column("post").text(row), _ -> new double[2]);
        sums[0] += areas.numbers("auc").get(row) * areas.numbers("reposts").get(row);
        sums[1] += areas.numbers("reposts").get(row);
      }
    }
    Interval pooled =
        Means.of(
            cascades.values().stream().mapToDouble(sums -> sums[0]).toArray(),
            cascades.values().stream().mapToDouble(sums -> sums[1]).toArray());
    return Interval.around(auc, pooled.margin()).within(0, 1);
  }

  private static Optional<Roc> stored(Assessment assessment) {
    Double auc = assessment.scores().get(CascadeMetric.AUC.id());
    return auc != null
            && assessment.report().item(NAME).orElse(null) instanceof Figure figure
            && figure.plot() instanceof Chart chart
        ? Optional.of(new Roc(chart.series().getFirst().y(), auc))
        : Optional.empty();
  }

  private static Roc curve(List<CascadeScores> tallies) {
    return Roc.of(tallies.stream().flatMap(tally -> tally.ranks.stream()).toList());
  }

  private static Chart.Series series(Message name, Roc roc, List<Table> areas) {
    Interval auc = interval(roc.auc(), areas);
    Message label =
        auc.bounded()
            ? Message.of("cascades.roc.bounded.series", name, auc.value(), auc.low(), auc.high())
            : Message.of("cascades.roc.series", name, auc.value());
    return Chart.Series.of(label, Chart.Mark.LINE, Roc.FALSE_POSITIVES, roc.truePositives());
  }

  private static Report figure(Message caption, List<Chart.Series> lines) {

    Chart chart =
        new Chart(
            Axis.linear("cascades.roc.false-positives").between(0, 1),
            Axis.linear("cascades.roc.true-positives").between(0, 1),
            Stream.concat(lines.stream(), Stream.of(Chart.Series.diagonal("cascades.roc.chance")))
                .toList());
    return Report.of(new Figure(NAME, Message.of("cascades.roc"), caption, chart));
  }
}
