package org.ripplescope.task;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The latest state of one running task. Work writes to it cheaply and a display polls it, so a
 * tight loop cannot flood the display.
 */
public final class Tracker implements Progress {
  private static final double ESTIMATE_AFTER_FRACTION = 0.03;
  private static final long ESTIMATE_AFTER_NANOS = 500_000_000;

  private final LongSupplier nanoClock;
  private final long start;
  private final boolean showsPreviews;
  private final AtomicReference<@Nullable Supplier<?>> partial = new AtomicReference<>();
  private volatile Message stage = Message.NONE;
  private volatile double fraction;
  private volatile boolean cancelled;

  public Tracker() {
    this(System::nanoTime, false);
  }

  /** For a display that will {@link #takePreview}. */
  public static Tracker withPreviews() {
    return new Tracker(System::nanoTime, true);
  }

  Tracker(LongSupplier nanoClock, boolean showsPreviews) {
    this.showsPreviews = showsPreviews;
    this.nanoClock = nanoClock;
    this.start = nanoClock.getAsLong();
  }

  @Override
  public void stage(Message stage) {
    this.stage = stage;
  }

  @Override
  public void update(double fraction) {
    this.fraction = Math.clamp(fraction, 0, 1);
    checkCancelled();
  }

  /** The supplier is called later on another thread, so it must only read finished values. */
  @Override
  public void preview(Supplier<?> partial) {
    this.partial.set(partial);
  }

  @Override
  public boolean showsPreviews() {
    return showsPreviews;
  }

  @Override
  public void checkCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }

  public void cancel() {
    cancelled = true;
  }

  public Message currentStage() {
    return stage;
  }

  public double fraction() {
    return fraction;
  }

  /** The newest partial result, if one has come since the last call. */
  public Optional<Supplier<?>> takePreview() {
    return Optional.ofNullable(partial.getAndSet(null));
  }

  /** The share done, the stage and the time left, in one line. */
  public Message status() {
    return timeLeft()
        .map(left -> Message.of("task.status.timed", fraction, stage, words(left)))
        .orElseGet(() -> Message.of("task.status", fraction, stage));
  }

  private static Message words(Duration left) {
    return left.toMinutes() < 2
        ? Message.of("task.seconds-left", left.toSeconds() + 1)
        : Message.of("task.minutes-left", left.plusSeconds(30).toMinutes());
  }

  /** The time left at the pace so far; empty until there is a pace to speak of. */
  public Optional<Duration> timeLeft() {
    double done = fraction;
    long elapsed = nanoClock.getAsLong() - start;
    return done < ESTIMATE_AFTER_FRACTION || done == 1 || elapsed < ESTIMATE_AFTER_NANOS
        ? Optional.empty()
        : Optional.of(Duration.ofNanos(Math.round(elapsed * (1 - done) / done)));
  }
}
