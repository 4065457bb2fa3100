package org.ripplescope.analysis.cascades.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.evaluation.Roc;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/** The ROC curves of who is next, each true next user against the others at the same instant. */
final class RocCurves {
  private static final String NAME = "roc";

  private RocCurves() {}

  /** The model's curve, then the baseline's; nothing where no next user had a rival. */
  static Report heldOut(List<CascadeScores> model, List<CascadeScores> baseline) {
    Roc own = curve(model);
    if (Double.isNaN(own.auc())) {
      return Report.EMPTY;
    }
    return figure(
        Message.of("cascades.roc.caption"),
        List.of(
            series(Message.of("cascades.roc.model"), own),
            series(Message.of("cascades.method.popularity"), curve(baseline))));
  }

  /** Each candidate's mean curve over its trials. */
  static Report overlaid(SequencedMap<Candidate, List<Assessment>> trials) {
    List<Chart.Series> lines = new ArrayList<>();
    Assessment.gather(trials, "cascades", RocCurves::stored)
        .forEach((name, curves) -> lines.add(series(name, Roc.average(curves))));
    return lines.isEmpty() ? Report.EMPTY : figure(Message.of("cascades.roc.overlaid"), lines);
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

  private static Chart.Series series(Message name, Roc roc) {
    return Chart.Series.of(
        Message.of("cascades.roc.series", name, roc.auc()),
        Chart.Mark.LINE,
        Roc.FALSE_POSITIVES,
        roc.truePositives());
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
