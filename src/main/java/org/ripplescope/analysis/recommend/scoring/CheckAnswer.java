package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ripplescope.evaluation.Accuracy;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** How far the lists can be trusted: their held-out scores beside those of a plain count. */
final class CheckAnswer {
  /** Cold users have a headline unless they are a handful, or nearly everybody. */
  private static final int FEWEST_COLD = 30;

  private static final double MOST_COLD = 0.8;

  private final Map<Task, RankingScores> model;
  private final Map<Task, Baseline> baselines;
  private final List<Message> doubts = new ArrayList<>();
  private final List<Headline> headlines = new ArrayList<>();

  private CheckAnswer(Map<Task, RankingScores> model, Map<Task, Baseline> baselines) {
    this.model = model;
    this.baselines = baselines;
  }

  /**
   * @param offersNew whether the run's own lists can hold new posts, as those of the test do
   */
  static Report of(
      Map<Task, RankingScores> model,
      Map<Task, Baseline> baselines,
      RecommendTestSet test,
      boolean offersNew) {
    CheckAnswer answer = new CheckAnswer(model, baselines);
    answer.judge(Task.POSTS);
    if (!offersNew && test.newShare() > 0.5) {
      answer.doubts.add(Message.of("recommend.doubt.no-new-posts", test.newShare()));
      answer.judge(Task.OLD);
    }
    int cold = answer.users(Task.COLD);
    if (cold >= FEWEST_COLD && cold <= MOST_COLD * answer.users(Task.POSTS)) {
      answer.headline(Task.COLD, RecommendMetric.RECALL).ifPresent(answer.headlines::add);
    }
    answer.judge(Task.BLOGGERS);
    if (answer.headlines.isEmpty()) {
      answer.doubts.add(Message.of("recommend.doubt.unscored"));
    } else if (answer.headlines.size() == 1) {
      Task only = model.containsKey(Task.POSTS) ? Task.POSTS : Task.BLOGGERS;
      answer.headline(only, RecommendMetric.PRECISION).ifPresent(answer.headlines::add);
    }
    return Report.of(new Answer(answer.doubts, Message.NONE, answer.headlines))
        .and(offersNew ? answer.newPosts(test) : Report.EMPTY)
        .and(answer.table());
  }

  private Report newPosts(RecommendTestSet test) {
    RankingScores posts = model.get(Task.POSTS);
    if (posts == null || !model.containsKey(Task.NEW) || !posts.choosesAmong(Hits.USUAL + 1)) {
      return Report.EMPTY;
    }
    double shown = posts.shown(Hits.USUAL).map(p -> test.isNew(p) ? 1 : 0).average().orElse(0);
    Message share = Message.of("recommend.share", shown);
    return Report.ofFacts(
        List.of(Report.Fact.of("recommend.accuracy.new", share, test.newShare())));
  }

  private Table table() {
    return Table.over("recommend.accuracy", List.copyOf(model.entrySet()))
        .text("task", Role.KEYWORD, row -> Names.of(row.getKey()))
        .help("recommend.column.task")
        .score(
            "ndcg",
            row -> row.getValue().value(RecommendMetric.NDCG, Hits.USUAL),
            row -> row.getValue().margin(),
            row -> Objects.requireNonNull(baselines.get(row.getKey())).score())
        .count("users", row -> row.getValue().users())
        .build(
            "accuracy",
            Message.of("recommend.accuracy"),
            Message.of("recommend.accuracy.caption.counts"));
  }

  private int users(Task task) {
    return model.containsKey(task) ? model.get(task).users() : 0;
  }

  /** Adds the task's headline, with the doubts that it raises. */
  private void judge(Task task) {
    Optional<Headline> found = headline(task, RecommendMetric.RECALL);
    if (found.isEmpty()) {
      return;
    }
    Headline headline = found.get();
    headlines.add(headline);
    Message lists = Message.of("recommend.doubt.of-" + Names.of(task));
    if (headline.verdict() != Headline.Verdict.BETTER) {
      String key = "recommend.doubt." + Names.of(headline.verdict());
      doubts.add(Message.of(key, lists, headline.baselineName()));
    }
    if (users(task) < RecommendProtocol.ENOUGH_USERS) {
      doubts.add(Message.of("recommend.doubt.few-users", lists, users(task)));
    }
  }

  /** At the longest length, up to ten, that leaves out at least half of the candidates. */
  private Optional<Headline> headline(Task task, RecommendMetric measure) {
    RankingScores own = model.get(task);
    Baseline baseline = baselines.get(task);
    String key = "recommend.headline." + Names.of(measure);
    for (int length : new int[] {Hits.USUAL, 5, 3, 1}) {
      if (own != null && baseline != null && own.choosesAmong(2 * length)) {
        return Optional.of(
            Accuracy.ofShares(own.values(measure, length), baseline.marks().values(measure, length))
                .headline(
                    Message.of(key, task.metric(measure).taskLabel(), length),
                    Message.of(key + ".help", length, task.metric(measure).taskHelp()),
                    Headline.Unit.SHARE,
                    baseline.name(),
                    Message.of("recommend.headline.cases", own.users())));
      }
    }
    return Optional.empty();
  }
}
