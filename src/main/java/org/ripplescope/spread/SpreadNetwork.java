package org.ripplescope.spread;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.graph.Graph;

/**
 * The ways that a post can travel. Content flows against the edges of {@link #followees} and {@link
 * #sources}, and along those of their transposes, which are made when first needed.
 */
public final class SpreadNetwork {
  private final Graph followees;
  private final Graph sources;
  private final SpreadModel contagion;
  private @Nullable Graph followers;
  private @Nullable Graph relays;

  /**
   * Under the linear threshold model, a user's weights are scaled down if they add up to over 1.
   *
   * @param followees edges from each user to those whose posts they see
   * @param sources edges from each user to those whom they may repost, weighted by the probability
   */
  public SpreadNetwork(Graph followees, Graph sources, SpreadModel contagion) {
    this.followees = followees;
    this.contagion = contagion;
    if (contagion == SpreadModel.LINEAR_THRESHOLD) {
      double[] total = IntStream.range(0, sources.nodes()).mapToDouble(sources::strength).toArray();
      this.sources =
          sources.reweighted((user, edge) -> sources.weight(edge) / Math.max(1, total[user]));
    } else {
      this.sources = sources;
    }
  }

  public int users() {
    return followees.nodes();
  }

  public boolean thresholds() {
    return contagion == SpreadModel.LINEAR_THRESHOLD;
  }

  public Graph followees() {
    return followees;
  }

  public Graph sources() {
    return sources;
  }

  /** Edges from each user to their followers. */
  public synchronized Graph followers() {
    if (followers == null) {
      followers = followees.transpose();
    }
    return followers;
  }

  /** Edges from each user to those who may repost them, weighted by the probability. */
  public synchronized Graph relays() {
    if (relays == null) {
      relays = sources.transpose();
    }
    return relays;
  }

  /** The mean probability of an edge. */
  public double meanProbability() {
    return IntStream.range(0, sources.edges()).mapToDouble(sources::weight).average().orElse(0);
  }
}
