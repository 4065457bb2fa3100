package org.ripplescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.ripplescope.SharedData;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;

/**
 * The perplexity of 50 topics on the weibo-reposts posts, with every tenth post held out. Given a
 * folder, it writes the words there, a post a line, for another program to be scored on.
 */
public final class LdaBenchmark {
  private LdaBenchmark() {}

  public static void main(String[] args) throws IOException {
    Texts texts =
        Importer.read(
                List.of(SharedData.path("recommend/weibo-reposts/posts.tsv.gz")),
                ImportOptions.DEFAULTS,
                Progress.NONE)
            .dataset()
            .posts()
            .text();
    Corpus training =
        Corpus.of(
                texts.select(
                    IntStream.range(0, texts.size()).filter(row -> row % 10 != 9).toArray()),
                Progress.NONE)
            .content(2);
    Corpus test =
        Corpus.of(
                texts.select(
                    IntStream.range(0, texts.size()).filter(row -> row % 10 == 9).toArray()),
                Progress.NONE)
            .in(training.vocabulary());
    System.out.printf("%,d tokens of %,d words%n", training.tokens(), training.vocabulary().size());
    DescriptiveStatistics seeds = new DescriptiveStatistics();
    for (int seed = 1; seed <= 20; seed++) {
      seeds.addValue(Lda.fit(training, 50, seed, Progress.NONE).perplexity(test));
    }
    System.out.printf(
        "perplexity over %d seeds: mean %.0f, %.0f to %.0f%n",
        seeds.getN(), seeds.getMean(), seeds.getMin(), seeds.getMax());
    if (args.length > 0) {
      write(training, Path.of(args[0], "train.txt"));
      write(test, Path.of(args[0], "test.txt"));
    }
  }

  private static void write(Corpus corpus, Path file) throws IOException {
    Files.write(
        file,
        IntStream.range(0, corpus.size())
            .mapToObj(
                d ->
                    corpus.vocabulary().select(corpus.document(d)).stream()
                        .collect(Collectors.joining(" ")))
            .toList());
  }
}
