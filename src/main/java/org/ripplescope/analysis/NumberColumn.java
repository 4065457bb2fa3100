package org.ripplescope.analysis;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Texts;
import org.ripplescope.option.Domain;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Reads a further column, which a dataset keeps as text, as numbers of 0 or more. */
public final class NumberColumn {
  private static final Domain.Real NUMBERS = new Domain.Real(0, Double.MAX_VALUE);

  private NumberColumn() {}

  /** An empty cell is missing; {@code complaint} gives the message for a row with anything else. */
  public static Doubles of(Texts cells, IntFunction<Message> complaint) {
    return Doubles.generate(
        cells.size(),
        row ->
            cells.get(row).isBlank()
                ? Doubles.MISSING
                : NUMBERS
                    .parse(cells.get(row).strip())
                    .orElseThrow(() -> new InputException(complaint.apply(row))));
  }

  /** The column of this name, if there is one. */
  public static Optional<Doubles> find(Extras extras, String name) {
    return extras
        .find(name)
        .map(cells -> of(cells, row -> Message.of("drivers.not-number", name, cells.get(row))));
  }

  /**
   * From 0 to 1: an empty cell is 0, and a column that passes 1 is divided by its largest value.
   * Empty where no value is above 0.
   */
  public static Optional<double[]> shares(Doubles column) {
    double[] values = column.stream().map(v -> Double.isNaN(v) ? 0 : v).toArray();
    double most = Arrays.stream(values).max().orElse(0);
    return most == 0
        ? Optional.empty()
        : Optional.of(Arrays.stream(values).map(value -> value / Math.max(1, most)).toArray());
  }
}
