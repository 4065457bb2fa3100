package org.ripplescope.analysis.drivers.paper;

import org.ripplescope.spread.Goal;

/** The paper's joint activation J: for each user, the largest that any added driver gives. */
public final class JointActivation {
  /** How the share that two activations have in common is measured. */
  public enum Overlap {
    /** Over the smaller of the two. */
    SIMPSON,
    /** Over their union. */
    JACCARD;

    /** From 0 to 1, given the reach of each and what they have in common. */
    public double of(double one, double other, double common) {
      double whole = this == SIMPSON ? Math.min(one, other) : one + other - common;
      return whole > 0 ? Math.min(1, common / whole) : 1;
    }
  }

  private final Goal goal;
  private final float[] activation;
  private double reach;

  public JointActivation(Goal goal) {
    this.goal = goal;
    activation = new float[goal.channels().users()];
  }

  /** Σ min(a, b), each user by their worth. With itself, an activation gives its own reach. */
  public static double common(Goal goal, float[] one, float[] other) {
    double sum = 0;
    for (int user = 0; user < one.length; user++) {
      sum += goal.worthOf(user) * Math.min(one[user], other[user]);
    }
    return sum;
  }

  public static double reach(Goal goal, float[] activation) {
    return common(goal, activation, activation);
  }

  public void add(float[] other) {
    for (int user = 0; user < activation.length; user++) {
      activation[user] = Math.max(activation[user], other[user]);
    }
    reach = reach(goal, activation);
  }

  /** ΣJ, the paper's estimate of the reach of the added drivers. */
  public double reach() {
    return reach;
  }

  public double activation(int user) {
    return activation[user];
  }

  double common(float[] other) {
    return common(goal, activation, other);
  }
}
