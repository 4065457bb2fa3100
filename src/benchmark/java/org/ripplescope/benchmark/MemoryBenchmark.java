package org.ripplescope.benchmark;

import java.io.IOException;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ripplescope.Child;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Crowd;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.experiment.MemoryBudget;
import org.ripplescope.experiment.Outcome;
import org.ripplescope.option.Options;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Progress;

/**
 * Each method's estimate of its memory beside the most that a run of it keeps alive. Arguments: an
 * analysis; users, posts, reposts, follows and words in a post, joined by commas; and the methods,
 * by default all.
 */
public final class MemoryBenchmark {
  private static final String WATCHED = "ripplescope.heap-watched";

  private MemoryBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (!Boolean.getBoolean(WATCHED)) {
      List<String> options =
          List.of(
              "-D" + WATCHED + "=true",
              "-XX:TieredStopAtLevel=4",
              "-XX:MarkSweepAlwaysCompactCount=1",
              "-Xmn12m",
              "-Xms1g");
      System.exit(Child.java(options, MemoryBenchmark.class, args).inheritIO().start().waitFor());
    }
    HeapWatch heap = new HeapWatch();
    for (String id :
        (args.length > 0 ? args[0] : "cascades,opinion,drivers,recommend").split(",", -1)) {
      Analysis<?> analysis = Studies.analysis(id);
      int[] n =
          Arrays.stream((args.length > 1 ? args[1] : "40000,15000,200000,300000,12").split(","))
              .mapToInt(Integer::parseInt)
              .toArray();
      Inputs inputs = new Crowd(n[0], n[1], n[2], n[3], n[4]).inputs(analysis);
      List<String> methods =
          args.length > 2
              ? List.of(args).subList(2, args.length)
              : analysis.comparedByDefault().stream().map(method -> method.id()).toList();
      methods.forEach(method -> measure(analysis, Candidate.parse(method), inputs, heap));
    }
  }

  private static <M extends Model> void measure(
      Analysis<M> analysis, Candidate candidate, Inputs inputs, HeapWatch heap) {
    Method<M> method = analysis.method(candidate.method());
    Map<String, String> settings = new HashMap<>(candidate.settings());
    inputs.references().keySet().forEach(name -> settings.put(name, name));
    Options options = Options.resolve(analysis.optionsOf(method), settings);
    double estimate = MemoryBudget.forRuns(analysis, inputs, false).need(method.id(), options);
    heap.takePeak();
    long before = heap.alive();
    Outcome outcome =
        Outcome.onAll(
            analysis,
            method,
            inputs,
            Optional.empty(),
            options,
            1,
            Outcome.Order.CHECK_FIRST,
            Progress.NONE);
    ModelState state = outcome.model().state();
    double peak;
    try {
      peak = heap.takePeak() - before;
    } finally {
      Reference.reachabilityFence(List.of(outcome, state));
    }
    System.out.printf(
        "%-10s %-44s estimate %5.0f MB  measured %5.0f MB  ratio %.2f%n",
        analysis.id(), candidate, estimate / 1e6, peak / 1e6, estimate / peak);
  }
}
