package org.ripplescope.analysis.cascades.ranker;

import static org.ripplescope.analysis.cascades.ranker.AffinityKind.SUMS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Vectors;

/**
 * How strongly the members of one cascade point to each other user. Every member adds what their
 * past says to several running sums, some of which forget. Only the users who are pointed to get a
 * slot, so the cost does not grow with the population.
 */
final class Affinities {

  static final int COUNT = SUMS.size();

  /** How far from a member, in positions, their past cascades are read. */
  private static final int WINDOW = 50;

  /** Of the members who joined since the last question, only the root and this many are read. */
  private static final int LATEST = 200;

  /** Events within this share of all the remembered ones count as recent. */
  private static final float RECENT_SHARE = 0.05f;

  /** For each remembered cascade, how much it resembles this one. */
  final float[] similarity;

  /** For each remembered cascade, the event of the latest member whom it shares with this one. */
  final int[] frontier;

  private final CascadeHistory history;
  private final Members members;
  private final int mostTies;
  private final List<HubAffinity> audiences = new ArrayList<>();
  private final float[][] sums = new float[COUNT][0];
  private final float[][] evidence = new float[AffinityKind.values().length][0];
  private final float[] totals = new float[COUNT];

  /** For each user one more than their slot, or 0. */
  private final int[] slotAfter;

  private int[] userAt = new int[0];

  /** 1 for an outsider's slot and 0 for a member's. */
  private float[] open = new float[0];

  private float[] popularity = new float[0];
  private float[] mixture = new float[0];
  private int slots;
  private int absorbed;
  private double slotPopularity;
  private float greatestSimilarity;

  /** A member with more than {@code mostTies} counts as a {@link Hub}. */
  Affinities(CascadeHistory history, Members members, int mostTies) {
    this.mostTies = mostTies;
    this.history = history;
    this.members = members;
    slotAfter = new int[history.users];
    similarity = new float[history.cascades.count()];
    frontier = new int[similarity.length];
    Arrays.stream(history.popular).forEach(this::slot);
  }

  /** Takes in the members who have joined since the last call. */
  void catchUp() {
    if (absorbed == members.size()) {
      return;
    }
    int own = history.recordOf(members);
    for (; absorbed < members.size(); absorbed++) {
      int user = members.user(absorbed);
      if (user != Ints.MISSING) {
        int slot = slot(user);
        open[slot] = 0;
      }
      if (absorbed == 0 || absorbed >= members.size() - LATEST) {
        if (user != Ints.MISSING) {
          recall(user, members.time(absorbed), absorbed == 0, own);
        }
        accumulate();
      }
    }
    for (int s = 0; s < COUNT; s++) {
      totals[s] = openTotal(sums[s]);
      for (HubAffinity audience : audiences) {
        totals[s] += (float) (audience.sums[s] * audience.outside);
      }
    }
  }

  private void recall(int user, double time, boolean root, int own) {
    int now = history.placeAt(time);
    int from = history.readFrom(user, history.pastEnd(user, now));
    int to = history.readTo(user, from);
    float weight = 1f / (to - from + 1);
    for (int i = from; i < to; i++) {
      int event = history.event(i);
      int c = history.cascadeOf[event];
      if (c == own) {
        continue;
      }
      similarity[c] += (float) Math.sqrt(weight / history.cascades.size(c));
      greatestSimilarity = Math.max(greatestSimilarity, similarity[c]);
      frontier[c] = event;
      float distance =
          Math.abs(history.appearances.get(i) - now) / (RECENT_SHARE * history.times.length);
      readAround(event, weight, 1 / (1 + distance * distance), root);
    }
    readTies(history.ties.followers(), user, AffinityKind.FOLLOWER);
    readTies(history.ties.followees(), user, AffinityKind.FOLLOWEE);
  }

  private void readAround(int event, float weight, float recency, boolean root) {
    Cascades cascades = history.cascades;
    int start = cascades.start(history.cascadeOf[event]);
    int from = Math.max(start, event - WINDOW);
    int to = Math.min(cascades.end(history.cascadeOf[event]), event + WINDOW + 1);
    reserve(to - from);
    float[] after = of(AffinityKind.AFTER);
    float[] before = of(AffinityKind.BEFORE);
    float[] company = of(AffinityKind.COMPANY);
    float[] recent = of(AffinityKind.RECENT_COMPANY);
    float[] close = of(AffinityKind.CLOSE);
    float each = weight / (to - from);
    float pace = (float) (1 / history.tick);
    double time = cascades.time(event);
    for (int other = from; other < to; other++) {
      if (other != event) {
        int slot = slot(cascades.user(other));
        (other > event ? after : before)[slot] += weight / Math.abs(other - event);
        company[slot] += each;
        recent[slot] += each * recency;
        close[slot] += weight / (1 + (float) Math.abs(cascades.time(other) - time) * pace);
        if (cascades.parent(other) == event - start) {
          of(AffinityKind.CHILD)[slot] += weight;
        }
        if (root && other > event) {
          of(AffinityKind.AUDIENCE)[slot] += event == start ? weight : weight / 4;
        }
      }
    }
  }

  private void readTies(Graph ties, int user, AffinityKind kind) {
    float weight = (float) (1 / Math.sqrt(ties.degree(user)));
    if (ties.degree(user) > mostTies) {
      HubAffinity audience = new HubAffinity(history.hub(ties, user), kind, weight);
      Arrays.stream(audience.hub.lively()).forEach(this::slot);
      IntStream.range(0, slots).forEach(slot -> seat(audience, slot));
      audiences.add(audience);
      return;
    }
    for (int i = ties.start(user); i < ties.end(user); i++) {
      int slot = slot(ties.target(i));
      of(kind)[slot] += weight * history.tieWeight(ties.target(i));
    }
  }

  /** Moves what a user is owed as one of an audience into their slot. */
  private void seat(HubAffinity audience, int slot) {
    float weight = audience.hub.weight(userAt[slot]);
    if (weight > 0) {
      audience.outside -= weight;
      of(audience.kind)[slot] += weight * audience.fresh;
      for (int s = 0; s < COUNT; s++) {
        sums[s][slot] += weight * audience.sums[s];
      }
    }
  }

  private float[] of(AffinityKind kind) {
    return evidence[kind.ordinal()];
  }

  private void accumulate() {
    for (int s = 0; s < COUNT; s++) {
      float[] sum = sums[s];
      float[] fresh = evidence[SUMS.get(s).evidence().ordinal()];
      float keep = SUMS.get(s).keep();
      for (int slot = 0; slot < slots; slot++) {
        sum[slot] = keep * sum[slot] + fresh[slot];
      }
    }
    for (float[] fresh : evidence) {
      Arrays.fill(fresh, 0, slots, 0);
    }
    audiences.forEach(HubAffinity::accumulate);
  }

  /** The user's slot, which is made if need be. */
  int slot(int user) {
    if (slotAfter[user] == 0) {
      reserve(1);
      userAt[slots] = user;
      open[slots] = 1;
      popularity[slots] = (float) history.popularity[user];
      slotPopularity += popularity[slots];
      slotAfter[user] = ++slots;
      for (int a = 0; a < audiences.size(); a++) {
        seat(audiences.get(a), slots - 1);
      }
    }
    return slotAfter[user] - 1;
  }

  private void reserve(int more) {
    if (Math.min(slots + more, history.users) <= userAt.length) {
      return;
    }
    int capacity = Math.min(history.users, 2 * (slots + more) + 4096);
    userAt = Arrays.copyOf(userAt, capacity);
    open = Arrays.copyOf(open, capacity);
    popularity = Arrays.copyOf(popularity, capacity);
    mixture = new float[capacity];
    Arrays.setAll(sums, s -> Arrays.copyOf(sums[s], capacity));
    Arrays.setAll(evidence, kind -> Arrays.copyOf(evidence[kind], capacity));
  }

  /** Gives up the slots made since there were {@code count}, which no member has added to. */
  void release(int count) {
    while (slots > count) {
      slotAfter[userAt[--slots]] = 0;
      slotPopularity -= popularity[slots];
      for (int a = 0; a < audiences.size(); a++) {
        audiences.get(a).outside += audiences.get(a).hub.weight(userAt[slots]);
      }
      for (int s = 0; s < COUNT && !audiences.isEmpty(); s++) {
        sums[s][slots] = 0;
      }
    }
  }

  /**
   * By slot, popularity plus each sum's shares with this weight. The next call reuses the array.
   */
  float[] mixture(float weight) {
    float[] mixed = mixture;
    System.arraycopy(popularity, 0, mixed, 0, slots);
    for (int s = 0; s < COUNT; s++) {
      if (normaliser(s) > 0) {
        Vectors.addScaled(weight * normaliser(s), sums[s], 0, mixed, 0, slots);
      }
    }
    for (int slot = 0; slot < slots; slot++) {
      mixed[slot] *= open[slot];
    }
    return mixed;
  }

  /** The sum over the outsiders' slots. */
  float openTotal(float[] bySlot) {
    return Vectors.dot(bySlot, 0, open, 0, slots);
  }

  /** The sum of the {@link #mixture} over the users without a slot. */
  double massWithoutSlot(float weight) {
    return 1
        - slotPopularity
        + audiences.stream().mapToDouble(a -> weight * share(a) * a.outside).sum();
  }

  boolean hasHubs() {
    return !audiences.isEmpty();
  }

  /**
   * Adds, by user, a multiple of the hubs' part in the {@link #mixture} of those without a slot.
   */
  void addHubs(float weight, double factor, double[] scores) {
    audiences.forEach(audience -> audience.hub.add(factor * weight * share(audience), scores));
  }

  private double share(HubAffinity audience) {
    return IntStream.range(0, COUNT).mapToDouble(s -> normaliser(s) * audience.sums[s]).sum();
  }

  int slots() {
    return slots;
  }

  /** By slot. */
  int[] users() {
    return Arrays.copyOf(userAt, slots);
  }

  int user(int slot) {
    return userAt[slot];
  }

  boolean isMember(int slot) {
    return open[slot] == 0;
  }

  float greatestSimilarity() {
    return greatestSimilarity;
  }

  /** What turns sum s into shares of the outsiders; 0 where it says next to nothing. */
  float normaliser(int s) {
    return totals[s] > 1e-12f ? 1 / totals[s] : 0;
  }

  /** By slot. */
  float[] sum(int s) {
    return sums[s];
  }
}
