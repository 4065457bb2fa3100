package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The headlines and doubts that held-out choices give. */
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
   * @param unoffered the share of the held-out choices that are new posts, if the run's own lists
   *     have none to offer; else 0
   */
  static Answer of(
      Map<Task, RankingScores> model, Map<Task, Baseline> baselines, double unoffered) {
    CheckAnswer answer = new CheckAnswer(model, baselines);
    answer.judge(Task.POSTS);
    if (unoffered > 0.5) {
      answer.doubts.add(Message.of("recommend.doubt.no-new-posts", unoffered));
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
    return new Answer(answer.doubts, Message.NONE, answer.headlines);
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
    if (own == null) {
      return Optional.empty();
    }
    Baseline baseline = Objects.requireNonNull(baselines.get(task));
    return IntStream.of(Hits.USUAL, 5, 3, 1)
        .filter(length -> own.choosesAmong(2 * length))
        .mapToObj(
            length -> {
              double[] values = own.values(measure, length);
              String key = "recommend.headline." + Names.of(measure);
              return new Headline(
                  Message.of(key, task.metric(measure).taskLabel(), length),
                  Message.of(key + ".help", length, task.metric(measure).taskHelp()),
                  Headline.Unit.SHARE,
                  Means.share(values),
                  baseline.name(),
                  baseline.marks().value(measure, length),
                  Headline.Verdict.of(
                      Means.difference(values, baseline.marks().values(measure, length))),
                  Message.of("recommend.headline.cases", own.users()));
            })
        .findFirst();
  }
}
