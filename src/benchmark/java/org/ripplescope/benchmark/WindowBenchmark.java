package org.ripplescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.ripplescope.ui.shell.Pilot;
import org.ripplescope.ui.shell.Tour;
import org.ripplescope.workbench.Samples;

/**
 * Drives the real window through every page of some projects, an import, a run, a cancel and an
 * export. The arguments are project folders, which stay as they are; without any it takes the
 * samples.
 */
public final class WindowBenchmark {
  private static final double LONGEST_STALL_MILLIS = 100;

  /**
   * One step, in milliseconds.
   *
   * @param shown until all that came of the step was laid out
   * @param stall the longest that an event would have waited for the FX thread
   * @param stallCpu the same in that thread's processor time
   */
  public record Row(String project, String step, double shown, double stall, double stallCpu) {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "%9.0f %7.0f %7.0f  %s: %s", shown, stall, stallCpu, project, step);
    }
  }

  private WindowBenchmark() {}

  public static void main(String[] args) throws IOException {
    List<Path> projects =
        args.length == 0
            ? Samples.all().stream().map(Samples.Sample::folder).toList()
            : Arrays.stream(args).map(Path::of).toList();
    System.out.println(" shown ms   stall     cpu  step");
    try {
      List<Row> rows = measure(projects, System.out::println);
      System.out.printf(
          Locale.ROOT,
          "%d steps; %d with a stall over %.0f ms, %d in processor time%n",
          rows.size(),
          rows.stream().filter(row -> row.stall() > LONGEST_STALL_MILLIS).count(),
          LONGEST_STALL_MILLIS,
          rows.stream().filter(row -> row.stallCpu() > LONGEST_STALL_MILLIS).count());
    } finally {
      Platform.exit();
    }
  }

  /**
   * Measures the projects in one window, telling {@code each} of the rows as they come. The first
   * project of a process pays for every first use. It can be called again; {@code Platform.exit()}
   * lets the process end.
   */
  public static List<Row> measure(List<Path> projects, Consumer<Row> each) throws IOException {
    List<Row> rows = new ArrayList<>();
    Path home = Files.createTempDirectory("window-benchmark");
    try (Pilot pilot = Pilot.launchPatiently(home);
        StallMeter meter = new StallMeter()) {
      for (Path project : projects) {
        Path folder = project.toAbsolutePath().normalize();
        Tour.Watcher timing =
            (name, step) -> {
              meter.take();
              double shown = step.take() / 1e6;
              StallMeter.Stall stall = meter.take();
              rows.add(
                  new Row(folder.getFileName().toString(), name, shown, stall.wall(), stall.cpu()));
              each.accept(rows.getLast());
            };
        new Tour(pilot, folder, home.resolve("copy-" + rows.size()), timing).whole();
      }
    } finally {
      Tour.delete(home);
    }
    return rows;
  }
}
