package org.ripplescope.analysis.drivers.views;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.drivers.Backtest;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.math.Bits;
import org.ripplescope.report.Interval;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.SimulatedMean;

/**
 * What to expect of some drivers: the simulated means, with intervals that carry the error which
 * the backtest found in the probabilities. Without a backtest they are the simulation's alone.
 */
record ReachForecast(Campaign campaign, @Nullable Backtest test, int[] drivers, Reach reach) {
  /** The normal quantile of a 95% interval. */
  private static final double Z = 1.96;

  /** Choices that differ by less than this share are as good as each other. */
  private static final double LEAST_DIFFERENCE = 0.01;

  /** What the drivers were chosen for, then the plain counts that differ from it. */
  static List<Goal> measures(Goal goal) {
    Goal exposed = new Goal(goal.channels(), Objective.EXPOSURE, null);
    Goal reposters = new Goal(goal.channels(), Objective.SPREAD, null);
    if (goal.worth() != null) {
      return List.of(goal, reposters, exposed);
    }
    return goal.objective() == Objective.EXPOSURE
        ? List.of(exposed, reposters)
        : List.of(reposters, exposed);
  }

  /** One of the {@link #measures} as simulated. */
  static SimulatedMean mean(Goal measure, Reach reach) {
    Reach.Step total = reach.total();
    if (measure.worth() != null) {
      return total.reach();
    }
    return measure.objective() == Objective.EXPOSURE ? total.exposed() : total.reposters();
  }

  Interval interval(Goal measure) {
    SimulatedMean mean = mean(measure, reach);
    double certain = certain(measure, drivers);
    double open = Math.max(0, mean.value() - certain);
    double lowest = 1;
    double highest = 1;
    if (test != null) {
      double ofAuthors = Z * test.authorError() * norm(shares(new BitSet()));
      for (Interval ratio : List.of(test.ratio(), test.strongest().ratio())) {
        if (!ratio.bounded()) {
          continue;
        }
        double margin = Math.hypot(ratio.high() - ratio.value(), ofAuthors);
        // The value shown is not corrected, so the margin goes round both it and the correction.
        lowest = Math.min(lowest, Math.min(1, ratio.value()) - margin);
        highest = Math.max(highest, Math.max(1, ratio.value()) + margin);
      }
    }
    double noise = Z * mean.error();
    double everybody =
        IntStream.range(0, campaign.users().size()).mapToDouble(measure::worthOf).sum();
    return new Interval(
            mean.value(),
            mean.value() - Math.hypot(noise, open * (1 - lowest)),
            mean.value() + Math.hypot(noise, open * (highest - 1)))
        .within(
            Math.min(certain, mean.value()),
            // Without follows, the users of the data only stand in for those to come.
            campaign.followsKnown() || test == null
                ? Math.max(everybody, mean.value())
                : Double.MAX_VALUE);
  }

  /** What these drivers reach beyond others. An error common to all authors cancels. */
  Interval gainOver(int[] others, Reach theirs, Goal measure) {
    SimulatedMean own = mean(measure, reach);
    SimulatedMean other = mean(measure, theirs);
    double open = Math.max(0, own.value() - certain(measure, drivers));
    double margin = Z * Math.hypot(own.error(), other.error());
    if (test != null) {
      double[] differing = shares(Bits.of(others)).toArray();
      // Those who take the place of our drivers are taken to be as uncertain.
      double ofAuthors = Z * Math.sqrt(2) * test.authorError() * norm(Arrays.stream(differing));
      double luck = test.ratio().value() - test.strongest().ratio().value();
      margin =
          Math.hypot(margin, open * ofAuthors)
              + open * (luck > 0 ? luck : 0) * Arrays.stream(differing).sum();
    }
    return Interval.around(
        own.value() - other.value(), Math.max(margin, LEAST_DIFFERENCE * other.value()));
  }

  /** What needs no repost: the drivers, and for exposure those who are known to follow them. */
  private double certain(Goal measure, int[] users) {
    BitSet reached = Bits.of(users);
    if (measure.objective() == Objective.EXPOSURE && campaign.followsKnown()) {
      Arrays.stream(users)
          .flatMap(campaign.channels().followers()::successors)
          .forEach(reached::set);
    }
    return reached.stream().mapToDouble(measure::worthOf).sum();
  }

  /** The other drivers' shares of the reach; equal where their gains were not simulated apart. */
  private DoubleStream shares(BitSet leftOut) {
    List<Reach.Step> steps = reach.steps();
    double total = reach.total().reach().value();
    boolean apart = steps.size() == drivers.length && total > 0;
    return IntStream.range(0, drivers.length)
        .filter(i -> !leftOut.get(drivers[i]))
        .mapToDouble(i -> apart ? steps.get(i).gain().value() / total : 1.0 / drivers.length);
  }

  /** What independent errors add up to. */
  private static double norm(DoubleStream errors) {
    return Math.sqrt(errors.map(error -> error * error).sum());
  }
}
