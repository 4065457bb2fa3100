package org.ripplescope.analysis.recommend.signals;

/**
 * How far the signals for posts are worked out. A model keeps the choice that its weights were
 * learned with, so that it goes on giving the same lists.
 *
 * @param tasteSteps of conjugate gradients, as are {@code wordsSteps}
 * @param roughFriends whether the taste of friends takes only the diagonal of its ridge
 * @param wordNeighbours the nearest users whose words speak for new posts
 */
public record Solving(int tasteSteps, int wordsSteps, boolean roughFriends, int wordNeighbours) {
  public static final Solving BRIEF = new Solving(3, 2, true, 25);

  /** That of a model of version 1. It ranks no better, and takes twice the time. */
  public static final Solving LONG = new Solving(4, 5, false, 100);
}
