package org.ripplescope.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.cascades.IntervalCoverage;
import org.ripplescope.analysis.cascades.LaterInfluence;
import org.ripplescope.analysis.cascades.RealCascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.task.Progress;

/**
 * Whether the default's influence holds later, on the files that are named. Without any, on Weibo's
 * core, and then how often its intervals cover a simulated truth.
 */
public final class InfluenceBenchmark {
  private InfluenceBenchmark() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      List<Path> files = Stream.of(args).map(Path::of).toList();
      later(Importer.read(files, ImportOptions.DEFAULTS, Progress.NONE).dataset());
      return;
    }
    later(RealCascades.WEIBO.inputs().dataset());
    for (double hidden : new double[] {0, 0.3, 1}) {
      List<IntervalCoverage> trials =
          LongStream.rangeClosed(11, 15)
              .mapToObj(seed -> IntervalCoverage.of(600, 600, 2, hidden, seed))
              .toList();
      System.out.printf(
          Locale.ROOT,
          "%.0f%% of parents hidden: values covered %.3f, ranks %.3f%n",
          100 * hidden,
          trials.stream().mapToDouble(IntervalCoverage::ofValues).average().orElseThrow(),
          trials.stream().mapToDouble(IntervalCoverage::ofRanks).average().orElseThrow());
    }
  }

  private static void later(Dataset data) {
    LaterInfluence later = LaterInfluence.of(data);
    System.out.printf(
        Locale.ROOT,
        "Later reposts per appearance of the top 100: %.2f (foretold %.2f); by counting %.2f, smoothed %.2f. Of the top 20, %d survive.%n",
        later.drawn(),
        later.foretold(),
        later.drawnByCounting(),
        later.drawnBySmoothing(),
        later.survivors());
  }
}
