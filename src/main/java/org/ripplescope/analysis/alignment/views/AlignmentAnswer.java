package org.ripplescope.analysis.alignment.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.HiddenAnchors;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Reliability;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.evaluation.Accuracy;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.task.Message;

/** How many accounts are matched, and how the hidden anchors fared. */
public final class AlignmentAnswer {
  private static final double POOR = 0.1;

  /** Fewer pairs can all agree by luck. */
  private static final int FEWEST = 10;

  private AlignmentAnswer() {}

  static Answer of(ReviewedMatches verdicts) {
    AlignmentModel model = verdicts.model();
    Reliability hidden = model.hidden();
    double[] own = hidden.correct().toArray();
    double[] trivial = model.baseline().toArray();
    List<Message> doubts = new ArrayList<>();
    List<Headline> headlines = new ArrayList<>();
    // A model that was stored before baselines were has nothing to stand beside.
    if (trivial.length > 0) {
      headlines.add(headline("hidden", own, trivial));
      int[] sure =
          IntStream.range(0, own.length)
              .filter(i -> hidden.confidence().get(i) >= model.threshold())
              .toArray();
      if (sure.length >= FEWEST) {
        headlines.add(
            headline(
                "sure",
                hidden.correct().select(sure).toArray(),
                model.baseline().select(sure).toArray()));
      }
    }
    if (hidden.accuracy() <= POOR) {
      doubts.add(Message.of("alignment.doubt.poor", hidden.accuracy(), hidden.size()));
    } else if (model.fellBack()) {
      doubts.add(Message.of("alignment.doubt.fell-back"));
    } else if (headlines.stream().limit(1).anyMatch(h -> h.verdict() != Headline.Verdict.BETTER)) {
      doubts.add(Message.of("alignment.doubt.baseline"));
    }
    if (hidden.size() < HiddenAnchors.ENOUGH) {
      doubts.add(Message.of("alignment.doubt.few", hidden.size()));
    }
    return new Answer(doubts, finding(verdicts), headlines);
  }

  static Message finding(ReviewedMatches verdicts) {
    AlignmentModel model = verdicts.model();
    Pairs matches = verdicts.matches();
    int open = model.idsA().size() - verdicts.certain().size();
    long right =
        Math.round(Arrays.stream(matches.accountsOfA()).mapToDouble(model::confidence).sum());
    Message found =
        matches.size() == 0
            ? Message.of("alignment.finding.none", open, model.threshold())
            : Message.of("alignment.finding.some", matches.size(), open, right);
    int accepted = verdicts.accepted().size();
    int rejected = verdicts.rejected().entries();
    return accepted + rejected == 0
        ? Message.of("alignment.finding", found)
        : Message.of("alignment.finding.reviewed", found, accepted, rejected);
  }

  /** A share of pairs, beside that of shared neighbours on the same pairs. */
  public static Headline headline(String name, double[] own, double[] trivial) {
    Accuracy found = Accuracy.ofShares(own, trivial);
    String key = "alignment.headline." + name;
    return new Headline(
        Message.of(key),
        Message.of(key + ".help"),
        Headline.Unit.SHARE,
        found.score(),
        Message.of("alignment.headline.baseline"),
        found.baseline(),
        own.length < FEWEST ? Headline.Verdict.LEVEL : found.verdict(),
        Message.of("alignment.headline.cases", own.length));
  }
}
