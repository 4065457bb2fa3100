package org.ripplescope.analysis.cascades.ranker;

import java.util.function.IntToDoubleFunction;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.fast.LinearLis;
import org.ripplescope.data.Ints;

/** What the network knows about a candidate for one next event. */
final class NextFeatures {
  private static final int OF_CASCADE = 9;
  private static final int OF_USER = Affinities.COUNT + 23;

  /** Two more say whether the row is the unlisted users', and give its share of the mixture. */
  static final int COUNT = OF_CASCADE + 2 + OF_USER;

  private final CascadeHistory history;
  private final Affinities affinities;
  private final int sentiment;
  private final IntToDoubleFunction hazard;
  private final double meanHazard;
  private final double now;
  private final int place;
  private final int lately;
  private final float age;
  private final float position;
  private final double dayCos;
  private final double daySin;
  private final float[] scale = new float[Affinities.COUNT];
  private final FeatureWriter cascade = new FeatureWriter(OF_CASCADE);

  /** For an event at this time, or NaN where that is hidden. */
  NextFeatures(
      CascadeHistory history,
      Members members,
      Affinities affinities,
      LinearLis.Pressure pressure,
      int sentiment,
      double time) {
    this.history = history;
    this.affinities = affinities;
    this.sentiment = sentiment;
    boolean given = !Double.isNaN(time);
    double last = members.lastTime();
    now = given ? time : last;
    // What happens elsewhere at the very moment of the event is not yet known.
    place = history.placeAt(Math.max(last, Math.nextDown(now)));
    lately = place - history.times.length / 20;
    hazard = pressure.hazards(time);
    meanHazard = Math.max(hazard.applyAsDouble(Ints.MISSING), Double.MIN_NORMAL);
    age = history.span(now - members.time(0));
    position = FeatureWriter.log(members.size());
    dayCos = Math.cos(UserStatistics.DAILY * (now % 86_400));
    daySin = Math.sin(UserStatistics.DAILY * (now % 86_400));
    for (int s = 0; s < scale.length; s++) {
      scale[s] = history.users * affinities.normaliser(s);
    }
    int latest = members.user(members.size() - 1);
    cascade.putFlag(given);
    cascade.put(given ? history.span(time - last) : 0);
    cascade.put(age);
    cascade.put(position);
    cascade.put(history.span(members.gapBefore(members.size() - 1)));
    cascade.put(history.span(members.recentGap()));
    cascade.put(history.span(now - history.lastTime()));
    cascade.putLog(0.05 + affinities.greatestSimilarity());
    cascade.putLog(1 + (latest == Ints.MISSING ? 0 : history.appearances.size(latest)));
  }

  /** How many of the remembered events are in the past. */
  int place() {
    return place;
  }

  void writeUnlisted(double mixture, FeatureWriter row) {
    begin(true, mixture, row);
    row.skip(OF_USER);
  }

  void write(int slot, double mixture, FeatureWriter row) {
    int user = affinities.user(slot);
    begin(false, mixture, row);
    for (int s = 0; s < scale.length; s++) {
      row.putLog(1 + scale[s] * affinities.sum(s)[slot]);
    }
    row.putLog(0.01 + hazard.applyAsDouble(user) / meanHazard);
    row.putLog(1 + history.ties.degree(user));
    int pastEnd = history.pastEnd(user, place);
    writeHabits(user, row);
    writeActivity(user, pastEnd, row);
    writeResemblance(user, pastEnd, row);
  }

  private void begin(boolean unlisted, double mixture, FeatureWriter row) {
    row.putAll(cascade);
    row.putFlag(unlisted);
    row.putLog(unlisted ? mixture : mixture * history.users);
  }

  /** Whether the present suits the user: do they join early or late, and at this time of day? */
  private void writeHabits(int user, FeatureWriter row) {
    UserStatistics habits = history.habits;
    int events = history.appearances.size(user);
    int reposts = events - habits.roots[user];
    float usualAge = reposts == 0 ? age : habits.age[user] / reposts;
    float usualPosition = reposts == 0 ? position : habits.position[user] / reposts;
    double spread =
        Math.sqrt(
            Math.max(0, habits.ageSquared[user] - reposts * usualAge * usualAge + 4)
                / (reposts + 1));
    row.putLog(history.users * history.popularity[user]);
    row.putLog(1 + habits.roots[user]);
    row.putLog(habits.lift(user, sentiment));
    row.put(age - usualAge);
    row.putLog(1 + Math.abs(age - usualAge) / (spread + 0.1));
    row.put(spread);
    row.put(position - usualPosition);
    row.put(Math.abs(position - usualPosition));
    row.put(events == 0 ? 0 : habits.size[user] / events);
    row.put((habits.dayCos[user] * dayCos + habits.daySin[user] * daySin) / (events + 3));
  }

  /** How active the user has been of late. */
  private void writeActivity(int user, int pastEnd, FeatureWriter row) {
    int past = pastEnd - history.appearances.from(user);
    int last = past < 1 ? -1 : history.appearances.get(pastEnd - 1);
    int third = past < 3 ? -1 : history.appearances.get(pastEnd - 3);
    double events = history.times.length + 1;
    row.putFlag(past == 0);
    row.put(last < 0 ? 0 : history.span(now - history.times[last]));
    row.putLog(last < 0 ? 1 : (place - last) / events);
    row.putLog(third < 0 ? 1 : (place - third) / events);
    row.putLog(1 + pastEnd - history.pastEnd(user, lately));
    row.put((past + 0.5) / (history.appearances.size(user) + 1) - place / events);
  }

  /** Whether the user was in cascades like this one, and just ahead of where this one stands. */
  private void writeResemblance(int user, int pastEnd, FeatureWriter row) {
    float unit = 1 / Math.max(affinities.greatestSimilarity(), 1e-6f);
    int closest = 0;
    float alike = 0;
    float ahead = 0;
    float behind = 0;
    int shared = 0;
    int from = history.readFrom(user, pastEnd);
    int to = history.readTo(user, from);
    for (int i = from; i < to; i++) {
      int event = history.event(i);
      int c = history.cascadeOf[event];
      float similarity = affinities.similarity[c] * unit;
      // No branch: whether a cascade is alike, and where the user stood in it, is a toss-up.
      float weight = similarity * similarity * similarity;
      int lead = event - affinities.frontier[c];
      int bits = Float.floatToRawIntBits(similarity);
      closest = Math.max(closest, bits);
      alike += weight;
      ahead += weight * (-lead >>> 31) / Math.max(1, lead);
      behind += weight * (lead >>> 31);
      shared += -bits >>> 31;
    }
    row.put(Float.intBitsToFloat(closest));
    row.putLog(0.003 + alike);
    row.putLog(0.001 + ahead);
    row.put(behind / (alike + 0.01));
    row.put(shared / (to - from + 1.0));
  }
}
