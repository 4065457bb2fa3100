package org.ripplescope.analysis.opinion.scoring;

import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.Tally;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Filters;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.task.Progress;

/** The comments that a split hides from a method. */
final class HeldOut {
  /** A user's held-out shares are scored from this many comments on. */
  private static final int LEAST = 3;

  private final Inputs all;
  private final int[] comments;
  private final Partition partition;

  /** The rows of the partition are the given rows of the interactions. */
  HeldOut(Inputs all, int[] comments, Partition partition) {
    this.all = all;
    this.comments = comments;
    this.partition = partition;
  }

  /** A split by time also takes away the posts and follows from its cut on. */
  Inputs training() {
    Dataset data = with(partition.visible());
    return inputs(
        Double.isFinite(partition.cut())
            ? Filters.window(data, Double.NEGATIVE_INFINITY, partition.cut())
            : data);
  }

  double ratio() {
    return partition.testToTrainingRatio();
  }

  /** Over the users who have enough held-out comments and at least one that the model has seen. */
  double pearson(OpinionModel model, Tally seen, Progress progress) {
    Comments test = Comments.of(inputs(with(partition.test())), model.options(), progress);
    int[] rows = new IdIndex(all.dataset().users().id()).findAll(model.users());
    Tally truth = test.received(test.rows()).select(rows);
    return Agreement.pearson(
        truth,
        model.standings().polarity(),
        user -> truth.total(user) >= LEAST && seen.total(user) > 0);
  }

  private Dataset with(int[] chosen) {
    int[] rows = Arrays.stream(chosen).map(i -> comments[i]).toArray();
    return all.dataset().withInteractions(all.dataset().interactions().select(rows));
  }

  private Inputs inputs(Dataset data) {
    return new Inputs(List.of(data), all.references(), Ints.of(), all.cache());
  }
}
