package org.ripplescope.analysis.cascades.scoring;

import static org.ripplescope.analysis.cascades.scoring.CascadeMetric.HITS_10;
import static org.ripplescope.analysis.cascades.scoring.CascadeMetric.HITS_100;
import static org.ripplescope.analysis.cascades.scoring.CascadeMetric.LATER_REPOSTS;
import static org.ripplescope.analysis.cascades.scoring.CascadeMetric.MRR;
import static org.ripplescope.analysis.cascades.scoring.CascadeMetric.PARENT_ACCURACY;
import static org.ripplescope.analysis.cascades.scoring.CascadeMetric.SIZE_MAPE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Accuracy;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Headline.Verdict;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * How far each kind of prediction can be trusted: the headlines, doubts and the table {@code
 * trust}.
 */
final class CascadeAccuracy {
  private static final List<CascadeMetric> SHOWN =
      List.of(HITS_10, HITS_100, MRR, PARENT_ACCURACY, SIZE_MAPE);

  private CascadeAccuracy() {}

  static Report report(
      List<CascadeScores> model, List<CascadeScores> baseline, Optional<Accuracy> reposted) {
    Map<CascadeMetric, Accuracy> scores = new LinkedHashMap<>();
    for (CascadeMetric measure : SHOWN) {
      if (CascadeScores.cases(model, measure) > 0) {
        scores.put(measure, CascadeScores.accuracy(model, baseline, measure));
      }
    }
    reposted.ifPresent(score -> scores.put(LATER_REPOSTS, score));
    CascadeMetric next = scores.containsKey(HITS_10) ? HITS_10 : MRR;
    List<Message> doubts = new ArrayList<>();
    List<Headline> headlines = new ArrayList<>();
    for (CascadeMetric measure : List.of(LATER_REPOSTS, next, PARENT_ACCURACY, SIZE_MAPE)) {
      Accuracy score = scores.get(measure);
      if (score != null && !trivial(measure, score)) {
        headlines.add(headline(measure, score));
        if (score.verdict() == Verdict.WORSE) {
          doubts.add(Message.of("cascades.doubt.worse." + measure.metric().task()));
        } else if (score.verdict() == Verdict.LEVEL && measure == next) {
          doubts.add(Message.of("cascades.doubt.level.next"));
        }
      }
    }
    List<Accuracy> rows = List.copyOf(scores.values());
    Table table =
        Table.over("cascades.trust", rows)
            .text(
                "metric", Role.KEYWORD, Texts.of(scores.keySet().stream().map(Names::of).toList()))
            .score("score", r -> r.score().value(), r -> r.score().margin(), Accuracy::baseline)
            .count("cases", Accuracy::cases)
            .build("trust", "cascades.trust");
    Report report = Report.of(new Answer(doubts, Message.NONE, headlines)).and(table);
    return reposted.isPresent()
        ? report
        : report.withNote(Message.of("cascades.reposted.unscored"));
  }

  /** Where the baseline never errs, as when all reposts are of the root, a tie shows nothing. */
  private static boolean trivial(CascadeMetric measure, Accuracy score) {
    return score.verdict() == Verdict.LEVEL
        && measure != LATER_REPOSTS
        && score.baseline() == (measure.metric().higherIsBetter() ? 1 : 0);
  }

  private static Headline headline(CascadeMetric measure, Accuracy score) {
    String task = measure.metric().task();
    return score.headline(
        Message.of("cascades.headline." + measure.id(), score.clusters()),
        measure.metric().help(),
        measure == LATER_REPOSTS || measure == MRR ? Headline.Unit.NUMBER : Headline.Unit.SHARE,
        Message.of("cascades.baseline." + task),
        Message.of("cascades.cases." + task, score.cases(), score.clusters()));
  }
}
