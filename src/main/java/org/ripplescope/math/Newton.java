package org.ripplescope.math;

import java.util.function.Function;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;

/** Minimises a convex loss by Newton steps, each halved until the loss falls. */
public final class Newton {
  private static final int MOST_STEPS = 40;
  private static final int MOST_HALVINGS = 20;

  private Newton() {}

  /** A loss with its derivatives at one place. */
  public record Quadratic(double loss, double[] gradient, double[][] curvature) {}

  /**
   * Once the loss would fall by no more than the tolerance, the last step is taken unchecked. It
   * also ends where no step lowers the loss.
   */
  public static double[] minimise(
      Function<double[], Quadratic> loss, double[] start, double tolerance) {
    double[] at = start;
    Quadratic here = loss.apply(at);
    for (int step = 0; step < MOST_STEPS; step++) {
      double[] direction =
          new LUDecomposition(new Array2DRowRealMatrix(here.curvature, false))
              .getSolver()
              .solve(new ArrayRealVector(here.gradient, false))
              .toArray();
      if (Vectors.dot(direction, 0, here.gradient, 0, at.length) / 2 <= tolerance) {
        return moved(at, direction, 0);
      }
      double[] from = at;
      double before = here.loss;
      for (int halvings = 0; !(here.loss < before); halvings++) {
        if (halvings == MOST_HALVINGS) {
          return from;
        }
        at = moved(from, direction, halvings);
        here = loss.apply(at);
      }
    }
    return at;
  }

  private static double[] moved(double[] from, double[] direction, int halvings) {
    double[] moved = from.clone();
    Vectors.addScaled(-Math.scalb(1.0, -halvings), direction, 0, moved, 0, moved.length);
    return moved;
  }
}
