package org.ripplescope.math;

import jdk.incubator.vector.FloatVector;

/**
 * The arithmetic of one network of {@link SoftmaxRegression}, with its working space. Unit 0 is the
 * linear term and the others are rectified. The parameters are a row of {@code width} for each
 * feature, then one of biases and one of output weights. Belongs to one thread.
 */
final class ScoringLayer {
  /**
   * A linear model has width 1, and others a multiple of this, so pairs of vectors cover a row on
   * any processor.
   */
  static final int WIDTH_STEP = 32;

  private static final int LANES = Vectors.FLOATS.length();

  private final float[] parameters;
  private final int features;
  private final int width;
  private final int biases;
  private final int outputs;
  private final float[] floor;
  private float[] units = new float[0];

  ScoringLayer(float[] parameters, int features) {
    this.parameters = parameters;
    this.features = features;
    width = parameters.length / (features + 2);
    biases = features * width;
    outputs = biases + width;
    floor = new float[width];
    floor[0] = Float.NEGATIVE_INFINITY;
  }

  /** Adds {@code weight} times the network's score of each alternative. */
  void addScores(Choice choice, double weight, double[] scores) {
    int rows = choice.size();
    if (width == 1) {
      for (int row = 0; row < rows; row++) {
        scores[row] +=
            weight * Vectors.dot(choice.features, row * features, parameters, 0, features);
      }
      return;
    }
    if (units.length < rows * width) {
      units = new float[rows * width];
    }
    for (int row = 0; row < rows; row++) {
      System.arraycopy(parameters, biases, units, row * width, width);
    }
    addProduct(choice.features, features, 1, rows, features, parameters, units);
    for (int row = 0; row < rows; row++) {
      scores[row] += weight * rectify(row * width);
    }
  }

  private float rectify(int at) {
    for (int j = 0; j < width; j += LANES) {
      FloatVector input = Vectors.load(units, at + j);
      input.blend(0, input.lt(Vectors.load(floor, j))).intoArray(units, at + j);
    }
    return Vectors.dot(units, at, parameters, outputs, width);
  }

  /** Adds the gradient of Σ slope × score for the choice that was scored last. */
  void addGradient(Choice choice, double[] slopes, float[] gradient) {
    if (width == 1) {
      for (int row = 0; row < choice.size(); row++) {
        Vectors.addScaled(
            (float) slopes[row], choice.features, row * features, gradient, 0, features);
      }
      return;
    }
    for (int row = 0; row < choice.size(); row++) {
      propagate(row * width, (float) slopes[row], gradient);
    }
    addProduct(choice.features, 1, features, features, choice.size(), units, gradient);
  }

  /** Turns one row of units into the slopes of their inputs. */
  private void propagate(int at, float slope, float[] gradient) {
    for (int j = 0; j < width; j += LANES) {
      FloatVector unit = Vectors.load(units, at + j);
      unit.mul(slope).add(Vectors.load(gradient, outputs + j)).intoArray(gradient, outputs + j);
      FloatVector input =
          Vectors.load(parameters, outputs + j)
              .mul(slope)
              .blend(0, unit.eq(Vectors.load(floor, j)));
      input.intoArray(units, at + j);
      input.add(Vectors.load(gradient, biases + j)).intoArray(gradient, biases + j);
    }
  }

  /** {@code c[i] += Σ_k a[i × iStep + k × kStep] × b[k]}, where b and c have rows of the width. */
  private void addProduct(
      float[] a, int iStep, int kStep, int rows, int terms, float[] b, float[] c) {
    int i = 0;
    for (; i + 4 <= rows; i += 4) {
      for (int j = 0; j < width; j += 2 * LANES) {
        addFourRows(a, i * iStep, iStep, kStep, terms, b, j, c, i * width + j);
      }
    }
    for (; i < rows; i++) {
      for (int k = 0; k < terms; k++) {
        Vectors.addScaled(a[i * iStep + k * kStep], b, k * width, c, i * width, width);
      }
    }
  }

  /** Eight sums at once share their loads and hide the latency of the additions. */
  private void addFourRows(
      float[] a, int aFrom, int iStep, int kStep, int terms, float[] b, int j, float[] c, int at) {
    FloatVector left0 = Vectors.load(c, at);
    FloatVector right0 = Vectors.load(c, at + LANES);
    FloatVector left1 = Vectors.load(c, at + width);
    FloatVector right1 = Vectors.load(c, at + width + LANES);
    FloatVector left2 = Vectors.load(c, at + 2 * width);
    FloatVector right2 = Vectors.load(c, at + 2 * width + LANES);
    FloatVector left3 = Vectors.load(c, at + 3 * width);
    FloatVector right3 = Vectors.load(c, at + 3 * width + LANES);
    for (int k = 0; k < terms; k++) {
      FloatVector left = Vectors.load(b, k * width + j);
      FloatVector right = Vectors.load(b, k * width + j + LANES);
      int from = aFrom + k * kStep;
      FloatVector a0 = FloatVector.broadcast(Vectors.FLOATS, a[from]);
      left0 = left0.add(left.mul(a0));
      right0 = right0.add(right.mul(a0));
      FloatVector a1 = FloatVector.broadcast(Vectors.FLOATS, a[from + iStep]);
      left1 = left1.add(left.mul(a1));
      right1 = right1.add(right.mul(a1));
      FloatVector a2 = FloatVector.broadcast(Vectors.FLOATS, a[from + 2 * iStep]);
      left2 = left2.add(left.mul(a2));
      right2 = right2.add(right.mul(a2));
      FloatVector a3 = FloatVector.broadcast(Vectors.FLOATS, a[from + 3 * iStep]);
      left3 = left3.add(left.mul(a3));
      right3 = right3.add(right.mul(a3));
    }
    left0.intoArray(c, at);
    right0.intoArray(c, at + LANES);
    left1.intoArray(c, at + width);
    right1.intoArray(c, at + width + LANES);
    left2.intoArray(c, at + 2 * width);
    right2.intoArray(c, at + 2 * width + LANES);
    left3.intoArray(c, at + 3 * width);
    right3.intoArray(c, at + 3 * width + LANES);
  }
}
