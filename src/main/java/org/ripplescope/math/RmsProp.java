package org.ripplescope.math;

/** RMSProp (Tieleman and Hinton, 2012) over one array of parameters. Belongs to one thread. */
public final class RmsProp {
  private static final float DECAY = 0.9f;
  private static final float EPSILON = 1e-8f;

  private final float[] square;

  public RmsProp(int size) {
    square = new float[size];
  }

  /** Moves the parameters against the gradient, divided by its recent root mean square. */
  public void step(float[] parameters, float[] gradient, double rate) {
    float size = (float) rate;
    for (int i = 0; i < parameters.length; i++) {
      // The epsilon also keeps an idle parameter's square from decaying into slow subnormals.
      square[i] = DECAY * square[i] + (1 - DECAY) * gradient[i] * gradient[i] + EPSILON * EPSILON;
      parameters[i] -= size * gradient[i] / (float) Math.sqrt(square[i]);
    }
  }
}
