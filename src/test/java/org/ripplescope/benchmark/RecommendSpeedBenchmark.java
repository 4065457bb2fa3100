package org.ripplescope.benchmark;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.recommend.Microblog;
import org.ripplescope.analysis.recommend.RealFeeds;
import org.ripplescope.analysis.recommend.RecommendAnalysis;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.baselines.Als;
import org.ripplescope.analysis.recommend.baselines.Mf;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Times of recommenders. {@code lastfm} fits the blend and ranks for everybody, {@code als} fits
 * the factors of {@code mf}, and {@code large [METHOD [USERS]]} fits and ranks a simulated
 * microblog of 100,000 users, 500,000 posts and 5 million reposts. The first round of each includes
 * compilation.
 */
public final class RecommendSpeedBenchmark {
  private static final RecommendAnalysis ANALYSIS = new RecommendAnalysis();
  private static final int TOP = 10;

  private RecommendSpeedBenchmark() {}

  public static void main(String[] args) {
    switch (args.length == 0 ? "lastfm" : args[0]) {
      case "als" -> als();
      case "large" -> {
        Dataset data = Microblog.of(100_000, 500_000, 5_000_000, 1).dataset();
        System.out.println(Counts.of(data));
        fitAndRank(
            data,
            args.length > 1 ? args[1] : "blend",
            args.length > 2 ? Integer.parseInt(args[2]) : 4000);
      }
      default -> {
        Dataset data = RealFeeds.lastfm();
        for (int round = 0; round < 2; round++) {
          fitAndRank(data, "blend", data.users().size());
        }
      }
    }
  }

  private static void fitAndRank(Dataset data, String method, int users) {
    Watch watch = new Watch();
    RecommendModel model =
        timed(
            "fit", () -> ANALYSIS.method(method).fit(Inputs.of(data), Options.DEFAULTS, 1, watch));
    System.out.printf("longest wait for Cancel: %.2f s%n", watch.longest / 1e9);
    int step = data.users().size() / users;
    int[] spread = IntStream.range(0, users).map(i -> i * step).toArray();
    timed(
        "rank for " + users + " users",
        () -> model.posts().suggestAll(spread, _ -> TOP, Progress.NONE));
    double[] millis = new double[21];
    for (int i = 0; i < millis.length; i++) {
      long start = System.nanoTime();
      model.posts().suggest(new int[] {spread[i * users / millis.length]}, _ -> TOP, Progress.NONE);
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    System.out.printf(
        "one list: median %.1f ms, slowest %.1f ms%n",
        millis[millis.length / 2], millis[millis.length - 1]);
  }

  /** Notes the longest time between two checks for Cancel. */
  private static final class Watch implements Progress {
    private volatile long last = System.nanoTime();
    private volatile long longest;

    @Override
    public void checkCancelled() {
      long now = System.nanoTime();
      longest = Math.max(longest, now - last);
      last = now;
    }
  }

  private static void als() {
    Feed feed =
        ANALYSIS
            .method("popularity")
            .fit(Inputs.of(RealFeeds.lastfm()), Options.DEFAULTS, 1, Progress.NONE)
            .feed();
    Als als = Mf.settings(Options.DEFAULTS);
    for (int threads : new int[] {2, 2, 2, 2, 1, 1, 1}) {
      timed(
          "threads " + threads,
          () -> Parallel.withThreads(threads, () -> als.fit(feed, 1, Progress.NONE)));
    }
  }

  private static <T> T timed(String name, Supplier<T> work) {
    Supplier<Duration> cpu = () -> ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    Duration before = cpu.get();
    long start = System.nanoTime();
    T result = work.get();
    System.out.printf(
        "%s: %.3f s (CPU %.2f s)%n",
        name, (System.nanoTime() - start) / 1e9, cpu.get().minus(before).toMillis() / 1e3);
    return result;
  }
}
