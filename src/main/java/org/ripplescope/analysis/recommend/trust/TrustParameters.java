package org.ripplescope.analysis.recommend.trust;

import java.util.List;
import org.ripplescope.math.DenseMatrix;

/**
 * What the model learns, or a gradient of the same shape.
 *
 * @param trust S, one value for each tie
 * @param users U
 * @param posts V
 */
record TrustParameters(float[] trust, DenseMatrix users, DenseMatrix posts) {
  List<float[]> arrays() {
    return List.of(trust, users.values(), posts.values());
  }

  TrustParameters zeros() {
    return new TrustParameters(
        new float[trust.length],
        new DenseMatrix(users.rows(), users.columns()),
        new DenseMatrix(posts.rows(), posts.columns()));
  }
}
