package org.ripplescope.benchmark;

import org.ripplescope.benchmark.suite.Suite;

/** Times everything; {@code --help} lists its options. */
public final class AllBenchmark {
  private AllBenchmark() {}

  public static void main(String[] args) {
    System.exit(Suite.execute(args));
  }
}
