package org.ripplescope.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.recommend.FullRanking;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.evaluation.Split;
import org.ripplescope.experiment.Outcome;
import org.ripplescope.option.Options;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.task.Progress;

/** The example in the manual compiles as it is printed, and does what the page says. */
class AddingAMethodTest {
  private static final String FENCE = "```";

  @Test
  void theExampleIsFittedScoredAndRestored(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("docs/adding-a-method.md"));
    int start = page.indexOf("package ");
    Path source =
        Files.writeString(
            folder.resolve("Choosy.java"), page.substring(start, page.indexOf(FENCE, start)));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString(),
                source.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      RecommendMethod method =
          loader
              .loadClass("org.ripplescope.analysis.recommend.baselines.Choosy")
              .asSubclass(RecommendMethod.class)
              .getConstructor()
              .newInstance();
      RecommendAnalysis analysis = new RecommendAnalysis();
      Options options = Options.resolve(analysis.optionsOf(method), Map.of("damping", "1"));
      Inputs inputs = new Crowd(100, 200, 2000, 300, 0).inputs(analysis);
      Fold<RecommendModel> fold =
          analysis.protocol().folds(inputs, Holdout.of(new Split.Folds(5)), options, 1).getFirst();
      Outcome outcome =
          Outcome.onFold(new RecommendAnalysis(), method, fold, options, 1, Progress.NONE);
      assertThat(outcome.scores().get("ndcg-10")).isPositive();

      RecommendModel restored = method.restore(outcome.model().state());
      assertThat(fold.assess(restored, options, 1, Progress.NONE).scores())
          .isEqualTo(outcome.scores());
      // At a damping of 1, every user who adopts anything has one vote in all.
      Feed feed = restored.feed();
      double[] votes = new double[feed.posts().size()];
      ((FullRanking) restored.posts()).score(0, votes);
      long voters =
          IntStream.range(0, feed.users()).filter(user -> feed.history().length(user) > 0).count();
      assertThat(Arrays.stream(votes).sum()).isCloseTo((double) voters, within(1e-3));
      assertThat(method.memory(Sizes.of(inputs), options))
          .isGreaterThan(Feed.memory(Sizes.of(inputs)));
    }
  }
}
