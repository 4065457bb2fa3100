package org.ripplescope.benchmark.suite;

import java.time.Duration;
import java.util.Optional;

/**
 * One measurement. A number that does not apply is NaN.
 *
 * @param step which of a job's steps it is; empty for its whole process
 * @param wall in seconds, like {@code cpu} and {@code unheard}
 * @param peak the most megabytes that the process had resident
 * @param unheard the longest that the user would have waited to be heard: by Cancel, or in the
 *     window by any event
 * @param linger the longest that cancelled work would have gone on in the background
 */
record Reading(
    String step,
    Outcome outcome,
    double wall,
    double cpu,
    double peak,
    double unheard,
    double linger,
    String note) {
  /** Starts the lines by which a job's process tells the suite of a reading. */
  private static final String MARK = "reading ";

  enum Outcome {
    DONE,
    /** Done, but more slowly than its own target allows. */
    MISSED,
    CAPPED,
    REFUSED,
    FAILED,
    SKIPPED
  }

  static Reading of(String step, double wall) {
    return new Reading(
        step, Outcome.DONE, wall, Double.NaN, Double.NaN, Double.NaN, Double.NaN, "");
  }

  /** Times a step in this process. */
  static Reading time(String step, Runnable work) {
    double cpu = cpuSeconds(ProcessHandle.current());
    long start = System.nanoTime();
    work.run();
    double wall = secondsSince(start);
    return of(step, wall).costing(wall, cpuSeconds(ProcessHandle.current()) - cpu, Double.NaN);
  }

  static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }

  /** 0 once the process has ended. */
  static double cpuSeconds(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3;
  }

  Reading as(Outcome other, String why) {
    return new Reading(step, other, wall, cpu, peak, unheard, linger, why);
  }

  Reading costing(double wallSeconds, double cpuSeconds, double megabytes) {
    return new Reading(step, outcome, wallSeconds, cpuSeconds, megabytes, unheard, linger, note);
  }

  Reading unheardFor(double seconds, double lingering) {
    return new Reading(step, outcome, wall, cpu, peak, seconds, lingering, note);
  }

  boolean finished() {
    return outcome == Outcome.DONE || outcome == Outcome.MISSED;
  }

  /** Tells the suite, from the process of a job. */
  void tell() {
    System.out.println(MARK + Journal.JSON.writeValueAsString(this));
  }

  static Optional<Reading> told(String line) {
    return line.startsWith(MARK)
        ? Optional.of(Journal.JSON.readValue(line.substring(MARK.length()), Reading.class))
        : Optional.empty();
  }
}
