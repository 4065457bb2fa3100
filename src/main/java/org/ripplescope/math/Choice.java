package org.ripplescope.math;

/**
 * Alternatives of which one is chosen, as {@link SoftmaxRegression} scores and learns them. Both
 * standardise the features in place, so a choice serves once.
 *
 * @param features alternative after alternative
 * @param offsets added to each score, such as the log of a prior or of a sampling weight
 * @param chosen the alternative that was taken; only learning reads it
 */
public record Choice(float[] features, float[] offsets, int chosen) {

  int size() {
    return offsets.length;
  }
}
