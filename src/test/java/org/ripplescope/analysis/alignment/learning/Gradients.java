package org.ripplescope.analysis.alignment.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Vectors;

/** Checks gradients against central differences. */
public final class Gradients {
  private static final float STEP = 0.004f;

  private Gradients() {}

  /** {@code loss} gives the loss and adds its gradient to the parameters. Every cell is checked. */
  public static void check(Parameters parameters, DoubleSupplier loss) {
    assertThat(loss.getAsDouble()).isFinite();
    List<float[]> slopes =
        parameters.all().stream().map(tensor -> tensor.gradient().values().clone()).toList();
    for (int t = 0; t < slopes.size(); t++) {
      DenseMatrix value = parameters.all().get(t).value();
      double error = 0;
      double size = 0;
      for (int row = 0; row < value.rows(); row++) {
        for (int at = value.at(row); at < value.at(row) + value.columns(); at++) {
          float given = value.values()[at];
          value.values()[at] = given + STEP;
          double above = loss.getAsDouble();
          value.values()[at] = given - STEP;
          double difference = (above - loss.getAsDouble()) / (2 * STEP);
          value.values()[at] = given;
          error += Math.pow(difference - slopes.get(t)[at], 2);
          size += difference * difference;
        }
      }
      assertThat(Math.sqrt(error)).as("parameter %d", t).isLessThan(0.01 * Math.sqrt(size) + 0.005);
    }
    assertThat(slopes).anyMatch(slope -> Vectors.dot(slope, 0, slope, 0, slope.length) > 0.1);
  }

  /** The same for a loss that is put on one tape. */
  public static void checkTape(Parameters parameters, ToDoubleFunction<Tape> loss) {
    check(
        parameters,
        () -> {
          Tape tape = new Tape();
          double value = loss.applyAsDouble(tape);
          tape.backward();
          return value;
        });
  }
}
