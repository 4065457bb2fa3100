package org.ripplescope.spread;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;

/**
 * All that decides a spread, but for chance. Its arrays and sets are never written.
 *
 * @param network its weights are chances, or under the threshold models what a followee counts for;
 *     a tie of weight 0 is as good as absent
 * @param thresholds each user's, under {@link Contagion#THRESHOLD}
 * @param removed users who never take part, not even as seeds. They still count among the followees
 *     of others, so that removing somebody never helps a spread.
 * @param steps the most that a run takes
 */
public record Scenario(
    Contagion model,
    SpreadNetwork network,
    IntToDoubleFunction thresholds,
    double recovery,
    int[] seeds,
    BitSet removed,
    int steps) {
  public static final int MOST_STEPS = 10_000;

  /** SIS need never end. */
  private static final int SIS_STEPS = 100;

  /**
   * Without seeds, at a threshold of a half, and with recovery after one step.
   *
   * @param sources edges from each user to those who can pass it to them
   */
  public static Scenario of(Contagion model, Graph sources) {
    SpreadModel weights =
        model == Contagion.LINEAR_THRESHOLD
            ? SpreadModel.LINEAR_THRESHOLD
            : SpreadModel.INDEPENDENT_CASCADE;
    return new Scenario(
        model,
        new SpreadNetwork(sources, sources, weights),
        _ -> 0.5,
        1,
        new int[0],
        new BitSet(),
        model == Contagion.SIS ? SIS_STEPS : MOST_STEPS);
  }

  public Scenario seeded(int... users) {
    return new Scenario(model, network, thresholds, recovery, users, removed, steps);
  }

  /** With these users removed too. */
  public Scenario without(int... users) {
    BitSet all = Bits.of(users);
    all.or(removed);
    return new Scenario(model, network, thresholds, recovery, seeds, all, steps);
  }

  public Scenario withThresholds(IntToDoubleFunction ofUser) {
    return new Scenario(model, network, ofUser, recovery, seeds, removed, steps);
  }

  public Scenario recovering(double chance) {
    return new Scenario(model, network, thresholds, chance, seeds, removed, steps);
  }

  public Scenario lasting(int most) {
    return new Scenario(model, network, thresholds, recovery, seeds, removed, most);
  }

  public int users() {
    return network.users();
  }

  /** The chance of passing it along a tie at some time before recovering. */
  public static double transmissibility(double infection, double recovery) {
    return infection == 0 ? 0 : infection / (infection + recovery - infection * recovery);
  }

  /**
   * The nearest network on which each tie is simply live or not, without the removed users. That is
   * exact for the two cascade models; an epidemic's ties get their transmissibility, and a fixed
   * threshold becomes a random one.
   */
  public SpreadNetwork asCascade() {
    Graph all = network.sources();
    int[] owners = all.sources();
    int[] kept =
        IntStream.range(0, all.edges())
            .filter(
                e -> all.weight(e) > 0 && !removed.get(owners[e]) && !removed.get(all.target(e)))
            .toArray();
    Graph sources =
        Graph.weighted(
            users(),
            Arrays.stream(kept).map(edge -> owners[edge]).toArray(),
            Arrays.stream(kept).map(all::target).toArray(),
            Arrays.stream(kept)
                .mapToDouble(all::weight)
                .map(weight -> model.epidemic() ? transmissibility(weight, recovery) : weight)
                .toArray());
    return new SpreadNetwork(
        sources,
        sources,
        model.cumulative() ? SpreadModel.LINEAR_THRESHOLD : SpreadModel.INDEPENDENT_CASCADE);
  }
}
