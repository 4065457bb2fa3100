package org.ripplescope.benchmark;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.opinion.RealForums;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Classifier;
import org.ripplescope.text.Labeller;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;

/** Scores each source of labels on three public test sets. */
public final class SentimentBenchmark {
  private SentimentBenchmark() {}

  public static void main(String[] args) {
    score("weibo2018", weibo("train"), weibo("test"));
    score(
        "SMP2020",
        read(ImportOptions.DEFAULTS, "smp2020-usual-eval.json.gz"),
        read(ImportOptions.DEFAULTS, "smp2020-usual-test.json.gz"));
    score("TweetEval", tweets("val"), tweets("test"));
  }

  static Reference weibo(String part) {
    ImportOptions options =
        ImportOptions.DEFAULTS
            .with(Setting.FIELDS, "3")
            .withColumn(Role.LABEL, "2")
            .withColumn(Role.TEXT, "3");
    return read(options, "weibo2018-" + part + ".txt.gz");
  }

  static Reference tweets(String part) {
    return read(
        ImportOptions.DEFAULTS,
        "tweeteval-" + part + "_text.txt.gz",
        "tweeteval-" + part + "_labels.txt.gz");
  }

  static Reference read(ImportOptions options, String... files) {
    return RealForums.read(
            options, Arrays.stream(files).map(file -> "sentiment/" + file).toArray(String[]::new))
        .references()
        .values()
        .iterator()
        .next();
  }

  private static void score(String name, Reference training, Reference test) {
    for (Lexicon.Rule rule : Lexicon.Rule.values()) {
      score(name, Names.of(rule), Lexicons.builtIn().labeller(rule), test);
    }
    score(name, "classifier", Classifier.train(training, Progress.NONE), test);
  }

  /**
   * A neutral answer is wrong on a set that has no neutral class, and no answer is always wrong.
   */
  private static void score(String name, String source, Labeller labeller, Reference test) {
    Texts texts = test.table().find("text").orElseThrow();
    Texts truth = test.table().find("label").orElseThrow();
    Ints labels = labeller.labels(texts, Progress.NONE).sentiments();
    Map<String, DoubleSummaryStatistics> byClass =
        IntStream.range(0, test.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    truth::get,
                    Collectors.summarizingDouble(
                        row ->
                            Sentiment.of(labels.get(row))
                                    .map(Names::of)
                                    .orElse("")
                                    .equals(truth.get(row))
                                ? 1
                                : 0)));
    System.out.printf(
        "%-10s %-15s accuracy %.3f  macro recall %.3f  (%d texts, %d without a label)%n",
        name,
        source,
        byClass.values().stream().mapToDouble(DoubleSummaryStatistics::getSum).sum() / test.size(),
        byClass.values().stream()
            .mapToDouble(DoubleSummaryStatistics::getAverage)
            .average()
            .orElseThrow(),
        test.size(),
        labels.stream().filter(label -> label == Ints.MISSING).count());
  }
}
