package org.ripplescope.analysis.cascades.ranker;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.SparseScores;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Choice;
import org.ripplescope.math.SoftmaxRegression;

/**
 * The users worth a closer look for one next event, by a plain mixture of the affinities,
 * popularity and recent activity. The last alternative stands for everybody else together.
 */
final class NextShortlist implements AutoCloseable {
  static final int LENGTH = 800;
  private static final int RECENT_EVENTS = 200;
  private static final float AFFINITY_WEIGHT = 0.25f;

  /** An example draws one rival from each stretch of the list; each is this share of its start. */
  private static final double STRETCH = 0.5;

  /** A trial needs more rivals, since a rough sum over them would flatter the network. */
  private static final double TRIAL_STRETCH = 0.05;

  private static final double LEAST_MASS = 1e-6;

  /** Sixteen grades to a doubling, down from a value that no mixture reaches. */
  private static final int GRADE_SHIFT = 19;

  private static final int GRADES = 40 * 16;
  private static final int TOP_BITS = Float.floatToRawIntBits(16);

  private final CascadeHistory history;
  private final Affinities affinities;
  private final NextFeatures features;
  private final int slotsBefore;

  /** By slot; 0 for a member. */
  private final float[] mixture;

  private final int[] listed;
  private final double unlistedMass;

  NextShortlist(CascadeHistory history, Affinities affinities, NextFeatures features) {
    this.history = history;
    this.affinities = affinities;
    this.features = features;
    slotsBefore = affinities.slots();
    int[] recent = new int[Math.min(RECENT_EVENTS, features.place())];
    Arrays.setAll(
        recent,
        j -> affinities.slot(history.cascades.user(history.timeline[features.place() - 1 - j])));
    mixture = affinities.mixture(AFFINITY_WEIGHT);
    for (int j = 0; j < recent.length; j++) {
      mixture[recent[j]] += affinities.isMember(recent[j]) ? 0 : 0.1f / (10 + j);
    }
    listed = roughlyLargest(mixture, affinities.slots());
    double mass = affinities.openTotal(mixture) + affinities.massWithoutSlot(AFFINITY_WEIGHT);
    for (int slot : listed) {
      mass -= mixture[slot];
    }
    unlistedMass = Math.max(mass, LEAST_MASS);
  }

  /**
   * The largest positive values, sorted only by the leading bits of their floats, so to within 6%.
   * That takes two sweeps, where a heap would cost more than the features do.
   */
  private static int[] roughlyLargest(float[] values, int count) {
    int[] next = new int[GRADES + 1];
    for (int i = 0; i < count; i++) {
      next[grade(values[i])]++;
    }
    int length = 0;
    int grades = 0;
    for (; grades < GRADES && length < LENGTH; grades++) {
      int inGrade = next[grades];
      next[grades] = length;
      length += inGrade;
    }
    int[] largest = new int[Math.min(length, LENGTH)];
    for (int i = 0; i < count; i++) {
      int grade = grade(values[i]);
      if (grade < grades && next[grade] < largest.length) {
        largest[next[grade]++] = i;
      }
    }
    return largest;
  }

  /** From 0 for the largest values; {@link #GRADES} for zero and what is next to it. */
  private static int grade(float value) {
    return Math.min(GRADES, (TOP_BITS - Float.floatToRawIntBits(value)) >> GRADE_SHIFT);
  }

  /** Fills in each outsider's chance of being next. */
  void score(SoftmaxRegression network, double[] scores) {
    SparseScores sparse = scores(network);
    sparse.fillUsual(scores);
    affinities.addHubs(AFFINITY_WEIGHT, sparse.factor(), scores);
    sparse.fillListed(scores);
  }

  /** The same, but for what hubs add to the users without a slot. */
  SparseScores scores(SoftmaxRegression network) {
    double[] chances = network.chances(choice(listed, _ -> 1, Ints.MISSING));
    double perMass = chances[listed.length] / unlistedMass;
    double[] bySlot = new double[affinities.slots()];
    for (int slot = 0; slot < bySlot.length; slot++) {
      bySlot[slot] = affinities.isMember(slot) ? Double.NaN : perMass * mixture[slot];
    }
    for (int i = 0; i < listed.length; i++) {
      bySlot[listed[i]] = chances[i];
    }
    double[] popularity = history.popularity;
    return new SparseScores(user -> popularity[user], perMass, affinities.users(), bySlot);
  }

  /** What there is to learn from this user's being next. */
  Choice example(int user, UniformRandomProvider random) {
    return sample(user, STRETCH, random);
  }

  private Choice sample(int user, double stretch, UniformRandomProvider random) {
    IntArrayList kept = new IntArrayList();
    DoubleArrayList weights = new DoubleArrayList();
    IntArrayList rivals = new IntArrayList(listed.length);
    for (int slot : listed) {
      (affinities.user(slot) == user ? kept : rivals).add(slot);
    }
    boolean found = !kept.isEmpty();
    if (found) {
      weights.add(1);
    }
    for (int from = 0; from < rivals.size(); ) {
      int length = Math.clamp(Math.round(from * stretch), 1, rivals.size() - from);
      kept.add(rivals.getInt(from + random.nextInt(length)));
      weights.add(length);
      from += length;
    }
    return choice(kept.toIntArray(), weights::getDouble, found ? 0 : kept.size());
  }

  /** This user's being next, kept to try a network on. */
  NextTrial trial(int user, Members members, UniformRandomProvider random) {
    int[] users = Arrays.stream(listed).map(affinities::user).toArray();
    double open =
        1
            - IntStream.range(0, members.size())
                .mapToDouble(i -> history.popularity[members.user(i)])
                .sum();
    int outsiders = history.users - members.size();
    boolean found = Arrays.stream(users).anyMatch(other -> other == user);
    double activity =
        found
            ? history.popularity[user]
            : open - Arrays.stream(users).mapToDouble(u -> history.popularity[u]).sum();
    return new NextTrial(
        sample(user, TRIAL_STRETCH, random),
        activity / open,
        (found ? 1.0 : outsiders - users.length) / outsiders);
  }

  /** Each slot stands for as many users as its weight says. */
  private Choice choice(int[] slots, IntToDoubleFunction weight, int chosen) {
    FeatureWriter row = new FeatureWriter((slots.length + 1) * NextFeatures.COUNT);
    float[] offsets = new float[slots.length + 1];
    for (int i = 0; i < slots.length; i++) {
      features.write(slots[i], mixture[slots[i]], row);
      offsets[i] = (float) Math.log(mixture[slots[i]] * weight.applyAsDouble(i));
    }
    features.writeUnlisted(unlistedMass, row);
    offsets[slots.length] = (float) Math.log(unlistedMass);
    return new Choice(row.values, offsets, chosen);
  }

  @Override
  public void close() {
    affinities.release(slotsBefore);
  }
}
