package org.ripplescope.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.cascades.CascadeAnalysis;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.PlantedCascades;
import org.ripplescope.analysis.cascades.RealCascades;
import org.ripplescope.analysis.cascades.fast.LisFit;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Accuracy and speed of the cascade methods. The first argument picks one part: {@code weibo},
 * {@code twitter}, {@code christianity}, {@code android}, {@code speed} or {@code scale}. Further
 * ones pick methods, such as {@code ranker} or {@code fast-lis:per-sentiment=true}.
 */
public final class CascadesBenchmark {
  private static final CascadeAnalysis ANALYSIS = new CascadeAnalysis();
  private static final long SEED = 1;

  private CascadesBenchmark() {}

  public static void main(String[] args) {
    List<String> parts =
        args.length > 0
            ? List.of(args[0])
            : List.of("speed", "weibo", "twitter", "christianity", "android", "scale");
    List<String> methods =
        args.length > 1
            ? List.of(args).subList(1, args.length)
            : ANALYSIS.methods().stream().map(Method::id).toList();
    for (String part : parts) {
      switch (part) {
        case "speed" -> speed();
        case "scale" -> scale();
        default ->
            accuracy(
                Names.find(RealCascades.class, part)
                    .orElseThrow(() -> new IllegalArgumentException("No part " + part)),
                methods);
      }
    }
  }

  private static void accuracy(RealCascades set, List<String> methods) {
    List<Fold<CascadeModel>> folds = set.folds();
    System.out.printf("%s, mean of %d test fold(s)%n", Names.of(set), folds.size());
    long began = System.nanoTime();
    for (String text : methods) {
      Candidate candidate = Candidate.parse(text);
      long start = System.nanoTime();
      List<Map<String, Double>> trials =
          Parallel.map(folds.size(), f -> trial(candidate, folds.get(f)));
      System.out.printf(Locale.ROOT, "  %-13s %5.1f s ", text, secondsSince(start));
      for (String metric : trials.getFirst().keySet()) {
        double mean =
            trials.stream().mapToDouble(scores -> scores.get(metric)).average().orElseThrow();
        System.out.printf(Locale.ROOT, " %s %.4f", metric, mean);
      }
      System.out.println();
    }
    System.out.printf(Locale.ROOT, "  all, fitted and scored: %.1f s%n", secondsSince(began));
  }

  private static Map<String, Double> trial(Candidate candidate, Fold<CascadeModel> fold) {
    Method<CascadeModel> method = ANALYSIS.method(candidate.method());
    Options options = Options.resolve(ANALYSIS.optionsOf(method), candidate.settings());
    CascadeModel model = method.fit(fold.training(), options, SEED, Progress.NONE);
    return fold.assess(model, options, SEED, Progress.NONE).scores();
  }

  private static void speed() {
    Inputs twitter = RealCascades.TWITTER.inputs();
    timed("default fit on all of twitter, first in this process", () -> fitDefault(twitter));
    CascadeModel model = timed("the same again", () -> fitDefault(twitter));
    timed("its report", () -> model.report(twitter, Progress.NONE));
    Inputs huge = Inputs.of(PlantedCascades.of(200_000, 1, new int[] {100_000}, SEED));
    CascadeData data = CascadeData.of(huge, Options.DEFAULTS, SEED);
    int passes = 20;
    for (int dimensions : new int[] {8, Options.DEFAULTS.get(LisFit.DIMENSIONS)}) {
      LisFit fit = LisFit.start(data, dimensions, SEED);
      // The first passes are left to the compiler.
      fit.run(data.cascades(), data.lastTime(), passes / 2, Progress.NONE);
      long start = System.nanoTime();
      fit.run(data.cascades(), data.lastTime(), passes, Progress.NONE);
      System.out.printf(
          Locale.ROOT,
          "fast-lis on a cascade of 100,000 among 200,000 users, %d dimensions: %.3f s a pass%n",
          dimensions,
          secondsSince(start) / passes);
    }
  }

  private static void scale() {
    int[] sizes =
        IntStream.range(0, 16_004).map(c -> c % 4001 == 3000 ? 50_000 : 5 + c % 91).toArray();
    Inputs inputs = Inputs.of(PlantedCascades.of(500_000, 100, sizes, SEED));
    System.out.printf(
        Locale.ROOT,
        "%,d events, 500,000 users, 4 cascades of 50,000; heap limit %,d MB%n",
        inputs.dataset().interactions().size(),
        Runtime.getRuntime().maxMemory() >> 20);
    Fold<CascadeModel> check =
        ANALYSIS.protocol().check(inputs, Options.DEFAULTS, SEED).orElseThrow();
    Candidate method = Candidate.parse(ANALYSIS.methods().getFirst().id());
    timed("check on held-out cascades", () -> trial(method, check));
    CascadeModel model = timed("default fit", () -> fitDefault(inputs));
    timed("its report", () -> model.report(inputs, Progress.NONE));
  }

  private static CascadeModel fitDefault(Inputs inputs) {
    return ANALYSIS.methods().getFirst().fit(inputs, Options.DEFAULTS, SEED, Progress.NONE);
  }

  static <T> T timed(String what, Supplier<T> work) {
    long start = System.nanoTime();
    T result = work.get();
    System.out.printf(Locale.ROOT, "%s: %.1f s%n", what, secondsSince(start));
    return result;
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
