package org.ripplescope.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.evaluation.Split;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Parallel;
import org.ripplescope.workbench.Request;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code run} and {@code compare} have in common. */
abstract class AnalysisCommand extends ProjectCommand {
  private static final int MOST_THREADS = 1024;

  @Parameters(index = "1", paramLabel = "ANALYSIS")
  private String analysis = "";

  @Option(names = "--dataset", paramLabel = "D")
  private List<String> datasets = new ArrayList<>();

  @Option(names = "--set", paramLabel = "KEY=VALUE")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(names = "--split", paramLabel = "SPLIT")
  private @Nullable String split;

  @Option(names = "--truth", paramLabel = "TABLE")
  private List<String> truth = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N")
  private long seed = Request.DEFAULT_SEED;

  @Option(names = "--threads", paramLabel = "N")
  private int threads = Parallel.threads();

  @Option(names = "--name", paramLabel = "NAME")
  private @Nullable String name;

  Request request() {
    if (threads < 1 || threads > MOST_THREADS) {
      throw InputException.of("cli.threads", threads, MOST_THREADS);
    }
    return new Request(
        analysis,
        datasets,
        settings,
        split == null ? null : Split.parse(split),
        truth,
        seed,
        threads,
        name);
  }
}
