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
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.feed.Adoptions;
import org.ripplescope.analysis.recommend.feed.RowHiding;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Bits;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * One division of the adoptions and follows.
 *
 * @param check whether it checks a run whose own lists come from a fit on everything
 * @param notes how the division came about, for the reader of the scores
 */
record RecommendFold(Supplier<AdoptionSplit> divider, boolean check, List<Message> notes)
    implements Fold<RecommendModel> {
  /** The share of the work that scoring the model takes; the rest goes to the baseline. */
  private static final double MODEL_SHARE = 0.9;

  @Override
  public Inputs training() {
    AdoptionSplit division = divider.get();
    RowHiding hidden = division.hidden();
    int[] pairs = Arrays.stream(hidden.visibleRows()).map(hidden.adoptions()::pairOf).toArray();
    int[] validation =
        IntStream.range(0, pairs.length)
            .filter(row -> pairs[row] != Ints.MISSING && division.validation().get(pairs[row]))
            .toArray();
    return new Inputs(List.of(hidden.apply()), Map.of(), Ints.of(validation));
  }

  @Override
  public double testToTrainingRatio() {
    AdoptionSplit division = divider.get();
    RowHiding hidden = division.hidden();
    return division.testPairs().isEmpty()
        ? (double) division.testFollows().cardinality()
            / (hidden.data().follows().size() - hidden.follows().cardinality())
        : (double) division.testPairs().cardinality()
            / (hidden.adoptions().size() - hidden.pairs().cardinality());
  }

  @Override
  public Assessment assess(RecommendModel model, Options options, long seed, Progress progress) {
    AdoptionSplit division = divider.get();
    RecommendTestSet exam = new RecommendTestSet(division, model.feed(), check, seed);
    Map<Task, RankingScores> marks =
        exam.mark(model.posts(), model.bloggers(), progress.slice(0, MODEL_SHARE));
    Map<Task, Baseline> baseline = Baseline.of(exam, model.feed(), progress.slice(MODEL_SHARE, 1));
    Map<String, Double> scores = new LinkedHashMap<>();
    marks.forEach(
        (task, marked) ->
            task.measures().stream()
                .filter(m -> marked.canFail(m, Hits.USUAL))
                .forEach(m -> scores.put(task.metric(m).id(), marked.value(m, Hits.USUAL))));
    boolean offersNew = !check || !allAdopted(division.hidden());
    return new Assessment(
        scores,
        CheckAnswer.of(marks, baseline, exam, offersNew)
            .and(Report.ofNotes(notes))
            .and(Curves.table(marks))
            .and(Curves.recall(marks.get(Task.POSTS), baseline.get(Task.POSTS))));
  }

  /** Whether the whole dataset has too few posts without adoptions to fill a list. */
  private static boolean allAdopted(RowHiding hidden) {
    Adoptions all = hidden.adoptions();
    int adopted = Bits.of(IntStream.range(0, all.size()).map(all::post)).cardinality();
    return hidden.data().posts().size() - adopted < Hits.USUAL;
  }
}
