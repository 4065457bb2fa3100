package org.ripplescope.experiment;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ripplescope.task.Heap;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Runs trials on the threads of this machine, as many side by side as its memory has room for. */
public final class LocalRunner implements Runner {
  @Override
  public void run(
      Experiment<?> experiment,
      List<Trial> trials,
      Consumer<TrialResult> finished,
      Progress progress) {
    MemoryBudget budget = MemoryBudget.forTrials(experiment.analysis(), experiment.inputs());
    NavigableMap<Integer, List<Trial>> byWidth =
        trials.stream()
            .collect(
                Collectors.groupingBy(
                    trial -> budget.atOnce(trial.method(), trial.options()),
                    TreeMap::new,
                    Collectors.toList()));
    for (Trial trial : byWidth.getOrDefault(0, List.of())) {
      finished.accept(
          TrialResult.refused(
              trial, budget.refusal(trial.method(), trial.options()).orElseThrow()));
    }
    byWidth
        .descendingMap()
        .headMap(0)
        .forEach((width, group) -> run(experiment, group, width, finished, progress));
  }

  private static void run(
      Experiment<?> experiment,
      List<Trial> trials,
      int atOnce,
      Consumer<TrialResult> finished,
      Progress progress) {
    Set<Trial> open = new LinkedHashSet<>(trials);
    if (atOnce > 1) {
      try {
        Parallel.forEach(
            trials.size(),
            atOnce,
            t -> {
              progress.checkCancelled();
              TrialResult result = experiment.run(trials.get(t), progress.quiet());
              synchronized (open) {
                finished.accept(result);
                open.remove(trials.get(t));
              }
            });
      } catch (OutOfMemoryError crowded) {
        // The estimates were too low, and the trials that are left may still fit one by one.
      }
    }
    for (Trial trial : open) {
      progress.checkCancelled();
      finished.accept(alone(experiment, trial, progress));
    }
  }

  private static TrialResult alone(Experiment<?> experiment, Trial trial, Progress progress) {
    try {
      return experiment.run(trial, progress.quiet());
    } catch (OutOfMemoryError e) {
      return TrialResult.refused(trial, Heap.exhausted());
    }
  }
}
