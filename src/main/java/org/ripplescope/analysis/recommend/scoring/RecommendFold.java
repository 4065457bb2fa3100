package org.ripplescope.analysis.recommend.scoring;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.baselines.Counting;
import org.ripplescope.analysis.recommend.feed.Concealment;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * One division of the adoptions and follows.
 *
 * @param mostUsers how many users are scored at most
 * @param notes how the division came about, for the reader of the scores
 */
record RecommendFold(Supplier<Division> divider, int mostUsers, List<Message> notes)
    implements Fold<RecommendModel> {
  /** The share of the work that scoring the model takes; the rest goes to the baseline. */
  private static final double MODEL_SHARE = 0.9;

  @Override
  public Inputs training() {
    Division division = divider.get();
    Concealment hidden = division.hidden();
    int[] pairs = Arrays.stream(hidden.visibleRows()).map(hidden.adoptions()::pairOf).toArray();
    int[] validation =
        IntStream.range(0, pairs.length)
            .filter(row -> pairs[row] != Ints.MISSING && division.validation().get(pairs[row]))
            .toArray();
    return new Inputs(List.of(hidden.apply()), Map.of(), Ints.of(validation));
  }

  @Override
  public double testToTrainingRatio() {
    Division division = divider.get();
    Concealment hidden = division.hidden();
    return division.testPairs().isEmpty()
        ? (double) division.testFollows().cardinality()
            / (hidden.data().follows().size() - hidden.follows().cardinality())
        : (double) division.testPairs().cardinality()
            / (hidden.adoptions().size() - hidden.pairs().cardinality());
  }

  @Override
  public Assessment assess(RecommendModel model, Options options, long seed, Progress progress) {
    Exam exam = new Exam(divider.get(), model.feed(), mostUsers, seed);
    Map<Task, Marks> marks =
        exam.mark(model.posts(), model.bloggers(), progress.slice(0, MODEL_SHARE));
    RecommendMethod.Parts popular = Counting.popular(model.feed());
    Map<Task, Marks> baseline =
        exam.mark(popular.posts(), popular.bloggers(), progress.slice(MODEL_SHARE, 1));
    Map<String, Double> scores = new LinkedHashMap<>();
    marks.forEach(
        (task, marked) ->
            task.measures()
                .forEach(m -> scores.put(task.metric(m).id(), marked.value(m, Hits.USUAL))));
    return new Assessment(
        scores,
        Report.ofNotes(notes)
            .and(Accuracy.report(marks, baseline, exam))
            .and(Report.of(Curves.table(marks)))
            .and(Curves.recall(marks.get(Task.POSTS), baseline.get(Task.POSTS))));
  }
}
