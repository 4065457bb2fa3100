package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.ripplescope.graph.Graph;

/**
 * Takes a batch of runs through a scenario in synchronous steps, a run to a bit. A subclass says
 * who passes it to whom. Belongs to one thread.
 */
abstract class Stepper {
  final Scenario scenario;
  final Graph relays;

  /** The runs in which each user cannot catch it now. */
  final long[] closed;

  /** The runs in which each user has ever had it, and those in which they try in the next step. */
  final long[] ever;

  final long[] sending;

  /** The users with any bit in {@link #ever}. */
  final IntArrayList touched = new IntArrayList();

  /** Taken in order, so that their ties are read in order too. */
  final BitSet senders = new BitSet();

  /** In each run, how many users have ever had it, and in an epidemic how many have it now. */
  final int[] reached = new int[Long.SIZE];

  final int[] active = new int[Long.SIZE];
  long key;
  int step;

  /** The last step in which anybody caught it or recovered. */
  int lastChange;

  private final long[] fresh;
  private final BitSet arrivals = new BitSet();

  Stepper(Scenario scenario) {
    this.scenario = scenario;
    relays = scenario.network().relays();
    closed = new long[relays.nodes()];
    ever = new long[closed.length];
    sending = new long[closed.length];
    fresh = new long[closed.length];
    scenario.removed().stream().forEach(user -> closed[user] = -1);
  }

  static Stepper of(Scenario scenario) {
    return switch (scenario.model()) {
      case INDEPENDENT_CASCADE -> new CascadeStepper(scenario);
      case LINEAR_THRESHOLD, THRESHOLD -> new ThresholdStepper(scenario);
      case SIR, SIS -> new EpidemicStepper(scenario);
    };
  }

  /** How many runs a batch has. Thresholds need a sum for each run, and so go one at a time. */
  static int width(Contagion model) {
    return model.cumulative() ? 1 : Long.SIZE;
  }

  /** Forgets the last batch. */
  abstract void open();

  /** Lets every sender try, and calls {@link #infect} for those who catch it. */
  abstract void send();

  /** What came of a tie in the step just taken, in a batch of one run. */
  abstract Moment.Attempt attempt(int from, int edge, long run);

  /** Among the runs in which a user has just tried, those in which they will not try again. */
  long stopping(int user, long where) {
    return where;
  }

  /** Whether another step could change anything. */
  boolean alive() {
    return step == 0 || !senders.isEmpty();
  }

  /** Puts the seeds into some runs of the batch with this key. */
  final void start(long batchKey, long runs) {
    key = batchKey;
    for (int i = 0; i < touched.size(); i++) {
      int user = touched.getInt(i);
      closed[user] = 0;
      ever[user] = 0;
      sending[user] = 0;
    }
    touched.clear();
    senders.clear();
    Arrays.fill(reached, 0);
    Arrays.fill(active, 0);
    step = 0;
    lastChange = 0;
    open();
    for (int seed : scenario.seeds()) {
      infect(seed, runs & ~closed[seed]);
    }
    admit();
  }

  /** Takes a step, unless the batch is over. */
  final boolean advance() {
    if (!alive() || step == scenario.steps()) {
      return false;
    }
    step++;
    send();
    retire();
    admit();
    return true;
  }

  /** The runs must be open. */
  final void infect(int user, long where) {
    if (where != 0) {
      arrivals.set(user);
      fresh[user] |= where;
      closed[user] |= where;
    }
  }

  private void retire() {
    for (int user = senders.nextSetBit(0); user >= 0; user = senders.nextSetBit(user + 1)) {
      long stopped = stopping(user, sending[user]);
      sending[user] &= ~stopped;
      if (stopped != 0 && scenario.model().epidemic()) {
        lastChange = step;
        count(active, stopped, -1);
        closed[user] &= scenario.model() == Contagion.SIS ? ~stopped : -1;
      }
      senders.set(user, sending[user] != 0);
    }
  }

  private void admit() {
    for (int user = arrivals.nextSetBit(0); user >= 0; user = arrivals.nextSetBit(user + 1)) {
      if (ever[user] == 0) {
        touched.add(user);
      }
      count(reached, fresh[user] & ~ever[user], 1);
      count(active, scenario.model().epidemic() ? fresh[user] : 0, 1);
      ever[user] |= fresh[user];
      sending[user] |= fresh[user];
      fresh[user] = 0;
      lastChange = step;
    }
    senders.or(arrivals);
    arrivals.clear();
  }

  private static void count(int[] counts, long where, int change) {
    for (long left = where; left != 0; left &= left - 1) {
      counts[Long.numberOfTrailingZeros(left)] += change;
    }
  }
}
