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
            weight * Vectors.dot(choice.features(), row * features, parameters, 0, features);
      }
      return;
    }
    if (units.length < rows * width) {
      units = new float[rows * width];
    }
    for (int row = 0; row < rows; row++) {
      System.arraycopy(parameters, biases, units, row * width, width);
    }
    Products.Shape shape = new Products.Shape(rows, features, width, features, 1, width);
    Products.add(shape, choice.features(), parameters, units);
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
            (float) slopes[row], choice.features(), row * features, gradient, 0, features);
      }
      return;
    }
    for (int row = 0; row < choice.size(); row++) {
      propagate(row * width, (float) slopes[row], gradient);
    }
    Products.Shape turned = new Products.Shape(features, choice.size(), width, 1, features, width);
    Products.add(turned, choice.features(), units, gradient);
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
}
