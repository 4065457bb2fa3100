package org.ripplescope.analysis.cascades.ranker;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.math.ConditionalLogit;

/** What is known about each member as the possible parent of one repost. */
final class ParentFeatures {
  private static final int COUNT = 20;

  // Places in a row.
  private static final int DELAY = 1;
  private static final int RECENCY = 2;
  private static final int JOINED = 4;
  private static final int BURST_PACE = 7;
  private static final int LEAD_IN_PACE = 8;
  private static final int AGE = 9;
  private static final int LAST_GAP = 10;
  private static final int SIZE = 11;
  private static final int FERTILITY = 12;
  private static final int EVENTS = 13;

  /** The root's own features that bear on the odds against it. */
  private static final int[] OF_ROOT = {BURST_PACE, EVENTS, 14, 15, 16, 17, 18, 19};

  /** A linear model needs these products to follow how a member's pull fades and bursts. */
  private static final int[][] PRODUCTS = {
    {DELAY, DELAY},
    {DELAY, RECENCY},
    {DELAY, BURST_PACE},
    {DELAY, AGE},
    {DELAY, LAST_GAP},
    {RECENCY, RECENCY},
    {RECENCY, BURST_PACE},
    {RECENCY, SIZE},
    {BURST_PACE, BURST_PACE},
    {BURST_PACE, LEAD_IN_PACE},
    {BURST_PACE, JOINED},
    {JOINED, AGE},
    {AGE, AGE},
    {FERTILITY, EVENTS}
  };

  /** The length of an {@link #example}'s candidates. */
  static final int TERMS = COUNT + OF_ROOT.length + PRODUCTS.length;

  /** The burst after a member is the pace of this many events. */
  private static final int BURST = 3;

  private final CascadeHistory history;
  private final Members members;
  private final int user;
  private final double time;

  /** How often the user has reposted each other user. */
  private final Int2IntOpenHashMap reposted = new Int2IntOpenHashMap();

  private ParentFeatures(CascadeHistory history, Members members, int user, double time) {
    this.history = history;
    this.members = members;
    this.user = user;
    this.time = time;
    if (user != Ints.MISSING) {
      Cascades cascades = history.cascades;
      int from = history.readFrom(user, history.pastEnd(user, history.placeAt(time)));
      for (int i = from; i < history.readTo(user, from); i++) {
        int event = history.event(i);
        if (cascades.parent(event) != Ints.MISSING) {
          reposted.addTo(
              cascades.user(cascades.start(history.cascadeOf[event]) + cascades.parent(event)), 1);
        }
      }
    }
  }

  /** A row for each member, for a user, possibly unknown, who joins at this time. */
  static float[] rows(CascadeHistory history, Members members, int user, double time) {
    ParentFeatures features = new ParentFeatures(history, members, user, time);
    FeatureWriter row = new FeatureWriter(members.size() * COUNT);
    for (int position = 0; position < members.size(); position++) {
      features.write(position, row);
    }
    return row.values;
  }

  /** The members after the root as candidates; choosing none of them is choosing the root. */
  static ConditionalLogit.Example example(
      CascadeHistory history, Members members, int user, double time, int parent) {
    float[] rows = rows(history, members, user, time);
    int others = members.size() - 1;
    float[] terms = new float[TERMS * others];
    for (int other = 0; other < others; other++) {
      int row = (other + 1) * COUNT;
      int term = 0;
      terms[term++ * others + other] = 1;
      for (int f = 1; f < COUNT; f++) {
        terms[term++ * others + other] = rows[row + f];
      }
      for (int f : OF_ROOT) {
        terms[term++ * others + other] = rows[f];
      }
      for (int[] pair : PRODUCTS) {
        terms[term++ * others + other] = rows[row + pair[0]] * rows[row + pair[1]];
      }
    }
    return new ConditionalLogit.Example(terms, others, parent - 1);
  }

  private void write(int position, FeatureWriter row) {
    int size = members.size();
    int member = members.user(position);
    boolean root = position == 0;
    double joined = members.time(position);
    int burstEnd = Math.min(position + BURST, size);
    int leadIn = Math.max(0, position - BURST);
    UserStatistics habits = history.habits;
    double strays = (of(habits.beyondRoot, user) + 0.5) / (of(habits.parented, user) + 2);
    int roots = of(habits.roots, member);
    int events = member == Ints.MISSING ? 0 : history.appearances.size(member);

    row.putFlag(root);
    row.put(history.span(time - joined));
    row.putLog(size - position);
    row.putLog(1 + position);
    row.put(history.span(joined - members.time(0)));
    row.put(history.span(members.gapBefore(position)));
    row.put(history.span((position + 1 < size ? members.time(position + 1) : time) - joined));
    row.put(
        history.span(
            ((burstEnd < size ? members.time(burstEnd) : time) - joined) / (burstEnd - position)));
    row.put(history.span((joined - members.time(leadIn)) / Math.max(1, position - leadIn)));
    row.put(history.span(time - members.time(0)));
    row.put(history.span(time - members.lastTime()));
    row.putLog(size);
    row.put(
        root ? 0 : FeatureWriter.log((of(habits.children, member) + 0.2) / (events - roots + 1)));
    row.putLog(1 + events);
    row.putLog(1 + of(habits.rootChildren, member));
    row.put(
        root
            ? (of(habits.rootChildren, member) + 3.0) / (of(habits.rootedReposts, member) + 4)
            : 0);
    row.putLog(1 + reposted.get(member));
    row.putFlag(reposted.containsKey(member));
    row.putFlag(history.ties.follows(user, member));
    row.put(root ? FeatureWriter.log(strays) : 0);
  }

  private static int of(int[] counts, int user) {
    return user == Ints.MISSING ? 0 : counts[user];
  }
}
