package org.ripplescope.analysis.cascades;

import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/**
 * The constant forecast of a cascade's final size that has the least mean absolute percentage error
 * on past cascades: their median, each weighted by one over its size.
 *
 * @param sizes of the past cascades, ascending
 */
public record TypicalSize(Ints sizes) {
  public static TypicalSize of(Cascades cascades) {
    return new TypicalSize(
        Ints.of(IntStream.range(0, cascades.count()).map(cascades::size).sorted().toArray()));
  }

  /** The forecast for a cascade that has {@code members} users and goes on. */
  public double after(int members) {
    int[] larger = sizes.stream().filter(size -> size > members).toArray();
    double half = IntStream.of(larger).mapToDouble(size -> 0.5 / size).sum();
    for (int size : larger) {
      half -= 1.0 / size;
      if (half <= 0) {
        return size;
      }
    }
    return members + 1;
  }
}
