package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Both threshold models: the weights of a user's adopting followees add up to their threshold. */
final class ThresholdStepper extends Stepper {
  /** So that three followees of ten meet a threshold of 0.3. */
  private static final double ROUNDING = 1e-9;

  private final boolean fixed;

  /** The weight of each user's adopting followees, and once they have any, how much it takes. */
  private final double[] pressure;

  private final double[] needed;
  private final IntArrayList pressed = new IntArrayList();

  ThresholdStepper(Scenario scenario) {
    super(scenario);
    fixed = scenario.model() == Contagion.THRESHOLD;
    pressure = new double[relays.nodes()];
    needed = new double[relays.nodes()];
  }

  @Override
  void open() {
    for (int i = 0; i < pressed.size(); i++) {
      pressure[pressed.getInt(i)] = 0;
    }
    pressed.clear();
  }

  @Override
  void send() {
    // A threshold of 0 is met before any followee adopts.
    for (int user = 0; fixed && step == 1 && user < pressure.length; user++) {
      if (threshold(user) == 0 && whole(user) > 0) {
        infect(user, 1 & ~closed[user]);
      }
    }
    for (int user = senders.nextSetBit(0); user >= 0; user = senders.nextSetBit(user + 1)) {
      for (int edge = relays.start(user), end = relays.end(user); edge < end; edge++) {
        press(relays.target(edge), relays.weight(edge));
      }
    }
  }

  private void press(int user, double weight) {
    double before = pressure[user];
    if (before == 0) {
      if (weight == 0) {
        return;
      }
      pressed.add(user);
      needed[user] = threshold(user) * whole(user) - ROUNDING;
    }
    pressure[user] = before + weight;
    if (before + weight >= needed[user]) {
      infect(user, 1 & ~closed[user]);
    }
  }

  @Override
  Moment.Attempt attempt(int from, int edge, long run) {
    int to = relays.target(edge);
    return new Moment.Attempt(from, to, ever[to] != 0, pressure[to], whole(to), threshold(to));
  }

  private double threshold(int user) {
    return fixed ? scenario.thresholds().applyAsDouble(user) : Worlds.uniform(key, user);
  }

  private double whole(int user) {
    return fixed ? scenario.network().sources().strength(user) : 1;
  }
}
