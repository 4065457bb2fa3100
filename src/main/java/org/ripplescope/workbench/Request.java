package org.ripplescope.workbench;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.evaluation.Split;
import org.ripplescope.task.Parallel;

/**
 * What a run and a comparison have in common.
 *
 * @param datasets by name; may be empty where the project leaves no choice
 * @param settings option values as the user typed them
 * @param truth the names of reference tables to score against
 * @param name for the result; null lets one be made up
 * @param earlier the id of the result that this runs again, whose figures' styles it keeps
 */
public record Request(
    String analysis,
    List<String> datasets,
    Map<String, String> settings,
    @Nullable Split split,
    List<String> truth,
    long seed,
    int threads,
    @Nullable String name,
    @Nullable String earlier) {
  public static final long DEFAULT_SEED = 1;

  public Request {
    datasets = List.copyOf(datasets);
    settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    truth = List.copyOf(truth);
  }

  /** A request that names no earlier result. */
  public Request(
      String analysis,
      List<String> datasets,
      Map<String, String> settings,
      @Nullable Split split,
      List<String> truth,
      long seed,
      int threads,
      @Nullable String name) {
    this(analysis, datasets, settings, split, truth, seed, threads, name, null);
  }

  /** A request with the defaults for all but its settings. */
  public static Request of(String analysis, Map<String, String> settings, String... datasets) {
    return new Request(
        analysis,
        List.of(datasets),
        settings,
        null,
        List.of(),
        DEFAULT_SEED,
        Parallel.threads(),
        null);
  }

  public Request withSplit(Split other) {
    return new Request(analysis, datasets, settings, other, truth, seed, threads, name, earlier);
  }

  /** Whether it leaves everything that affects the numbers at its default. */
  boolean isBare() {
    return datasets.isEmpty()
        && settings.isEmpty()
        && split == null
        && truth.isEmpty()
        && seed == DEFAULT_SEED;
  }

  public Request named(@Nullable String other) {
    return new Request(analysis, datasets, settings, split, truth, seed, threads, other, earlier);
  }
}
