package org.ripplescope.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Times the whole process of {@code info}, and a start of the window up to its first drawn page.
 * The argument is the launcher, such as /usr/bin/ripplescope; the default is the checkout's.
 */
public final class StartupBenchmark {
  private static final int RUNS = 9;
  private static final Path HOME = Path.of(System.getProperty("ripplescope.home", "."));
  private static final String LAUNCHER =
      System.getProperty("os.name").startsWith("Windows") ? "ripplescope.cmd" : "ripplescope";

  private StartupBenchmark() {}

  private interface Timed {
    double seconds() throws IOException, InterruptedException;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Path launcher = args.length > 0 ? Path.of(args[0]) : HOME.resolve(LAUNCHER);
    System.out.printf(
        Locale.ROOT, "info          %.2f s (target 0.4, median of %d)%n", info(launcher), RUNS);
    System.out.printf(
        Locale.ROOT,
        "first window  %.2f s (target 1.5, median of %d%s)%n",
        firstWindow(launcher),
        RUNS,
        hasDisplay() ? "" : ", drawn off screen for want of a display");
  }

  /** The median seconds from the start of the process to its end. */
  public static double info(Path launcher) throws IOException, InterruptedException {
    String sample = HOME.resolve("sample-projects/simulated-cascades").toString();
    ProcessBuilder command =
        new ProcessBuilder(launcher.toString(), "info", sample)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    return median(
        () -> {
          long start = System.nanoTime();
          finish(command.start());
          return since(start);
        });
  }

  /** The median seconds from the start of the process until the welcome page has been drawn. */
  public static double firstWindow(Path launcher) throws IOException, InterruptedException {
    Path home =
        Files.createDirectories(
            Path.of(System.getProperty("java.io.tmpdir"), "ripplescope-startup"));
    ProcessBuilder command =
        new ProcessBuilder(launcher.toString()).redirectError(ProcessBuilder.Redirect.INHERIT);
    String options =
        "-Dripplescope.tour=welcome -Duser.home="
            + home
            + (hasDisplay() ? "" : " -Dglass.platform=headless -Dprism.order=sw");
    command.environment().merge("RIPPLESCOPE_OPTS", options, (users, ours) -> users + " " + ours);
    return median(
        () -> {
          long start = System.nanoTime();
          Process window = command.start();
          try (BufferedReader pages = window.inputReader()) {
            String page = pages.readLine();
            double seconds = since(start);
            finish(window);
            if (!"welcome".equals(page)) {
              throw new IOException("The window did not show its welcome page: " + page);
            }
            return seconds;
          }
        });
  }

  private static boolean hasDisplay() {
    return !System.getProperty("os.name").equals("Linux")
        || !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
  }

  private static double median(Timed timed) throws IOException, InterruptedException {
    // The first start may build the program.
    timed.seconds();
    double[] seconds = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      seconds[run] = timed.seconds();
    }
    return StatUtils.percentile(seconds, 50);
  }

  private static void finish(Process process) throws IOException, InterruptedException {
    if (process.waitFor() != 0) {
      throw new IOException("The launcher ended with status " + process.exitValue());
    }
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
