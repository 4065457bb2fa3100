package org.ripplescope.analysis.opinion.scoring;

import java.util.List;
import java.util.SequencedMap;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Reference;
import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/**
 * Splits comments. With gold rankings nothing is held out unless a split says so, and where no
 * topic is given each gold topic is a fold, on the first part of the split.
 */
public final class OpinionProtocol implements Protocol<OpinionModel> {
  private static final Split USUAL = new Split.Folds(5);

  @Override
  public List<Metric> metrics() {
    return Measured.metrics(OpinionMetric.values());
  }

  @Override
  public double memory(Sizes sizes) {
    double trainingRows = 32 * sizes.interactions();
    double trainingTexts = 7 * sizes.commentWords();
    return trainingRows + trainingTexts;
  }

  @Override
  public List<Reference.Type> truthTypes() {
    return List.of(Reference.Type.GOLD, Reference.Type.TOPICS);
  }

  @Override
  public List<Fold<OpinionModel>> folds(
      Inputs inputs, Holdout holdout, Options options, long seed) {
    Dataset data = inputs.dataset();
    Gold gold = holdout.truth().isEmpty() ? null : new Gold(holdout.truth(), data.users());
    List<HeldOut> parts =
        gold != null && holdout.split() == null
            ? List.of()
            : parts(inputs, holdout.splitOr(USUAL), seed);
    if (gold != null && !Topic.given(options) && data.posts().text().anyPresent()) {
      HeldOut part = parts.isEmpty() ? null : parts.getFirst();
      Inputs visible = part == null ? inputs : part.training();
      return gold.verdicts().stream()
          .<Fold<OpinionModel>>map(verdict -> new OpinionFold(() -> visible, part, gold, verdict))
          .toList();
    }
    if (parts.isEmpty()) {
      return List.of(new OpinionFold(() -> inputs, null, gold, null));
    }
    return parts.stream()
        .<Fold<OpinionModel>>map(part -> new OpinionFold(part::training, part, gold, null))
        .toList();
  }

  /** Only the held-out score rests on a fold's own comments; for the others, a case is a topic. */
  @Override
  public boolean foldsHaveOwnCases(Metric metric, List<Assessment> trials) {
    return metric.equals(OpinionMetric.PEARSON_HELD_OUT.metric())
        || trials.stream().map(GoldTables::topic).distinct().count() > 1;
  }

  @Override
  public String baseline() {
    return OpinionMethod.COMMENTS_RECEIVED.id();
  }

  @Override
  public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
    Report gold = GoldTables.joined(trials);
    return (gold.items().isEmpty() ? gold.withNote(Message.of("opinion.gold.none-chosen")) : gold)
        .and(RankChanges.of(trials));
  }

  private static List<HeldOut> parts(Inputs inputs, Split split, long seed) {
    Interactions acts = inputs.dataset().interactions();
    int[] rows = Comments.rows(inputs.dataset()).toArray();
    return Partition.of(
            split,
            acts.time().select(rows),
            inputs.dataset().clock(),
            name -> acts.extras().find(name).map(cells -> cells.select(rows)),
            seed)
        .stream()
        .map(partition -> new HeldOut(inputs, rows, partition))
        .toList();
  }
}
