package org.ripplescope.analysis.alignment.learning;

import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Parallel;

/**
 * Equal periods that are the same in both networks and end with the last act. What has no time is
 * in every snapshot; networks without times have just one.
 */
public final class Snapshots {
  public static final Option<Integer> COUNT = Option.whole("embedding.option.snapshots", 5, 1, 60);
  public static final Option<Optional<Double>> DAYS =
      Option.auto("embedding.option.snapshot-days", new Domain.Real(0.001, 100_000));

  private final NetworkPair networks;
  private final int count;
  private final double days;

  public Snapshots(NetworkPair networks, Options options) {
    this(networks, networks.timed() ? options.get(COUNT) : 1, options.get(DAYS));
  }

  private Snapshots(NetworkPair networks, int count, Optional<Double> days) {
    this.networks = networks;
    this.count = count;
    this.days = days.orElse(Math.nextUp(networks.day(networks.end()) / count) * (1 + 1e-12));
  }

  /** How many there will be. */
  public static int count(Sizes sizes, Options options) {
    return sizes.timed() ? options.get(COUNT) : 1;
  }

  /** The same stretch of time as one snapshot. */
  public Snapshots merged() {
    return new Snapshots(networks, 1, Optional.of(days * count));
  }

  /** Something made for each snapshot, oldest first, from a test of whether it holds a time. */
  public <T> List<T> map(Function<DoublePredicate, T> make) {
    double last = networks.day(networks.end());
    return Parallel.map(
        count,
        snapshot ->
            make.apply(
                time -> {
                  double age = (last - networks.day(time)) / days;
                  return Double.isNaN(age) || (long) age == count - 1 - snapshot;
                }));
  }
}
