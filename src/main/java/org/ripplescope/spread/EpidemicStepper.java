package org.ripplescope.spread;

import org.ripplescope.math.Streams;

/** SIR and SIS: every tie and every recovery is drawn anew in each step. */
final class EpidemicStepper extends Stepper {
  private long infectionKey;
  private long recoveryKey;
  private boolean anybodyAtRisk;

  EpidemicStepper(Scenario scenario) {
    super(scenario);
  }

  @Override
  void open() {
    anybodyAtRisk = true;
  }

  @Override
  boolean alive() {
    return super.alive() && (anybodyAtRisk || scenario.recovery() > 0);
  }

  @Override
  void send() {
    infectionKey = Streams.derive(key, step, 0);
    recoveryKey = Streams.derive(key, step, 1);
    boolean tried = false;
    for (int user = senders.nextSetBit(0); user >= 0; user = senders.nextSetBit(user + 1)) {
      long where = sending[user];
      for (int edge = relays.start(user), end = relays.end(user); edge < end; edge++) {
        long open = where & ~closed[relays.target(edge)];
        if (open != 0 && relays.weight(edge) > 0) {
          tried = true;
          infect(relays.target(edge), draw(user, edge, open));
        }
      }
    }
    anybodyAtRisk = tried;
  }

  @Override
  long stopping(int user, long where) {
    return Worlds.below(recoveryKey, user, scenario.recovery(), where);
  }

  @Override
  Moment.Attempt attempt(int from, int edge, long run) {
    return Moment.Attempt.byChance(
        from, relays.target(edge), draw(from, edge, run) != 0, relays.weight(edge));
  }

  private long draw(int from, int edge, long among) {
    return Worlds.below(
        infectionKey, Worlds.tie(from, relays.target(edge)), relays.weight(edge), among);
  }
}
