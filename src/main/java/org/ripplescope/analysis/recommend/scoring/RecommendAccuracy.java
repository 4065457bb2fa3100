package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** How far the lists can be trusted: their held-out scores beside those of a plain count. */
final class RecommendAccuracy {
  private RecommendAccuracy() {}

  /**
   * @param offersNew whether the run's own lists can hold new posts, as those of the test do
   */
  static Report report(
      Map<Task, RankingScores> model,
      Map<Task, Baseline> baseline,
      RecommendTestSet exam,
      boolean offersNew) {
    List<Task> tasks = List.copyOf(model.keySet());
    List<RankingScores> own = List.copyOf(model.values());
    List<RankingScores> popular = baseline.values().stream().map(Baseline::marks).toList();
    List<Report.Fact> facts = new ArrayList<>();
    RankingScores posts = model.get(Task.POSTS);
    if (offersNew
        && posts != null
        && model.containsKey(Task.NEW)
        && posts.choosesAmong(Hits.USUAL + 1)) {
      double shown =
          posts.shown(Hits.USUAL).map(post -> exam.isNew(post) ? 1 : 0).average().orElse(0);
      facts.add(
          new Report.Fact(
              Message.of("recommend.accuracy.new"),
              Message.of("recommend.share", shown),
              Message.of("recommend.accuracy.new.help", exam.newShare())));
    }
    Texts names = Texts.of(tasks.stream().map(Names::of).toList());
    Table table =
        new Table(
            "accuracy",
            Message.of("recommend.accuracy"),
            Message.of("recommend.accuracy.caption.counts"),
            List.of(
                Column.words("task", Message.of("recommend.column.task"), names),
                column("ndcg", own, marks -> marks.value(RecommendMetric.NDCG, Hits.USUAL)),
                column("margin", own, RankingScores::margin),
                column("baseline", popular, marks -> marks.value(RecommendMetric.NDCG, Hits.USUAL)),
                column("users", own, RankingScores::users)));
    return new Report(facts, List.of(), List.of(table));
  }

  private static Column column(
      String name, List<RankingScores> rows, ToDoubleFunction<RankingScores> value) {
    return Column.reals(
        name,
        Message.of("recommend.accuracy." + name),
        Doubles.generate(rows.size(), row -> value.applyAsDouble(rows.get(row))));
  }
}
