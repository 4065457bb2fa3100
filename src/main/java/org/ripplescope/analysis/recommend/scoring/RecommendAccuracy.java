package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ripplescope.report.Column.Role;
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
          Report.Fact.of(
              "recommend.accuracy.new", Message.of("recommend.share", shown), exam.newShare()));
    }
    Table table =
        Table.over("recommend.accuracy", tasks.size())
            .text("task", Role.KEYWORD, i -> Names.of(tasks.get(i)))
            .help("recommend.column.task")
            .score(
                "ndcg", i -> ndcg(own.get(i)), i -> own.get(i).margin(), i -> ndcg(popular.get(i)))
            .count("users", i -> own.get(i).users())
            .build(
                "accuracy",
                Message.of("recommend.accuracy"),
                Message.of("recommend.accuracy.caption.counts"));
    return new Report(facts, List.of(), List.of(table));
  }

  private static double ndcg(RankingScores scores) {
    return scores.value(RecommendMetric.NDCG, Hits.USUAL);
  }
}
