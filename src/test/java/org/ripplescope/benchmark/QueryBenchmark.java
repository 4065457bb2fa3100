package org.ripplescope.benchmark;

import java.util.List;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.opinion.Answer;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.Forums;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.Simulation;
import org.ripplescope.analysis.opinion.views.Ranking;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Progress;

/**
 * Times queries on 66,754 simulated users and 282,748 posts. Each post gets a real Weibo text, so
 * that the words are those of real use.
 */
public final class QueryBenchmark {
  private QueryBenchmark() {}

  public static void main(String[] args) {
    Dataset simulated = Simulation.of(66_754, 282_748, 1).dataset();
    Texts real = SentimentBenchmark.weibo("train").table().find("text").orElseThrow();
    Posts p = simulated.posts();
    Texts texts = Texts.generate(p.size(), post -> real.get(post % real.size()));
    Dataset data =
        simulated.withPosts(
            new Posts(
                p.size(),
                p.id(),
                p.user(),
                p.time(),
                texts,
                p.sentiment(),
                p.location(),
                p.parentPost(),
                p.extras()));
    long start = System.nanoTime();
    Discussion discussion = new Discussion(Inputs.of(data), Options.DEFAULTS, Progress.NONE);
    System.out.printf(
        "labelled %,d comments in %.1f s%n",
        data.interactions().size(), (System.nanoTime() - start) / 1e9);
    start = System.nanoTime();
    discussion.indexed(Progress.NONE);
    System.out.printf(
        "indexed %,d characters in %.1f s%n",
        texts.stream().mapToLong(String::length).sum(), (System.nanoTime() - start) / 1e9);
    for (String halfLife : List.of("off", "180")) {
      for (String query : List.of("篮球", "经济", "法律", "健康", "生活 工作 喜欢 今天", "的", "love")) {
        start = System.nanoTime();
        OpinionMethod method = OpinionMethod.TOPIC_EVIDENCE;
        Answer answer =
            method.answer(
                discussion,
                Forums.options(method, "query=" + query, "half-life-days=" + halfLife),
                Progress.NONE);
        Ranking ranking = new Ranking(answer);
        int ranked = ranking.table(ranking.size()).rows();
        System.out.printf(
            "%4.0f ms  %,6d users  half-life %-3s  %s%n",
            (System.nanoTime() - start) / 1e6, ranked, halfLife, query);
      }
    }
  }
}
