package org.ripplescope.ingest;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Sentiment;

/** How ratings become sentiment: negative up to one threshold, positive from another. */
public record Ratings(double negative, double positive) {
  private static final String NUMBER = "\\s*[+-]?\\d{1,9}(\\.\\d+)?\\s*";

  /** From {@code 2,4}; empty unless these are two rising numbers. */
  static Optional<Ratings> parse(String text) {
    if (!text.matches(NUMBER + "," + NUMBER)) {
      return Optional.empty();
    }
    String[] parts = text.split(",", 2);
    return Optional.of(new Ratings(Double.parseDouble(parts[0]), Double.parseDouble(parts[1])))
        .filter(ratings -> ratings.negative < ratings.positive);
  }

  /**
   * The usual thresholds of a signed, a two-class, a five-star or a ten-point scale; empty for any
   * other range.
   */
  static Optional<Ratings> usualFor(DoubleSummaryStatistics range, boolean whole) {
    if (range.getMin() < 0) {
      return Optional.of(whole ? new Ratings(-1, 1) : new Ratings(-0.05, 0.05));
    }
    if (range.getMax() <= 1) {
      return Optional.of(new Ratings(0, 1)).filter(_ -> whole);
    }
    if (range.getMax() > 3 && range.getMax() <= 10) {
      return Optional.of(range.getMax() <= 5 ? new Ratings(2, 4) : new Ratings(4, 7));
    }
    return Optional.empty();
  }

  Sentiment of(double rating) {
    if (rating <= negative) {
      return Sentiment.NEGATIVE;
    }
    return rating >= positive ? Sentiment.POSITIVE : Sentiment.NEUTRAL;
  }

  /** As {@link Setting#RATINGS} takes it. */
  public String setting() {
    return Clock.RELATIVE.format(negative) + "," + Clock.RELATIVE.format(positive);
  }
}
