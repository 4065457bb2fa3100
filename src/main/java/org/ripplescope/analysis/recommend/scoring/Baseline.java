package org.ripplescope.analysis.recommend.scoring;

import java.util.EnumMap;
import java.util.Map;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.baselines.Counting;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The trivial list that a task's scores stand beside. */
record Baseline(Message name, RankingScores marks) {
  /**
   * Popular posts, or new ones first where that does better. Where users move on to new posts,
   * popularity scores nothing, and even noise would seem to beat it.
   */
  static Map<Task, Baseline> of(RecommendTestSet exam, Feed feed, Progress progress) {
    Map<Task, Baseline> best = new EnumMap<>(Task.class);
    Recommender bloggers = Counting.popularBloggers(feed);
    exam.mark(Counting.popularPosts(feed, false), bloggers, progress.slice(0, 0.5))
        .forEach(
            (task, marks) ->
                best.put(task, new Baseline(Message.of("recommend.baseline.popular"), marks)));
    if (feed.posts().start(Catalogue.FRESH) < feed.posts().size()) {
      exam.mark(Counting.popularPosts(feed, true), bloggers, progress.slice(0.5, 1))
          .forEach(
              (task, marks) ->
                  best.merge(
                      task,
                      new Baseline(Message.of("recommend.baseline.new-first"), marks),
                      (first, second) -> second.score() > first.score() ? second : first));
    }
    return best;
  }

  double score() {
    return marks.value(RecommendMetric.NDCG, Hits.USUAL);
  }
}
