package org.ripplescope.spread;

/** The independent cascade: a tie is tried once, so its draw holds for the whole run. */
final class CascadeStepper extends Stepper {
  private final LiveEdges live;

  CascadeStepper(Scenario scenario) {
    super(scenario);
    live = new LiveEdges(relays);
  }

  @Override
  void open() {
    live.open(this::draw);
  }

  @Override
  void send() {
    for (int user = senders.nextSetBit(0); user >= 0; user = senders.nextSetBit(user + 1)) {
      long where = sending[user];
      for (int at = live.first(user), end = live.end(user); at < end; at++) {
        infect(live.target(at), where & live.worlds(at) & ~closed[live.target(at)]);
      }
    }
  }

  @Override
  Moment.Attempt attempt(int from, int edge, long run) {
    return Moment.Attempt.byChance(
        from, relays.target(edge), (draw(from, edge) & run) != 0, relays.weight(edge));
  }

  private long draw(int from, int edge) {
    return Worlds.below(key, Worlds.tie(from, relays.target(edge)), relays.weight(edge));
  }
}
