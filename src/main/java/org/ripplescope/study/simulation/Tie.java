package org.ripplescope.study.simulation;

/** Two users, in either direction: {@code one} is the lower row. */
public record Tie(int one, int other) {
  public static Tie between(int a, int b) {
    return new Tie(Math.min(a, b), Math.max(a, b));
  }
}
