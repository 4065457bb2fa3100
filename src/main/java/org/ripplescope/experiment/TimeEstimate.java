package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * About how long trials will take, from a short try of each method on their own data.
 *
 * @param atLeast whether a method gave no sign of how far it had got, so that it may take far
 *     longer
 */
public record TimeEstimate(int trials, double seconds, boolean atLeast) {
  /** A trial that takes longer is cut short, and judged by its pace once its code is compiled. */
  private static final double TRY_SECONDS = 20;

  private static final double QUICK_SECONDS = 6;

  /** The first fit of a method also pays for compiling it, so quick ones are tried again. */
  private static final int MOST_TRIES = 2;

  /**
   * Tries each method. Trials that finish meanwhile go to {@code finished}, and are not counted.
   */
  public static TimeEstimate of(
      Experiment<?> experiment,
      List<Trial> open,
      Consumer<TrialResult> finished,
      Progress progress) {
    progress.stage(Message.of("experiment.time.stage"));
    MemoryBudget budget = MemoryBudget.forTrials(experiment.analysis(), experiment.inputs());
    ToIntFunction<Trial> atOnce = trial -> budget.atOnce(trial.method(), trial.options());
    List<List<Trial>> methods =
        List.copyOf(
            open.stream()
                .filter(trial -> atOnce.applyAsInt(trial) > 0)
                .collect(Collectors.groupingBy(Trial::method))
                .values());
    // Side by side, as the trials will be.
    int width = methods.stream().flatMap(List::stream).mapToInt(atOnce).min().orElse(1);
    List<TimeEstimate> parts = Collections.synchronizedList(new ArrayList<>());
    Parallel.forEach(
        methods.size(),
        width,
        m -> {
          parts.add(ofMethod(experiment, methods.get(m), finished, progress));
          progress.update(parts.size() / (double) methods.size());
        });
    return new TimeEstimate(
        parts.stream().mapToInt(TimeEstimate::trials).sum(),
        parts.stream().mapToDouble(TimeEstimate::seconds).sum()
            / Math.min(width, Math.max(1, methods.size())),
        parts.stream().anyMatch(TimeEstimate::atLeast));
  }

  /** As in "The 80 trials to come will take about 4 minutes." */
  public Message describe() {
    Message time =
        seconds < 55
            ? Message.of("experiment.time.seconds", 5 * Math.max(1, Math.round(seconds / 5)))
            : seconds < 5400
                ? Message.of("experiment.time.minutes", Math.round(seconds / 60))
                : Message.of("experiment.time.hours", Math.round(seconds / 3600));
    return Message.of(atLeast ? "experiment.time.at-least" : "experiment.time.about", trials, time);
  }

  private static TimeEstimate ofMethod(
      Experiment<?> experiment,
      List<Trial> trials,
      Consumer<TrialResult> finished,
      Progress progress) {
    // From the middle, which in a sweep is neither its cheapest nor its dearest end.
    List<Trial> tried = trials.stream().skip(trials.size() / 2).limit(MOST_TRIES).toList();

    double each = 0;
    int left = trials.size();
    for (Trial trial : tried) {
      Stopwatch watch = new Stopwatch(progress);
      try {
        finished.accept(experiment.run(trial, watch));
      } catch (CancellationException cut) {
        progress.checkCancelled();
        OptionalDouble whole = watch.whole();
        return new TimeEstimate(left, left * whole.orElse(watch.elapsed()), whole.isEmpty());
      }
      left--;
      each = watch.elapsed();

      if (each > QUICK_SECONDS) {
        break;
      }
    }
    return new TimeEstimate(left, left * each, false);
  }

  /**
   * Stops a trial that is taking long, and tells from its latest pace how long it would have taken.
   */
  private static final class Stopwatch implements Progress {
    private final Progress outer;
    private final long start = System.nanoTime();
    private double earlierTime;
    private double earlierShare;
    private double time;
    private double share;

    Stopwatch(Progress outer) {
      this.outer = outer;
    }

    @Override
    public synchronized void update(double fraction) {
      time = elapsed();
      // The share falls back when the fit gives way to its scoring.
      if (time < TRY_SECONDS / 2 || fraction < earlierShare) {
        earlierTime = time;
        earlierShare = fraction;
      }
      share = fraction;
      checkCancelled();
    }

    @Override
    public void checkCancelled() {
      outer.checkCancelled();
      if (elapsed() > TRY_SECONDS) {
        throw new CancellationException();
      }
    }

    double elapsed() {
      return (System.nanoTime() - start) / 1e9;
    }

    synchronized OptionalDouble whole() {
      return share > earlierShare
          ? OptionalDouble.of(time + (1 - share) * (time - earlierTime) / (share - earlierShare))
          : OptionalDouble.empty();
    }
  }
}
