package org.ripplescope.analysis.cascades.ranker;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Choice;

/** What the network knows about each member as the possible parent of one repost. */
final class ParentFeatures {
  static final int COUNT = 20;

  /** The burst after a member is the pace of this many events. */
  private static final int BURST = 3;

  private final History history;
  private final Members members;
  private final int user;
  private final double time;

  /** How often the user has reposted each other user. */
  private final Int2IntOpenHashMap reposted = new Int2IntOpenHashMap();

  private ParentFeatures(History history, Members members, int user, double time) {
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

  /** The members as alternatives for a user, possibly unknown, who joins at this time. */
  static Choice choice(History history, Members members, int user, double time, int parent) {
    ParentFeatures features = new ParentFeatures(history, members, user, time);
    Row row = new Row(members.size() * COUNT);
    for (int position = 0; position < members.size(); position++) {
      features.write(position, row);
    }
    return new Choice(row.values, new float[members.size()], parent);
  }

  private void write(int position, Row row) {
    int size = members.size();
    int member = members.user(position);
    boolean root = position == 0;
    double joined = members.time(position);
    int burstEnd = Math.min(position + BURST, size);
    int leadIn = Math.max(0, position - BURST);
    Habits habits = history.habits;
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
    row.put(root ? 0 : Row.log((of(habits.children, member) + 0.2) / (events - roots + 1)));
    row.putLog(1 + events);
    row.putLog(1 + of(habits.rootChildren, member));
    row.put(
        root
            ? (of(habits.rootChildren, member) + 3.0) / (of(habits.rootedReposts, member) + 4)
            : 0);
    row.putLog(1 + reposted.get(member));
    row.putFlag(reposted.containsKey(member));
    row.putFlag(history.ties.follows(user, member));
    row.put(root ? Row.log(strays) : 0);
  }

  private static int of(int[] counts, int user) {
    return user == Ints.MISSING ? 0 : counts[user];
  }
}
