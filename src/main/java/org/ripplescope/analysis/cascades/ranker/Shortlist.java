package org.ripplescope.analysis.cascades.ranker;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Choice;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Vectors;

/**
 * The users worth a closer look for one next event, by a plain mixture of the affinities,
 * popularity and recent activity. The last alternative stands for everybody else together.
 */
final class Shortlist implements AutoCloseable {
  private static final int LENGTH = 300;
  private static final int RECENT_EVENTS = 200;
  private static final float AFFINITY_WEIGHT = 0.25f;

  /** An example keeps the best few of the list and a weighted sample of the others. */
  private static final int BEST_KEPT = 10;

  private static final int OTHERS_KEPT = 20;

  private final Memory memory;
  private final Affinities affinities;
  private final NextFeatures features;
  private final int slotsBefore;

  /** By slot; NaN for a member. */
  private final double[] mixture;

  private final int[] listed;
  private final double unlistedMass;

  Shortlist(Memory memory, Affinities affinities, NextFeatures features) {
    this.memory = memory;
    this.affinities = affinities;
    this.features = features;
    slotsBefore = affinities.slots();
    int[] recent = new int[Math.min(RECENT_EVENTS, features.place())];
    Arrays.setAll(
        recent,
        j -> affinities.slot(memory.cascades.user(memory.timeline[features.place() - 1 - j])));
    float[] pointed = new float[affinities.slots()];
    for (int s = 0; s < Affinities.COUNT; s++) {
      float weight = AFFINITY_WEIGHT * affinities.normaliser(s);
      if (weight > 0) {
        Vectors.addScaled(weight, affinities.sum(s), 0, pointed, 0, pointed.length);
      }
    }
    for (int j = 0; j < recent.length; j++) {
      pointed[recent[j]] += 0.1f / (10 + j);
    }
    mixture = new double[pointed.length];
    double mass = 1;
    for (int slot = 0; slot < mixture.length; slot++) {
      double popularity = memory.popularity[affinities.user(slot)];
      boolean member = affinities.isMember(slot);
      mixture[slot] = member ? Double.NaN : pointed[slot] + popularity;
      mass += member ? -popularity : pointed[slot];
    }
    listed = Sorted.top(mixture, mixture.length, LENGTH);
    for (int slot : listed) {
      mass -= mixture[slot];
    }
    unlistedMass = Math.max(mass, 1e-9);
  }

  /** Fills in each outsider's chance of being next. */
  void score(SoftmaxRegression network, double[] scores) {
    double[] chances = network.chances(choice(listed, 0, 0, Ints.MISSING));
    double perMass = chances[listed.length] / unlistedMass;
    for (int user = 0; user < memory.users; user++) {
      scores[user] = perMass * memory.popularity[user];
    }
    for (int slot = 0; slot < mixture.length; slot++) {
      scores[affinities.user(slot)] = affinities.isMember(slot) ? 0 : perMass * mixture[slot];
    }
    for (int i = 0; i < listed.length; i++) {
      scores[affinities.user(listed[i])] = chances[i];
    }
  }

  /** What there is to learn from this user's being next. */
  Choice example(int user, UniformRandomProvider random) {
    IntArrayList kept = new IntArrayList();
    IntArrayList others = new IntArrayList(listed.length);
    int chosen = Ints.MISSING;
    for (int i = 0; i < listed.length; i++) {
      boolean next = affinities.user(listed[i]) == user;
      chosen = next ? kept.size() : chosen;
      (next || i < BEST_KEPT ? kept : others).add(listed[i]);
    }
    // One from each of equal stretches of the list, which varies less than a free sample.
    int sampled = Math.min(others.size(), BEST_KEPT + OTHERS_KEPT + 1 - kept.size());
    double stride = (double) others.size() / sampled;
    for (int i = 0; i < sampled; i++) {
      kept.add(
          others.getInt(Math.min(others.size() - 1, (int) ((i + random.nextDouble()) * stride))));
    }
    return choice(
        kept.toIntArray(), sampled, stride, chosen == Ints.MISSING ? kept.size() : chosen);
  }

  /** Each of the last {@code sampled} slots stands for {@code weight} users. */
  private Choice choice(int[] slots, int sampled, double weight, int chosen) {
    Row row = new Row((slots.length + 1) * NextFeatures.COUNT);
    float[] offsets = new float[slots.length + 1];
    for (int i = 0; i < slots.length; i++) {
      features.write(slots[i], mixture[slots[i]], row);
      offsets[i] =
          Row.log(mixture[slots[i]]) + (i < slots.length - sampled ? 0 : (float) Math.log(weight));
    }
    features.writeUnlisted(unlistedMass, row);
    offsets[slots.length] = Row.log(unlistedMass);
    return new Choice(row.values, offsets, chosen);
  }

  @Override
  public void close() {
    affinities.release(slotsBefore);
  }
}
