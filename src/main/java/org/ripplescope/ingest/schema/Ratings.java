package org.ripplescope.ingest.schema;

import java.util.Optional;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Sentiment;

/** How ratings become sentiment: negative up to one threshold, positive from another. */
public record Ratings(double negative, double positive) {
  private static final String NUMBER = "\\s*[+-]?\\d{1,9}(\\.\\d+)?\\s*";

  /** From {@code 2,4}; empty unless these are two rising numbers. */
  public static Optional<Ratings> parse(String text) {
    if (!text.matches(NUMBER + "," + NUMBER)) {
      return Optional.empty();
    }
    String[] parts = text.split(",", 2);
    return Optional.of(new Ratings(Double.parseDouble(parts[0]), Double.parseDouble(parts[1])))
        .filter(ratings -> ratings.negative < ratings.positive);
  }

  public Sentiment of(double rating) {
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
