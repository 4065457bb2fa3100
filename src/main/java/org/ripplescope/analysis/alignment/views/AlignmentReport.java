package org.ripplescope.analysis.alignment.views;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Reliability;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The report of a run: the matches, and how far they can be trusted. */
public final class AlignmentReport {
  /** The candidates that the table lists for an account. */
  private static final int LISTED = 10;

  private AlignmentReport() {}

  public static Report of(AlignmentModel model, Inputs inputs, Progress progress) {
    ReviewedMatches verdicts = ReviewedMatches.of(model, inputs);
    List<Message> notes = new ArrayList<>();
    inputs
        .references()
        .values()
        .forEach(table -> notes.addAll(Anchors.of(new AnchorTable(table), inputs).notes()));
    notes.add(Message.of("alignment.note.privacy"));
    return Parallel.both(
        () -> MatchTable.verdictsFirst(progress.after(MatchTable.of(verdicts, inputs, LISTED))),
        () ->
            new MainEvidence(
                NetworkPair.of(model.own(inputs), progress),
                verdicts.certain().plus(verdicts.matches()),
                progress),
        (matches, evidence) ->
            new Report(
                AlignmentAnswer.of(verdicts),
                List.of(),
                notes,
                List.of(
                    matches,
                    BestMatches.of(verdicts, matches, evidence, progress),
                    reliability(
                        "reliability", Message.of("alignment.reliability"), model.hidden()))));
  }

  /** A stored report under the decisions that have been made since. */
  public static Report reviewed(Report stored, ReviewedMatches verdicts) {
    Answer answer = stored.answer();
    Table matches = stored.mainTable().orElseThrow();
    Report report =
        new Report(
            new Answer(answer.doubts(), AlignmentAnswer.finding(verdicts), answer.headlines()),
            stored.facts(),
            stored.notes(),
            stored.items());
    return BestMatches.reviewed(report, verdicts)
        .replacing(MatchTable.verdictsFirst(MatchTable.like(matches, verdicts, LISTED)));
  }

  /** Accuracy against confidence, beside the diagonal on which the two agree. */
  public static Figure reliability(String name, Message title, Reliability reliability) {
    List<Reliability.Bin> bins = reliability.bins();

    return new Figure(
        name,
        title,
        Message.of("alignment.reliability.caption", reliability.size(), reliability.error()),
        new Chart(
            Axis.linear("alignment.reliability.x").between(0, 1),
            Axis.linear("alignment.reliability.y").between(0, 1),
            List.of(
                new Chart.Series(
                    Message.of("alignment.reliability.observed"),
                    Chart.Mark.ERROR_BARS,
                    Doubles.of(bins, Reliability.Bin::confidence),
                    Doubles.of(bins, Reliability.Bin::accuracy),
                    Doubles.of(bins, AlignmentReport::standardError)),
                Chart.Series.diagonal("alignment.reliability.ideal"))));
  }

  /** With one success and one failure added, so that a bin of one account does not look certain. */
  private static double standardError(Reliability.Bin bin) {
    double share = (bin.accuracy() * bin.count() + 1) / (bin.count() + 2);
    return Math.sqrt(share * (1 - share) / (bin.count() + 2));
  }
}
