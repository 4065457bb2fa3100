package org.ripplescope.experiment;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.option.Options;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.Heap;
import org.ripplescope.task.Message;

/** Sets what the methods of an analysis need against what the heap can give, before they start. */
public final class MemoryBudget {
  /** Estimates are rough, so whatever is chosen for the user gets this much more room. */
  private static final double MARGIN = 1.5;

  /** From this many threads on, two fits side by side hardly hold each other up. */
  private static final int THREADS_FOR_TWO = 4;

  private final Analysis<?> analysis;
  private final Sizes sizes;
  private final boolean reporting;
  private final boolean folded;
  private double free;
  private boolean collected;

  private MemoryBudget(Analysis<?> analysis, Inputs inputs, boolean reporting, boolean folded) {
    this.folded = folded;
    this.analysis = analysis;
    this.reporting = reporting;
    sizes = Sizes.of(inputs);
    free = Heap.free(0);
  }

  /** For a run that is {@code scored} on a fold, or only fitted. */
  public static MemoryBudget forRuns(Analysis<?> analysis, Inputs inputs, boolean scored) {
    return new MemoryBudget(analysis, inputs, true, scored);
  }

  /** A trial makes no report of its model, and so may fit where a run does not. */
  public static MemoryBudget forTrials(Analysis<?> analysis, Inputs inputs) {
    return new MemoryBudget(analysis, inputs, false, true);
  }

  /** In bytes. */
  public double need(String method, Options options) {
    double fit = analysis.method(method).memory(sizes, options);
    double fold = folded ? analysis.protocol().memory(sizes) : 0;
    return Math.max(fold + fit, reporting ? answer(method, options) : 0);
  }

  /**
   * By the time of the report the working space is free again, but not the model: about a third.
   */
  private double answer(String method, Options options) {
    return analysis.reportMemory(sizes, options)
        + analysis.method(method).memory(sizes, options) / 3;
  }

  /** The bytes to set aside so that any one of these trials has room. */
  public double roomFor(List<Trial> trials) {
    return MARGIN
        * trials.stream()
            .mapToDouble(trial -> need(trial.method(), trial.options()))
            .max()
            .orElse(0);
  }

  /** How many such fits may run side by side, up to the threads; 0 if not even one. */
  public int atOnce(String method, Options options) {
    double need = need(method, options);
    if (has(MARGIN * need * sizes.threads())) {
      return sizes.threads();
    }
    return has(need) ? Math.max(1, (int) (free / (MARGIN * need))) : 0;
  }

  /** The order for the fits of a run. {@code awaited} says that its answer is shown on arrival. */
  public Outcome.Order order(String method, Options options, boolean awaited) {
    boolean together = atOnce(method, options) > 1;
    if (together && (!awaited || sizes.threads() >= THREADS_FOR_TWO)) {
      return Outcome.Order.TOGETHER;
    }
    return awaited && has(need(method, options) + answer(method, options))
        ? Outcome.Order.ANSWER_FIRST
        : Outcome.Order.CHECK_FIRST;
  }

  /** Why a method cannot start and what would help; empty if it can. */
  public Optional<Message> refusal(String method, Options options) {
    double need = need(method, options);
    if (has(need)) {
      return Optional.empty();
    }
    double share = Math.max(0.01, Math.floor(100 * free / (MARGIN * need)) / 100);
    return Optional.of(
        Message.of(
            "memory.refused",
            method,
            Heap.amount(need),
            Heap.amount(free),
            alternative(method, options),
            Double.toString(share),
            Heap.option(Heap.limit() - free + MARGIN * need)));
  }

  /** The same method with its default options, or else the first of the analysis that has room. */
  private Message alternative(String refused, Options options) {
    Map<String, String> values = new HashMap<>(options.values());
    analysis.method(refused).options().forEach(own -> values.remove(own.name()));
    Options shared = new Options(values);
    return Stream.concat(Stream.of(analysis.method(refused)), analysis.comparedByDefault().stream())
        .filter(method -> method.suits(sizes) && !method.slowOn(sizes))
        .map(method -> method.id())
        .filter(id -> has(MARGIN * need(id, shared)))
        .findFirst()
        .map(
            id ->
                Message.of(
                    id.equals(refused) ? "memory.defaults-fit" : "memory.other-fits",
                    id,
                    Heap.amount(need(id, shared))))
        .orElse(Message.of("memory.none-fits"));
  }

  /** Collects garbage at most once, and only if the answer would be no. */
  private boolean has(double bytes) {
    if (free < bytes && !collected) {
      collected = true;
      free = Heap.free(Double.POSITIVE_INFINITY);
    }
    return bytes <= free;
  }
}
