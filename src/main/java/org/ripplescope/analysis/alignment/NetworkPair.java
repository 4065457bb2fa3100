package org.ripplescope.analysis.alignment;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Graph;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * The two networks on one timeline. Where a table covers both, the accounts of B follow those of A.
 *
 * @param start the earliest time; NaN unless both networks have times on the same kind of clock
 */
public record NetworkPair(Accounts a, Accounts b, double start, double end) {

  /** A relative clock has no days, so its whole span counts as this many. */
  private static final double RELATIVE_DAYS = 450;

  public static NetworkPair of(Inputs inputs) {
    return of(inputs, Progress.NONE);
  }

  public static NetworkPair of(Inputs inputs, Progress progress) {
    List<Accounts> sides =
        Parallel.map(2, side -> new Accounts(inputs.datasets().get(side), progress));
    Accounts a = sides.getFirst();
    Accounts b = sides.getLast();
    progress.checkCancelled();
    Doubles first = a.acts().time();
    Doubles second = b.acts().time();
    DoubleSummaryStatistics span =
        DoubleStream.concat(first.stream(), second.stream())
            .filter(Double::isFinite)
            .summaryStatistics();
    boolean timed =
        first.anyPresent()
            && second.anyPresent()
            && a.dataset().clock().dated() == b.dataset().clock().dated()
            && span.getMax() > span.getMin();
    return new NetworkPair(a, b, timed ? span.getMin() : Double.NaN, span.getMax());
  }

  public boolean timed() {
    return !Double.isNaN(start);
  }

  /** The days from the start to a time; NaN if either is unknown. */
  public double day(double time) {
    boolean unix = a.dataset().clock().dated();
    return (time - start) / (unix ? Clock.DAY : (end - start) / RELATIVE_DAYS);
  }

  public List<Accounts> sides() {
    return List.of(a, b);
  }

  /** The accounts of both networks. */
  public int size() {
    return a.size() + b.size();
  }

  /** The accounts of one side among those of both. */
  public int[] rows(Accounts side) {
    return IntStream.range(offset(side), offset(side) + side.size()).toArray();
  }

  /** The acts of both networks. */
  public ActivityLog acts() {
    return a.acts().plus(b.acts(), a.size());
  }

  /** The ties of both networks in one graph, from the acts whose time passes a test. */
  public Graph ties(DoublePredicate holds) {
    ActivityLog acts = acts();
    return acts.ties(size(), act -> holds.test(acts.time().get(act)));
  }

  /** Where the accounts of one side start among those of both. */
  public int offset(Accounts side) {
    return side == a ? 0 : a.size();
  }
}
