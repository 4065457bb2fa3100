package org.ripplescope.math;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.ripplescope.math.Vectors.FLOATS;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.ripplescope.task.Progress;

/**
 * A fixed number of steps towards (MᵀM + λI)⁻¹r, preconditioned by the diagonal. Each vector lane
 * has a system of its own, so its answer does not depend on the others.
 */
record ConjugateGradients(SparseMatrix matrix, float[] inverseDiagonal, float penalty, int steps) {
  private static final int WIDTH = DenseMatrix.BLOCK;

  /** The columns of {@code residual} are the right-hand sides, and then what is left of them. */
  DenseMatrix solve(DenseMatrix residual, Progress progress) {
    DenseMatrix answer = new DenseMatrix(residual.rows(), WIDTH);
    DenseMatrix direction = new DenseMatrix(residual.rows(), WIDTH);
    DenseMatrix image = new DenseMatrix(residual.rows(), WIDTH);
    float[] r = residual.values();
    float[] p = direction.values();
    float[] q = image.values();
    float[] x = answer.values();
    float[] before = new float[WIDTH];
    for (int step = 0; step < steps; step++) {
      progress.checkCancelled();
      precondition(r, q);
      float[] norms = dots(r, q);
      combine(q, ratios(norms, before, 1), p, p);
      Arrays.fill(q, 0);
      matrix.addGramProduct(direction, image);
      Vectors.addScaled(penalty, p, 0, q, 0, q.length);
      float[] curvature = dots(p, q);
      combine(x, ratios(norms, curvature, 1), p, x);
      combine(r, ratios(norms, curvature, -1), q, r);
      before = norms;
    }
    return answer;
  }

  private void precondition(float[] residual, float[] scaled) {
    for (int i = 0; i < residual.length; i += FLOATS.length()) {
      fromArray(FLOATS, residual, i).mul(inverseDiagonal[i / WIDTH]).intoArray(scaled, i);
    }
  }

  /** Zero in a lane that has converged or is empty. */
  private static float[] ratios(float[] above, float[] below, int sign) {
    float[] ratios = new float[WIDTH];
    for (int lane = 0; lane < WIDTH; lane++) {
      ratios[lane] = below[lane] < Float.MIN_NORMAL ? 0 : sign * above[lane] / below[lane];
    }
    return ratios;
  }

  private static float[] dots(float[] a, float[] b) {
    float[] sums = new float[WIDTH];
    for (int i = 0; i < a.length; i += FLOATS.length()) {
      FloatVector product = fromArray(FLOATS, a, i).mul(fromArray(FLOATS, b, i));
      product.add(fromArray(FLOATS, sums, i & (WIDTH - 1))).intoArray(sums, i & (WIDTH - 1));
    }
    return sums;
  }

  /** {@code result = a + factors * b}, with a factor for each lane. */
  private static void combine(float[] a, float[] factors, float[] b, float[] result) {
    for (int i = 0; i < a.length; i += FLOATS.length()) {
      fromArray(FLOATS, b, i)
          .mul(fromArray(FLOATS, factors, i & (WIDTH - 1)))
          .add(fromArray(FLOATS, a, i))
          .intoArray(result, i);
    }
  }
}
