package org.ripplescope.study.simulation;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Interval;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Containment;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.spread.Scenario;
import org.ripplescope.spread.ScenarioRunner;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * Suggests seeds and users to remove. On a small network it tries every choice. Choices are made on
 * other draws than those that then measure them.
 */
public record Advisor(Scenario scenario, long seed) {
  private static final int SEARCH_RUNS = 1024;
  private static final int FEW_SEARCH_RUNS = 128;
  private static final double CHEAP = 1e8;
  private static final int RANDOM_DRAWS = 16;

  /** Ways to choose whom to remove. */
  public enum Rule {
    SUGGESTED,
    DEGREE,
    RANDOM,
    NOBODY;

    public Message label() {
      return Message.of("simulation.rule." + Names.of(this));
    }
  }

  /**
   * How many a spread still reaches after removing by a rule, in each of some independent trials.
   */
  public record Removal(Rule rule, double[] reached) {
    public Interval mean() {
      return reached.length == 1 ? Interval.around(reached[0], 0) : Means.of(reached);
    }
  }

  /** The k seeds that reach most, in place of the scenario's own. */
  public SubsetSearch.Found seeds(int k, Progress progress) {
    SubsetSearch search = search(byFollowers(new int[0]), scenario::seeded, 1, progress);
    return search.best(
        k,
        () ->
            fixed()
                ? List.of(search.greedy(k, progress), drivers(k, progress))
                : List.of(drivers(k, progress)),
        progress);
  }

  /** At most k further users to remove, so that the seeds reach fewest. */
  public SubsetSearch.Found removals(int k, Progress progress) {
    int[] candidates = byFollowers(scenario.seeds());
    SubsetSearch search = search(candidates, scenario::without, -1, progress);
    return search.best(
        k,
        () -> {
          List<int[]> proposed = new ArrayList<>();
          if (fixed()) {
            double[] chances = new ScenarioRunner(scenario, seed).runs(1, progress).chances();
            int[] adopters = Arrays.stream(candidates).filter(user -> chances[user] > 0).toArray();
            proposed.add(search(adopters, scenario::without, -1, progress).greedy(k, progress));
          }
          proposed.add(Containment.choose(scenario, k, Streams.derive(seed, 1), progress));
          // Greedy can miss a cut that only pays off whole, as around the seeds.
          BitSet next =
              Bits.of(
                  Arrays.stream(scenario.seeds()).flatMap(scenario.network().relays()::successors));
          int[] ring = Arrays.stream(candidates).filter(next::get).toArray();
          if (ring.length <= k) {
            proposed.add(ring);
          }
          if (scenario.model() != Contagion.INDEPENDENT_CASCADE) {
            proposed.add(Sorted.first(k, candidates));
          }
          return proposed;
        },
        progress);
  }

  /** Removing these users, beside removing k by their followers, k at random, and nobody. */
  public List<Removal> compare(int[] suggested, int k, int runs, Progress progress) {
    int[] candidates = byFollowers(scenario.seeds());
    double[] random = new double[RANDOM_DRAWS];
    for (int draw = 0; draw < random.length; draw++) {
      int[] shuffled =
          IntArrays.shuffle(candidates.clone(), new Random(Streams.derive(seed, 2, draw)));
      random[draw] =
          new ScenarioRunner(
                  scenario.without(Sorted.first(k, shuffled)), Streams.derive(seed, 3, draw))
              .meanSize(Math.ceilDiv(runs, RANDOM_DRAWS), progress);
    }
    return List.of(
        new Removal(Rule.SUGGESTED, sizes(suggested, runs, progress)),
        new Removal(Rule.DEGREE, sizes(Sorted.first(k, candidates), runs, progress)),
        new Removal(Rule.RANDOM, random),
        new Removal(Rule.NOBODY, sizes(new int[0], runs, progress)));
  }

  /** A search among changes to the scenario, for the largest reach, or the smallest at sign −1. */
  public SubsetSearch search(
      int[] candidates, Function<int[], Scenario> change, int sign, Progress progress) {
    ScenarioRunner own = new ScenarioRunner(scenario, seed);
    int runs = own.cost(SEARCH_RUNS) < CHEAP ? SEARCH_RUNS : FEW_SEARCH_RUNS;
    return new SubsetSearch(
        candidates,
        chosen ->
            sign
                * new ScenarioRunner(change.apply(chosen), Streams.derive(seed, 0))
                    .meanSize(runs, progress),
        own.cost(runs));
  }

  private double[] sizes(int[] removed, int runs, Progress progress) {
    Outcomes outcomes =
        new ScenarioRunner(scenario.without(removed), seed).runs(runs, progress.quiet());
    return Arrays.stream(outcomes.sizes()).asDoubleStream().toArray();
  }

  private boolean fixed() {
    return scenario.model() == Contagion.THRESHOLD;
  }

  private int[] drivers(int k, Progress progress) {
    int most = Math.min(k, scenario.users() - scenario.removed().cardinality());
    return new ReverseSampling(new Goal(scenario.asCascade(), Objective.SPREAD, null), progress)
        .choose(new Quota(most, new int[0], scenario.removed()), Options.DEFAULTS, seed, progress)
        .drivers();
  }

  /** Those who are neither removed nor listed, from the most followed down. */
  private int[] byFollowers(int[] except) {
    BitSet open = Bits.except(scenario.users(), except);
    open.andNot(scenario.removed());
    return Sorted.descending(open.stream(), scenario.network().relays()::degree);
  }
}
