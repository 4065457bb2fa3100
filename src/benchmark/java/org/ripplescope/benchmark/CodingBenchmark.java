package org.ripplescope.benchmark;

import java.util.List;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.study.coding.Coverage;

/** How often the intervals from a coded sample cover the true shares of three public sets. */
public final class CodingBenchmark {
  private CodingBenchmark() {}

  /** Takes the number of labels and of draws. */
  public static void main(String[] args) {
    int labels = args.length > 0 ? Integer.parseInt(args[0]) : 200;
    int draws = args.length > 1 ? Integer.parseInt(args[1]) : 1000;
    score("weibo2018", SentimentBenchmark.weibo("train"), labels, draws);
    score(
        "SMP2020",
        SentimentBenchmark.read(ImportOptions.DEFAULTS, "smp2020-usual-test.json.gz"),
        labels,
        draws);
    score("TweetEval", SentimentBenchmark.tweets("test"), labels, draws);
  }

  private static void score(String name, Reference set, int labels, int draws) {
    Texts truth = set.table().find("label").orElseThrow();
    List<String> classes = truth.stream().distinct().sorted().toList();
    Coverage found =
        Coverage.of(
            set.table().find("text").orElseThrow(),
            truth.stream().mapToInt(classes::indexOf).toArray(),
            labels,
            draws);
    System.out.printf(
        "%-10s %s covered %s  width %.3f (sample alone %.3f)  accuracy %.3f (on the rest %.3f)%n",
        name,
        classes,
        found.covered(),
        found.width(),
        found.plainWidth(),
        found.accuracy(),
        found.trueAccuracy());
  }
}
