package org.ripplescope.analysis.alignment.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.Reliability;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/** The report of a run: the matches, and how far they can be trusted. */
public final class RunReport {
  /** The candidates that the table lists for an account. */
  private static final int LISTED = 10;

  /** With fewer hidden anchors, accuracy and confidences are only rough. */
  private static final int ROUGH = 30;

  private static final double POOR = 0.1;

  private RunReport() {}

  public static Report of(AlignmentModel model, Inputs inputs) {
    Reliability hidden = model.hidden();
    Reliability sure = hidden.from(model.threshold());
    List<Report.Fact> facts =
        List.of(
            new Report.Fact(
                Message.of("alignment.fact.matches"),
                Message.of("alignment.count", model.matches().size()),
                Message.of(
                    "alignment.fact.matches.help",
                    model.open().length,
                    model.threshold(),
                    model.anchors().size())),
            new Report.Fact(
                Message.of("alignment.fact.hidden"),
                Message.of("alignment.share", hidden.accuracy()),
                Message.of("alignment.fact.hidden.help", hidden.size())),
            new Report.Fact(
                Message.of("alignment.fact.sure"),
                sure.size() == 0
                    ? Message.text("–")
                    : Message.of("alignment.share", sure.accuracy()),
                Message.of("alignment.fact.sure.help", sure.size())));
    List<Message> notes = new ArrayList<>();
    inputs
        .references()
        .values()
        .forEach(table -> notes.addAll(Anchors.of(new AnchorTable(table), inputs).notes()));
    if (hidden.size() < ROUGH) {
      notes.add(Message.of("alignment.note.rough", hidden.size()));
    }
    if (hidden.accuracy() < POOR) {
      notes.add(Message.of("alignment.note.poor"));
    }
    notes.add(Message.of("alignment.note.privacy"));
    return new Report(
        facts,
        notes,
        List.of(
            MatchTable.of(model, inputs, LISTED),
            reliability("reliability", Message.of("alignment.reliability"), hidden)));
  }

  /** Accuracy against confidence, beside the diagonal on which the two agree. */
  public static Figure reliability(String name, Message title, Reliability reliability) {
    List<Reliability.Bin> bins = reliability.bins();
    Function<ToDoubleFunction<Reliability.Bin>, Doubles> column =
        value -> Doubles.of(bins.stream().mapToDouble(value).toArray());
    return new Figure(
        name,
        title,
        Message.of("alignment.reliability.caption", reliability.size(), reliability.error()),
        new Chart(
            Axis.linear(Message.of("alignment.reliability.x")).between(0, 1),
            Axis.linear(Message.of("alignment.reliability.y")).between(0, 1),
            List.of(
                new Chart.Series(
                    Message.of("alignment.reliability.observed"),
                    Chart.Mark.ERROR_BARS,
                    column.apply(Reliability.Bin::confidence),
                    column.apply(Reliability.Bin::accuracy),
                    column.apply(RunReport::standardError)),
                Chart.Series.of(
                    Message.of("alignment.reliability.ideal"),
                    Chart.Mark.GUIDE,
                    Doubles.of(0, 1),
                    Doubles.of(0, 1)))));
  }

  /** With one success and one failure added, so that a bin of one account does not look certain. */
  private static double standardError(Reliability.Bin bin) {
    double share = (bin.accuracy() * bin.count() + 1) / (bin.count() + 2);
    return Math.sqrt(share * (1 - share) / (bin.count() + 2));
  }
}
