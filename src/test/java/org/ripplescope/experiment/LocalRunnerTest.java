package org.ripplescope.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.ripplescope.analysis.Crowd;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.option.Options;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.opinion.OpinionAnalysis;
import org.ripplescope.task.Heap;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

@Timeout(60)
class LocalRunnerTest {
  private static final OpinionAnalysis OPINION = new OpinionAnalysis();
  private static final Inputs INPUTS = new Crowd(50, 50, 400, 0, 0).inputs(OPINION);

  private final AtomicInteger running = new AtomicInteger();
  private final AtomicInteger mostRunning = new AtomicInteger();

  /** Four trials on four threads, of a method that claims so many bytes and first does this. */
  private List<TrialResult> run(double bytes, IntConsumer withRunning) {
    Method<OpinionModel> counted = OpinionMethod.COMMENTS_RECEIVED;
    Object method =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Method.class},
            (_, query, arguments) -> {
              if (query.getName().equals("fit")) {
                int now = running.incrementAndGet();
                mostRunning.accumulateAndGet(now, Math::max);
                awaitAnotherFit();
                running.decrementAndGet();
                withRunning.accept(now);
              }
              return query.getName().equals("memory")
                  ? (Object) bytes
                  : query.invoke(counted, arguments);
            });
    Analysis<?> analysis =
        (Analysis<?>)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Analysis.class},
                (_, query, arguments) ->
                    query.getName().equals("method") ? method : query.invoke(OPINION, arguments));
    List<Trial> trials =
        IntStream.range(0, 4)
            .mapToObj(fold -> new Trial(counted.id(), Options.DEFAULTS, 0, fold))
            .toList();
    return Parallel.withThreads(
        4,
        () -> {
          List<TrialResult> results = new ArrayList<>();
          new LocalRunner()
              .run(
                  new Experiment<>(analysis, INPUTS, Holdout.NONE, Options.DEFAULTS, 1),
                  trials,
                  results::add,
                  Progress.NONE);
          return results;
        });
  }

  /** Returns once two fits have overlapped, or when no thread is left that could start one. */
  private void awaitAnotherFit() {
    ForkJoinPool pool = ForkJoinTask.getPool();
    while (mostRunning.get() < 2
        && (pool.getQueuedTaskCount() > 0 || pool.getActiveThreadCount() > 1)) {
      Thread.onSpinWait();
    }
  }

  @Test
  void runsOnlyAsManyAtOnceAsHaveRoom() {
    assertThat(run(0.7 * Heap.free(Double.POSITIVE_INFINITY), _ -> {}))
        .hasSize(4)
        .allMatch(result -> result.refusal() == null);
    assertThat(mostRunning).hasValue(1);
    run(0, _ -> {});
    assertThat(mostRunning).hasValueGreaterThan(1);
  }

  @Test
  void trialsThatRunOutOfMemorySideBySideAreRunOneByOne() {
    List<TrialResult> results =
        run(
            0,
            now -> {
              if (now > 1) {
                throw new OutOfMemoryError();
              }
            });
    assertThat(mostRunning).hasValueGreaterThan(1);
    assertThat(results)
        .allMatch(result -> result.refusal() == null)
        .extracting(result -> result.trial().fold())
        .containsExactlyInAnyOrder(0, 1, 2, 3);
  }

  @Test
  void aTrialThatRunsOutOfMemoryAloneSaysSo() {
    assertThat(
            run(
                0,
                _ -> {
                  throw new OutOfMemoryError();
                }))
        .hasSize(4)
        .allMatch(result -> result.refusal().format().contains("Nothing in the project was lost"));
  }
}
