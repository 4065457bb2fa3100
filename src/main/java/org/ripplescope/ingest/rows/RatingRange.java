package org.ripplescope.ingest.rows;

import java.util.Arrays;
import java.util.Optional;
import org.ripplescope.ingest.schema.Ratings;

/** Collects what ratings tell of their scale. */
final class RatingRange {
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;
  private boolean whole = true;

  /** NaN is passed over. */
  void add(double rating) {
    if (!Double.isNaN(rating)) {
      min = Math.min(min, rating);
      max = Math.max(max, rating);
      whole &= rating == Math.rint(rating);
    }
  }

  void addAll(double[] ratings) {
    Arrays.stream(ratings).forEach(this::add);
  }

  void add(RatingRange other) {
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
    whole &= other.whole;
  }

  boolean isEmpty() {
    return min > max;
  }

  double min() {
    return min;
  }

  double max() {
    return max;
  }

  /** Whether this looks like a scale up to 1 and the other like stars or points. */
  boolean clashesWith(RatingRange other) {
    return min >= -1 && min < 1 && max <= 1 && other.min >= 1 && other.max > 3;
  }

  /**
   * The usual thresholds of a signed, a two-class, a five-star or a ten-point scale; empty for any
   * other range.
   */
  Optional<Ratings> usual() {
    if (min < 0) {
      return Optional.of(whole ? new Ratings(-1, 1) : new Ratings(-0.05, 0.05));
    }
    if (max <= 1) {
      return Optional.of(new Ratings(0, 1)).filter(_ -> whole);
    }
    if (max > 3 && max <= 10) {
      return Optional.of(max <= 5 ? new Ratings(2, 4) : new Ratings(4, 7));
    }
    return Optional.empty();
  }
}
