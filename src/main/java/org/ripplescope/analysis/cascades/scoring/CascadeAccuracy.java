package org.ripplescope.analysis.cascades.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Headline.Verdict;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/**
 * How far each kind of prediction can be trusted: the headlines, doubts and the table {@code
 * trust}.
 */
final class CascadeAccuracy {
  private static final List<CascadeMetric> SHOWN =
      List.of(
          CascadeMetric.HITS_10,
          CascadeMetric.HITS_100,
          CascadeMetric.MRR,
          CascadeMetric.PARENT_ACCURACY,
          CascadeMetric.SIZE_MAPE);

  private CascadeAccuracy() {}

  static Report report(
      List<CascadeScores> model, List<CascadeScores> baseline, Optional<HeldOutScore> reposted) {
    List<HeldOutScore> scores =
        Stream.concat(
                SHOWN.stream()
                    .filter(measure -> CascadeScores.cases(model, measure) > 0)
                    .map(measure -> HeldOutScore.of(measure, model, baseline)),
                reposted.stream())
            .toList();
    Optional<HeldOutScore> next =
        find(scores, CascadeMetric.HITS_10).or(() -> find(scores, CascadeMetric.MRR));
    List<HeldOutScore> leading =
        Stream.of(
                reposted,
                next,
                find(scores, CascadeMetric.PARENT_ACCURACY),
                find(scores, CascadeMetric.SIZE_MAPE))
            .flatMap(Optional::stream)
            .filter(score -> !trivial(score))
            .toList();
    List<Message> doubts = new ArrayList<>();
    for (HeldOutScore score : leading) {
      String task = score.measure().metric().task();
      if (score.verdict() == Verdict.WORSE) {
        doubts.add(Message.of("cascades.doubt.worse." + task));
      } else if (score.verdict() == Verdict.LEVEL && next.equals(Optional.of(score))) {
        doubts.add(Message.of("cascades.doubt.level.next"));
      }
    }
    Answer answer =
        new Answer(doubts, Message.NONE, leading.stream().map(CascadeAccuracy::headline).toList());
    List<Message> notes =
        reposted.isPresent() ? List.of() : List.of(Message.of("cascades.reposted.unscored"));
    return new Report(answer, List.of(), notes, List.of(table(scores)));
  }

  private static Optional<HeldOutScore> find(List<HeldOutScore> scores, CascadeMetric measure) {
    return scores.stream().filter(score -> score.measure() == measure).findFirst();
  }

  /**
   * Where the baseline never errs, as when all reposts are of the root, matching it shows nothing.
   */
  private static boolean trivial(HeldOutScore score) {
    return score.verdict() == Verdict.LEVEL
        && score.measure() != CascadeMetric.LATER_REPOSTS
        && score.baseline() == (score.measure().metric().higherIsBetter() ? 1 : 0);
  }

  private static Headline headline(HeldOutScore score) {
    CascadeMetric measure = score.measure();
    String task = measure.metric().task();
    return new Headline(
        Message.of("cascades.headline." + measure.id(), score.clusters()),
        measure.metric().help(),
        measure == CascadeMetric.LATER_REPOSTS || measure == CascadeMetric.MRR
            ? Headline.Unit.NUMBER
            : Headline.Unit.SHARE,
        score.score(),
        Message.of("cascades.baseline." + task),
        score.baseline(),
        score.verdict(),
        Message.of("cascades.cases." + task, score.cases(), score.clusters()));
  }

  private static Table table(List<HeldOutScore> scores) {
    return Table.over("cascades.trust", scores)
        .text("metric", Role.KEYWORD, score -> score.measure().id())
        .score(
            "score",
            row -> row.score().value(),
            row -> row.score().margin(),
            HeldOutScore::baseline)
        .count("cases", HeldOutScore::cases)
        .build("trust", "cascades.trust");
  }
}
