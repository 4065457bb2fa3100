package org.ripplescope.math;

/**
 * The Adadelta step rule (Zeiler 2012). It keeps two running means for each parameter, and moves
 * them only when that parameter is stepped, so a sparse gradient costs only its own size.
 */
public final class Adadelta {
  private final float decay;
  private final float epsilon;

  /** For each parameter the mean squared gradient, and beside it the mean squared step. */
  private final float[] means;

  /**
   * Starts with no history.
   *
   * @param epsilon the first steps are about its square root
   */
  public Adadelta(int parameters, float decay, float epsilon) {
    this.decay = decay;
    this.epsilon = epsilon;
    means = new float[Math.multiplyExact(2, parameters)];
  }

  /** The change that this gradient calls for in one parameter. */
  public float step(int parameter, float gradient) {
    int at = 2 * parameter;
    float squaredGradient = decay * means[at] + (1 - decay) * gradient * gradient;
    float step =
        -gradient * (float) Math.sqrt((means[at + 1] + epsilon) / (squaredGradient + epsilon));
    means[at] = squaredGradient;
    means[at + 1] = decay * means[at + 1] + (1 - decay) * step * step;
    return step;
  }
}
