package org.ripplescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.coding.Coder;
import org.ripplescope.study.coding.Coding;
import org.ripplescope.study.coding.CodingStudy;
import org.ripplescope.study.coding.Sample;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;
import org.ripplescope.workbench.Codings;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** How long a label takes to store, with the classifier and the shares brought up to date. */
public final class LabellingBenchmark {
  private static final int TIMED = 15;

  private LabellingBenchmark() {}

  /**
   * Takes a project with one dataset, to which it adds a run. The lexicon stands in for a coder.
   */
  public static void main(String[] args) throws IOException {
    Project project = Project.open(Path.of(args[0]));
    Entry run = Runs.run(project, Request.of(CodingStudy.ID, Map.of()), null, Progress.NONE);
    Coding coding = Codings.open(project, run, Progress.NONE);
    Sample sample = coding.sample();
    Texts texts =
        Texts.generate(sample.size(), place -> sample.documents().text(sample.document(place)));
    Ints read =
        Lexicons.builtIn().labeller(Lexicon.Rule.LEXICON).labels(texts, Progress.NONE).sentiments();
    IntUnaryOperator label =
        place -> read.has(place) ? read.get(place) : Sentiment.NEUTRAL.ordinal();
    IntFunction<String> item = place -> sample.documents().item(sample.document(place));
    Path sheet = Files.createTempFile("labels", ".csv");
    for (int size : List.of(200, 2000)) {
      Files.write(
          sheet,
          Stream.concat(
                  Stream.of("item,label"),
                  IntStream.range(0, size)
                      .mapToObj(
                          place ->
                              item.apply(place)
                                  + ","
                                  + coding.categories().name(label.applyAsInt(place))))
              .toList());
      Codings.read(project, run, sheet, false, false, Progress.NONE);
      long[] millis = new long[TIMED];
      for (int i = 0; i < TIMED; i++) {
        long start = System.nanoTime();
        Codings.label(project, run, Coder.FIRST, item.apply(size + i), label.applyAsInt(size + i));
        millis[i] = (System.nanoTime() - start) / 1_000_000;
      }
      Arrays.sort(millis);
      System.out.printf(
          "after %d labels: median %d ms, longest %d ms%n",
          size, millis[TIMED / 2], millis[TIMED - 1]);
    }
    Files.delete(sheet);
  }
}
