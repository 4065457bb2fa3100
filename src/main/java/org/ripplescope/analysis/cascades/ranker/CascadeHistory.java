package org.ripplescope.analysis.cascades.ranker;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Buckets;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Vectors;

/**
 * Past cascades, indexed by user and by time. The ranker keeps no table of pairs, which would grow
 * with the square of a cascade's size: it looks a member's past up when they join.
 */
final class CascadeHistory {
  /** Only this many of a user's appearances are read, which bounds the cost of very active ones. */
  static final int APPEARANCES = 128;

  private static final int POPULAR = 1000;

  /** The weight of a tie to somebody who has never taken part, who would crowd the shortlist. */
  private static final float IDLE_TIE = 0.1f;

  final Cascades cascades;
  final FollowGraph ties;
  final int users;

  /** The unit of time in features. */
  final double tick;

  /** Each cascade's label; all missing where forecasts may not use labels. */
  final Ints sentiments;

  /** The cascade of each event. */
  final int[] cascadeOf;

  /** Every event, in time order. */
  final int[] timeline;

  /** Each user's places in the timeline, ascending. */
  final Buckets appearances;

  private final int[] eventOf;

  /** The times of the timeline. */
  final double[] times;

  /** The most active users, who are always worth a look. */
  final int[] popular;

  /** Each user's smoothed share of the reposts. */
  final double[] popularity;

  final UserStatistics habits;

  private final Map<Tied, Hub> hubs = new ConcurrentHashMap<>();

  private record Tied(Graph ties, int user) {}

  CascadeHistory(Cascades cascades, Ints sentiments, FollowGraph ties, int users, double tick) {
    this.cascades = cascades;
    this.sentiments = sentiments;
    this.ties = ties;
    this.users = users;
    this.tick = tick;
    int events = cascades.events();
    cascadeOf = new int[events];
    for (int c = 0; c < cascades.count(); c++) {
      Arrays.fill(cascadeOf, cascades.start(c), cascades.end(c), c);
    }
    double[] unsorted = cascades.times();
    timeline = Sorted.ascending(unsorted);
    times = new double[events];
    Arrays.setAll(times, place -> unsorted[timeline[place]]);
    appearances =
        new Buckets(users, events, place -> cascades.user(timeline[place]), place -> place);
    eventOf = new int[events];
    Arrays.setAll(eventOf, i -> timeline[appearances.get(i)]);
    habits = new UserStatistics(cascades, sentiments, users, tick);
    popularity = new double[users];
    Arrays.setAll(popularity, user -> appearances.size(user) - 0.8 * habits.roots[user] + 0.2);
    Vectors.scale(1 / Arrays.stream(popularity).sum(), popularity, 0, users);
    popular = Sorted.top(popularity, users, POPULAR);
  }

  static CascadeHistory restore(ModelState state) {
    int users = (int) state.number("users");
    return new CascadeHistory(
        Cascades.unpack(
            state.ints("start"), state.ints("user"), state.doubles("time"), state.ints("parent")),
        Ints.of(state.ints("sentiments")),
        FollowGraph.of(Graph.of(users, state.ints("follower"), state.ints("followee"))),
        users,
        state.number("tick"));
  }

  ModelState state() {
    int events = cascades.events();
    return ModelState.empty(1)
        .with("start", cascades.starts())
        .with("user", IntStream.range(0, events).map(cascades::user).toArray())
        .with("time", cascades.times())
        .with("parent", IntStream.range(0, events).map(cascades::parent).toArray())
        .with("sentiments", sentiments.toArray())
        .with("follower", ties.followees().sources())
        .with("followee", ties.followees().targets())
        .with("users", users)
        .with("tick", tick);
  }

  /**
   * The given cascades as they stood before {@code cut}, less those that had not spread by then.
   */
  CascadeHistory of(int[] chosen, double cut) {
    Cascades early = cascades.select(chosen).before(cut);
    int[] kept = IntStream.range(0, chosen.length).filter(c -> early.size(c) > 1).toArray();
    return new CascadeHistory(
        early.select(kept), sentiments.select(chosen).select(kept), ties, users, tick);
  }

  /**
   * The remembered cascade that these members repeat in full, or {@link Ints#MISSING}. A cascade
   * that is forecast after being learned must not count as a precedent of itself.
   */
  int recordOf(Members members) {
    int root = members.user(0);
    if (root == Ints.MISSING) {
      return Ints.MISSING;
    }
    int from = pastEnd(root, placeAt(Math.nextDown(members.time(0))));
    return IntStream.range(from, pastEnd(root, placeAt(members.time(0))))
        .map(i -> cascadeOf[event(i)])
        .filter(c -> cascades.size(c) <= members.size() && repeats(members, c))
        .findFirst()
        .orElse(Ints.MISSING);
  }

  private boolean repeats(Members members, int cascade) {
    int start = cascades.start(cascade);
    return IntStream.range(0, cascades.size(cascade))
        .allMatch(
            i ->
                members.user(i) == cascades.user(start + i)
                    && members.time(i) == cascades.time(start + i));
  }

  /** The user's share of all events. */
  double activity(int user) {
    return appearances.size(user) / (double) times.length;
  }

  /** What a tie to this user weighs. */
  float tieWeight(int user) {
    return appearances.size(user) > 0 ? 1 : IDLE_TIE;
  }

  /** A user's ties in one of the two graphs, gone through only once. */
  Hub hub(Graph graph, int user) {
    return hubs.computeIfAbsent(new Tied(graph, user), _ -> Hub.of(this, graph, user));
  }

  /** How many events happened up to and including this time. */
  int placeAt(double time) {
    return Sorted.count(0, times.length, place -> times[place] <= time);
  }

  /** The index in {@link #appearances} just past the user's last one before this place. */
  int pastEnd(int user, int place) {
    int from = appearances.from(user);
    return from + Sorted.count(from, appearances.to(user), i -> appearances.get(i) < place);
  }

  /** The first of the appearances to read: those nearest to {@code pastEnd}. */
  int readFrom(int user, int pastEnd) {
    int from = appearances.from(user);
    return Math.clamp(
        pastEnd - APPEARANCES / 2, from, Math.max(from, appearances.to(user) - APPEARANCES));
  }

  int readTo(int user, int readFrom) {
    return Math.min(appearances.to(user), readFrom + APPEARANCES);
  }

  /** The event behind an index of {@link #appearances}. */
  int event(int appearance) {
    return eventOf[appearance];
  }

  double lastTime() {
    return times.length == 0 ? 0 : times[times.length - 1];
  }

  /** A length of time as a feature. */
  float span(double time) {
    return UserStatistics.span(time, tick);
  }
}
