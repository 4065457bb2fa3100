package org.ripplescope.math;

/** Adam (Kingma and Ba, ICLR 2015) over one array of parameters. Belongs to one thread. */
public final class Adam {
  private static final float MEAN_DECAY = 0.9f;
  private static final float SQUARE_DECAY = 0.99f;
  private static final float EPSILON = 1e-8f;

  private final float[] mean;
  private final float[] square;
  private int steps;

  public Adam(int size) {
    mean = new float[size];
    square = new float[size];
  }

  /** Moves the parameters against the gradient, each by about {@code rate} at most. */
  public void step(float[] parameters, float[] gradient, double rate) {
    steps++;
    float unbiased =
        (float)
            (rate
                * Math.sqrt(1 - Math.pow(SQUARE_DECAY, steps))
                / (1 - Math.pow(MEAN_DECAY, steps)));
    for (int i = 0; i < parameters.length; i++) {
      mean[i] = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * gradient[i];
      square[i] = SQUARE_DECAY * square[i] + (1 - SQUARE_DECAY) * gradient[i] * gradient[i];
      parameters[i] -= unbiased * mean[i] / ((float) Math.sqrt(square[i]) + EPSILON);
    }
  }
}
