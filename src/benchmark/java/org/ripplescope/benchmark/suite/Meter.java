package org.ripplescope.benchmark.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs a job's process and measures it from outside. */
final class Meter {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);

  /** A process that cancels itself at its cap gets this many seconds to say so. */
  private static final double GRACE = 3;

  private static final int BAD_INPUT = 2;

  private Meter() {}

  /** The steps that the process told of; its whole, too, if there are none or it did not finish. */
  static List<Reading> take(List<String> command, Bench bench)
      throws IOException, InterruptedException {
    Path out = bench.scratch().resolve("out.txt");
    Path err = bench.scratch().resolve("err.txt");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    double cpu = 0;
    double peak = 0;
    long start = System.nanoTime();
    Process process = builder.start();
    while (!process.waitFor(BETWEEN_LOOKS) && Reading.secondsSince(start) < bench.cap() + GRACE) {
      cpu = Math.max(cpu, Reading.cpuSeconds(process.toHandle()));
      peak = Math.max(peak, peakMegabytes(process));
    }
    double wall = Reading.secondsSince(start);
    boolean stopped = process.isAlive();
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    int status = process.destroyForcibly().waitFor();

    double resident = peak == 0 ? Double.NaN : peak;
    List<Reading> readings = new ArrayList<>();
    Reading whole = Reading.of("", wall);
    for (Reading told : lines(out).flatMap(line -> Reading.told(line).stream()).toList()) {
      if (told.step().isEmpty()) {
        whole = told;
      } else {
        readings.add(told.costing(told.wall(), told.cpu(), resident));
      }
    }
    whole = whole.costing(wall, cpu, resident);
    if (stopped) {
      whole = whole.as(Reading.Outcome.CAPPED, "");
    } else if (status != 0) {
      whole =
          whole.as(
              status == BAD_INPUT ? Reading.Outcome.REFUSED : Reading.Outcome.FAILED,
              lines(err).filter(line -> line.matches("\\S.*")).reduce("", (_, last) -> last));
    }
    if (readings.isEmpty() || !whole.finished()) {
      readings.add(whole);
    }
    return readings;
  }

  private static Stream<String> lines(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).lines();
  }

  /** 0 where the system does not tell, as Linux does, or the process has just ended. */
  private static double peakMegabytes(Process process) {
    try {
      return lines(Path.of("/proc", Long.toString(process.pid()), "status"))
          .filter(line -> line.startsWith("VmHWM"))
          .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
          .sum();
    } catch (IOException absent) {
      return 0;
    }
  }
}
