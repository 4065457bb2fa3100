package org.ripplescope.analysis.drivers;

import org.ripplescope.analysis.Domain;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;

/** Reads a further column, which a dataset keeps as text, as numbers. */
public final class NumberColumn {
  private static final Domain.Real NUMBERS = new Domain.Real(0, Double.MAX_VALUE);

  private NumberColumn() {}

  /** An empty cell is missing; any other must be a number of 0 or more. */
  public static Doubles of(Texts cells, String name) {
    return Doubles.generate(
        cells.size(),
        row ->
            cells.get(row).isBlank()
                ? Doubles.MISSING
                : NUMBERS
                    .parse(cells.get(row).strip())
                    .orElseThrow(
                        () -> InputException.of("drivers.not-number", name, cells.get(row))));
  }
}
