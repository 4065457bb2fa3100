package org.ripplescope.analysis.cascades.lis;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * One term of the likelihood: a cascade, or a stretch of a long one. Times are in the model's unit.
 * It is filled anew for each step.
 *
 * <p>The sources are members. Those from {@link #firstOwn} on are the stretch itself, in order of
 * joining; those before only lend it their hazard, and may stand for several members each.
 */
final class Episode {
  final IntArrayList sources = new IntArrayList();
  final FloatArrayList times = new FloatArrayList();
  final FloatArrayList sourceWeights = new FloatArrayList();

  /** For each source, the place of its parent among the sources, where that is known and used. */
  final IntArrayList parents = new IntArrayList();

  final IntArrayList absent = new IntArrayList();
  final FloatArrayList absentWeights = new FloatArrayList();
  int firstOwn;
  float end;

  void clear() {
    sources.clear();
    times.clear();
    sourceWeights.clear();
    parents.clear();
    absent.clear();
    absentWeights.clear();
  }

  void addSource(int user, double time, float weight, int parent) {
    parents.add(parent);
    sources.add(user);
    times.add((float) time);
    sourceWeights.add(weight);
  }

  void addAbsent(int user, float weight) {
    absent.add(user);
    absentWeights.add(weight);
  }

  /** The first source whose joining this episode explains; nothing explains the root. */
  int firstTarget() {
    return Math.max(1, firstOwn);
  }
}
