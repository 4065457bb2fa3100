package org.ripplescope.analysis.cascades;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/**
 * The constant forecast of a cascade's final size that has the least mean absolute percentage error
 * on past cascades: their median, each weighted by one over its size.
 */
public final class TypicalSize {
  private final Ints sizes;

  /** By members. Each takes a pass over the past cascades, and many cascades ask for the same. */
  private final Map<Integer, Double> forecasts = new ConcurrentHashMap<>();

  /** From the sizes of the past cascades, ascending. */
  public TypicalSize(Ints sizes) {
    this.sizes = sizes;
  }

  public static TypicalSize of(Cascades cascades) {
    return new TypicalSize(
        Ints.of(IntStream.range(0, cascades.count()).map(cascades::size).sorted().toArray()));
  }

  public Ints sizes() {
    return sizes;
  }

  /** The forecast for a cascade that has {@code members} users and goes on. */
  public double after(int members) {
    return forecasts.computeIfAbsent(members, this::median);
  }

  private double median(int members) {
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
