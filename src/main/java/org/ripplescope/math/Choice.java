package org.ripplescope.math;

/** Alternatives of which one is chosen, as {@link SoftmaxRegression} scores and learns them. */
public final class Choice {
  final float[] features;
  final float[] offsets;
  final int chosen;

  /**
   * Takes the arrays over: scoring and learning standardise the features in place, so a choice
   * serves once.
   *
   * @param features alternative after alternative
   * @param offsets added to each score, such as the log of a prior or of a sampling weight
   * @param chosen the alternative that was taken; only learning reads it
   */
  public Choice(float[] features, float[] offsets, int chosen) {
    this.features = features;
    this.offsets = offsets;
    this.chosen = chosen;
  }

  int size() {
    return offsets.length;
  }
}
