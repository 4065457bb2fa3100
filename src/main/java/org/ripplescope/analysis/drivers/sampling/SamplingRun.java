package org.ripplescope.analysis.drivers.sampling;

import java.util.Arrays;
import java.util.Optional;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/** One run of {@link ReverseSampling}: it grows the sample, covers it and checks the cover. */
final class SamplingRun {
  /** Memory is bounded by this many stored entries; the certificate is then what it is. */
  private static final double MOST_ENTRIES = 64e6;

  /** A sample of fewer sets and entries than these says too little to be worth covering. */
  private static final int FEWEST_SETS = 4096;

  private static final int FEWEST_ENTRIES = 80_000;

  /** A round grows the sample at most eightfold. */
  private static final int LONGEST_STRIDE = 6;

  private static final int CLEAR_GAIN = 30;
  private static final int FIRST_CUT_OFF = 3;

  private final ReverseGraph graph;
  private final Quota quota;
  private final Stopping stopping;
  private final long seed;
  private final Progress progress;
  private final Greedy greedy;

  /** The entries from which drivers may be settled. The fewer the drivers, the more each counts. */
  private final double pilot;

  private int checks;

  SamplingRun(ReverseGraph graph, Quota quota, Stopping stopping, long seed, Progress progress) {
    this.graph = graph;
    this.quota = quota;
    this.stopping = stopping;
    this.seed = seed;
    this.progress = progress;
    greedy = new Greedy(graph.users(), quota, progress);
    pilot = Math.max(100_000, 16e6 / quota.open() / quota.open());
  }

  /** Settling drivers early loosens the bound; if that stalls the certificate, none is settled. */
  ChosenDrivers run() {
    return attempt(true).or(() -> attempt(false)).orElseThrow();
  }

  private Optional<ChosenDrivers> attempt(boolean settling) {
    ReverseSample sample = new ReverseSample(graph, Streams.derive(seed, 0), progress);
    sample.settle(quota.forced());
    int step = 0;
    sample.growTo(Stopping.size(step));
    while (sample.size() < FEWEST_SETS && sample.entries() < FEWEST_ENTRIES) {
      step = toward(Stopping.LAST_STEP, sample, step);
      sample.growTo(Stopping.size(step));
    }
    int cutOff = FIRST_CUT_OFF;
    while (true) {
      Cover cover = greedy.cover(sample, cutOff);
      if (sample.settled().length > quota.forced().length && stopping.stalled(cover)) {
        return Optional.empty();
      }
      boolean suffices = stopping.suffices(sample, cover, 1);
      if (!suffices && settling && sample.entries() >= pilot) {
        settle(sample, cover);
      }
      boolean last = !affordable(sample, step + 1);
      if (suffices || last) {
        int[] drivers = quota.filled(cover.drivers(), graph.strength);
        int met = sample.check(drivers, Streams.derive(seed, ++checks));
        ChosenDrivers.Certificate proof = stopping.certificate(met, cover.bound(), sample.size());
        if (proof.attained() || last) {
          return Optional.of(new ChosenDrivers(drivers, proof));
        }
      }
      step = toward(enough(sample, cover, step), sample, step);
      cutOff = cover.cutOff(scale(sample, step));
      sample.growTo(Stopping.size(step));
    }
  }

  /** The first later step that may suffice. */
  private int enough(ReverseSample sample, Cover cover, int step) {
    int enough = step + 1;
    while (affordable(sample, enough + 1)
        && !stopping.suffices(sample, cover, scale(sample, enough))) {
      enough++;
    }
    progress.update(1 / scale(sample, enough));
    return enough;
  }

  /** Skips steps on the way to {@code aim}, but pauses where drivers may first be settled. */
  private int toward(int aim, ReverseSample sample, int step) {
    int next = Math.min(aim, step + LONGEST_STRIDE);
    while (sample.entries() < pilot && sample.entries() * scale(sample, next) > 4 * pilot) {
      next--;
    }
    return next;
  }

  private boolean affordable(ReverseSample sample, int step) {
    return step <= Stopping.LAST_STEP && sample.entries() * scale(sample, step) <= MOST_ENTRIES;
  }

  private static double scale(ReverseSample sample, int step) {
    return (double) Stopping.size(step) / sample.size();
  }

  /**
   * Settles the first picks that any larger sample would also make, up to a quarter of all; or else
   * one who meets most of a giant component.
   */
  private void settle(ReverseSample sample, Cover cover) {
    int before = sample.settled().length;
    int room = quota.forced().length + quota.open() / 4 - before;
    int[] gains = cover.gains();
    int clear = 0;
    while (clear < Math.min(room, gains.length)
        && gains[clear] >= Math.max(CLEAR_GAIN, 2 * cover.lastGain())) {
      clear++;
    }
    boolean giant =
        gains.length > 0 && cover.entries()[0] > Math.max(100.0 * gains[0], 0.6 * sample.entries());
    if (giant) {
      int[] drivers = Arrays.copyOf(sample.settled(), before + 1);
      drivers[before] = strongest(sample, gains[0]);
      sample.settle(drivers);
    } else if (clear > 0) {
      sample.settle(Arrays.copyOf(cover.drivers(), before + clear));
    }
  }

  /** In a giant component many users meet the same sets; the strongest sets it off most surely. */
  private int strongest(ReverseSample sample, int gain) {
    int[] alike = greedy.shortlist(sample, (int) Math.max(0, gain - 1 - Math.sqrt(gain) / 2));
    return Sorted.top(alike, user -> graph.strength[user], 1)[0];
  }
}
