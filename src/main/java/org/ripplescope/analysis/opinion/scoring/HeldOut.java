package org.ripplescope.analysis.opinion.scoring;

import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Filters;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.task.Progress;

/** The comments that a split hides from a method. */
record HeldOut(Inputs all, int[] comments, Partition partition) {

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

  /** The held-out comments on the model's topic, for the model's users. */
  PolarityCounts truth(OpinionModel model, Progress progress) {
    int[] rows = new IdIndex(all.dataset().users().id()).findAll(model.users());
    Discussion test = Discussion.of(inputs(with(partition.test())), model.options(), progress);
    return new Topic(test, model.options(), progress).reception().tally().select(rows);
  }

  private Dataset with(int[] chosen) {
    int[] rows = Arrays.stream(chosen).map(i -> comments[i]).toArray();
    return all.dataset().withInteractions(all.dataset().interactions().select(rows));
  }

  private Inputs inputs(Dataset data) {
    return new Inputs(List.of(data), all.references(), Ints.of(), all.cache());
  }
}
