package org.ripplescope.analysis.recommend.feed;

import org.ripplescope.math.SparseMatrix;

/**
 * What can be recommended, in shelves of consecutive numbers.
 *
 * @param bounds shelf s has the items from {@code bounds[s]} up to {@code bounds[s + 1]}
 * @param barred for each user, the items that they are never offered
 */
public record Catalogue(int[] bounds, SparseMatrix barred) {
  /** The shelf of posts that somebody has adopted, and the only shelf of bloggers. */
  public static final int OLD = 0;

  /** Posts that appeared before the latest adoption, and that nobody has adopted. */
  public static final int OVERLOOKED = 1;

  /** The other posts that nobody has adopted. */
  public static final int FRESH = 2;

  public int size() {
    return barred.columns();
  }

  public int shelves() {
    return bounds.length - 1;
  }

  public int start(int shelf) {
    return bounds[shelf];
  }

  public int end(int shelf) {
    return bounds[shelf + 1];
  }
}
