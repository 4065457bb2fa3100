package org.ripplescope.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TaskTest {
  @Test
  void aCancelDoesNotWaitForWorkThatIsDeaf() {
    Tracker tracker = new Tracker();
    Semaphore release = new Semaphore(0);
    Supplier<Integer> deaf =
        () -> {
          tracker.cancel();
          release.acquireUninterruptibly();
          return 1;
        };
    assertThatThrownBy(() -> Parallel.abandonable(2, deaf, tracker))
        .isInstanceOf(CancellationException.class);
    release.release();
  }

  @Test
  void timeLeftFollowsThePaceSoFar() {
    AtomicLong now = new AtomicLong();
    Tracker tracker = new Tracker(now::get, false);
    assertThat(tracker.timeLeft()).isEmpty();
    now.set(Duration.ofSeconds(10).toNanos());
    tracker.slice(0, 0.5).update(0.5);
    assertThat(tracker.timeLeft()).contains(Duration.ofSeconds(30));
  }

  @Test
  void cancelReachesEveryView() {
    Tracker tracker = new Tracker();
    Progress view = tracker.slice(0.2, 0.4).quiet();
    view.update(0.5);
    assertThat(tracker.fraction()).isZero();
    tracker.cancel();
    assertThatThrownBy(() -> view.update(0.6)).isInstanceOf(CancellationException.class);
  }

  @Test
  void nestedLoopsRunEveryBlockOnceAndKeepTheOrder() {
    List<Integer> sums =
        Parallel.withThreads(
            3,
            () ->
                Parallel.map(
                    20, a -> Parallel.map(100, b -> a * b).stream().mapToInt(i -> i).sum()));
    assertThat(sums).isEqualTo(IntStream.range(0, 20).mapToObj(a -> a * 4950).toList());
  }

  @Test
  void oneThreadMeansOneThread() {
    assertThat(
            Set.copyOf(
                Parallel.withThreads(1, () -> Parallel.map(200, _ -> Thread.currentThread()))))
        .hasSize(1);
  }

  @Test
  void aFailureArrivesAsItWasThrown() {
    InputException failure = InputException.of("cli.empty");
    IntFunction<Integer> block =
        b -> {
          if (b == 7) {
            throw failure;
          }
          return b;
        };
    assertThatThrownBy(() -> Parallel.withThreads(4, () -> Parallel.map(50, block)))
        .isSameAs(failure);
  }
}
