package org.ripplescope.benchmark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.ripplescope.ui.shell.Pilot;
import org.ripplescope.ui.shell.Tour;
import org.ripplescope.workbench.Samples;

/**
 * Opens, uses and closes the samples in one window, over and over, and reports whether the heap and
 * the threads stay flat. Takes {@code --minutes N} (60) and {@code --pause SECONDS} (5), the rest
 * after each project; {@code --sample NAME} keeps to one sample.
 */
public final class SoakBenchmark {
  /** What is left after a round through all samples, with everything closed and collected. */
  private record Reading(double hours, double megabytes, int threads) {}

  private SoakBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    double minutes = Double.parseDouble(option(args, "--minutes").orElse("60"));
    List<Samples.Sample> samples =
        option(args, "--sample").map(Samples::named).map(List::of).orElseGet(Samples::all);
    long pauseMillis = Math.round(1000 * Double.parseDouble(option(args, "--pause").orElse("5")));
    List<Reading> readings = new ArrayList<>();
    Path home = Files.createTempDirectory("soak-benchmark");
    long start = System.nanoTime();
    System.out.println("round  minutes  heap MB  threads");
    try (Pilot pilot = Pilot.launchPatiently(home)) {
      do {
        for (Samples.Sample sample : samples) {
          new Tour(pilot, sample.folder(), home.resolve("copy"), (_, step) -> step.take()).whole();
          Thread.sleep(pauseMillis);
          Tour.delete(home.resolve("copy"));
        }
        Reading now = read(pilot, (System.nanoTime() - start) / 3.6e12);
        readings.add(now);
        System.out.printf(
            Locale.ROOT,
            "%5d %8.1f %8.1f %8d%n",
            readings.size(),
            60 * now.hours(),
            now.megabytes(),
            now.threads());
      } while (60 * readings.getLast().hours() < minutes);
    } finally {
      Platform.exit();
      Tour.delete(home);
    }
    conclude(readings);
  }

  private static Optional<String> option(String[] args, String name) {
    int place = List.of(args).indexOf(name);
    return place < 0 ? Optional.empty() : Optional.of(args[place + 1]);
  }

  private static Reading read(Pilot pilot, double hours) {
    // More than once, since what a cleaner or a weak listener lets go of takes a further
    // collection.
    for (int turn = 0; turn < 3; turn++) {
      pilot.settle();
      System.gc();
    }
    // As the collection left it: the usage now would count the buffers that threads have since
    // taken.
    long live =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .map(MemoryPoolMXBean::getCollectionUsage)
            .filter(Objects::nonNull)
            .mapToLong(MemoryUsage::getUsed)
            .sum();
    return new Reading(hours, live / 1e6, ManagementFactory.getThreadMXBean().getThreadCount());
  }

  /** The first round is left out: it loads classes, fonts and word lists for good. */
  private static void conclude(List<Reading> readings) {
    if (readings.size() < 3) {
      System.out.println("Too few rounds for a slope.");
      return;
    }
    SimpleRegression heap = new SimpleRegression();
    readings.stream()
        .skip(1)
        .forEach(reading -> heap.addData(reading.hours(), reading.megabytes()));
    Reading first = readings.get(1);
    Reading last = readings.getLast();
    System.out.printf(
        Locale.ROOT,
        "From round 2 to %d: heap %.1f to %.1f MB, slope %+.1f MB an hour; threads %d to %d%n",
        readings.size(),
        first.megabytes(),
        last.megabytes(),
        heap.getSlope(),
        first.threads(),
        last.threads());
  }
}
