package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.ripplescope.task.Names;
import picocli.CommandLine;

/** The command that times everything. docs/benchmarks.md describes its method. */
@CommandLine.Command(
    name = "ripplescope benchmark all",
    description = "Times every method, format, figure and page, each in a process of its own.",
    showDefaultValues = true,
    sortOptions = false)
public final class Suite implements Callable<Integer> {
  @CommandLine.Option(
      names = "--part",
      split = ",",
      description = "startup, peers, methods, window, commands, imports, exports or figures.")
  List<Part> parts = List.of(Part.values());

  @CommandLine.Option(
      names = {"--size", "--shape"},
      split = ",",
      description = "small, paper, tenfold, giant-cascade, hub, one-event-users or long-texts.")
  List<Shape> shapes = List.of(Shape.values());

  @CommandLine.Option(
      names = {"--method", "--only"},
      split = ",",
      description = "Only the rows whose name has one of these words, such as ranker or drivers.")
  List<String> words = List.of();

  @CommandLine.Option(names = "--cap", description = "The seconds after which a cell is given up.")
  double cap = 120;

  @CommandLine.Option(names = "--minutes", description = "Start no cell after this time.")
  double minutes = Double.POSITIVE_INFINITY;

  @CommandLine.Option(names = "--peers", description = "The folder of the other programs.")
  Path peers = Path.of("peers");

  @CommandLine.Option(names = "--launcher", description = "What the commands are run with.")
  Path launcher = Path.of(System.getProperty("ripplescope.home", "."), "ripplescope");

  @CommandLine.Option(names = "--work", description = "Keeps the inputs and the readings.")
  Path work = Path.of("target", "benchmark");

  @CommandLine.Option(names = "--again", description = "Measure cells that have a reading, too.")
  boolean again;

  @CommandLine.Option(names = "--write", description = "The page whose tables to replace.")
  Path page;

  @CommandLine.Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  /** Runs the command and returns its exit status: 1 if a cell failed. */
  public static int execute(String... args) {
    return new CommandLine(new Suite())
        .registerConverter(Part.class, name -> named(Part.class, name))
        .registerConverter(Shape.class, name -> named(Shape.class, name))
        .execute(args);
  }

  private static <E extends Enum<E>> E named(Class<E> type, String name) {
    return Names.find(type, name)
        .orElseThrow(() -> new CommandLine.TypeConversionException("there is no " + name));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    long start = System.nanoTime();
    // The first start may build the program, which no cell should pay for.
    new ProcessBuilder(launcher.toAbsolutePath().toString(), "--version")
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start()
        .waitFor();
    Journal journal = new Journal(Files.createDirectories(work).resolve("readings.jsonl"));
    List<Job> all = Arrays.stream(Part.values()).flatMap(part -> part.jobs().stream()).toList();
    List<Job> chosen = all.stream().filter(this::chosen).toList();
    List<Job> due =
        chosen.stream()
            .filter(job -> again || journal.of(job).isEmpty())
            .sorted(Comparator.comparing(Job::urgency))
            .toList();
    for (int done = 0; done < due.size() && Reading.secondsSince(start) < 60 * minutes; done++) {
      Job job = due.get(done);
      System.err.printf("%d of %d  %s  ", done + 1, due.size(), job.name());
      Bench bench =
          new Bench(
              work.toAbsolutePath(),
              peers.toAbsolutePath(),
              launcher.toAbsolutePath(),
              cap * job.caps());
      Bench.emptied(bench.scratch());
      journal.add(
          job,
          journal.hopeless(job, bench.cap())
              ? List.of(Reading.of("", Double.NaN).as(Reading.Outcome.SKIPPED, "tenfold skipped"))
              : Meter.take(job.command().prepare(bench), bench));
      System.err.println(journal.of(job).stream().map(Tables::time).limit(8).toList());
    }
    if (page != null) {
      Tables.replaceIn(page, new Tables(all, journal).markdown());
    } else {
      System.out.print(new Tables(chosen, journal).markdown());
    }
    Stream<Reading> readings = chosen.stream().flatMap(job -> journal.of(job).stream());
    return readings.anyMatch(reading -> reading.outcome() == Reading.Outcome.FAILED) ? 1 : 0;
  }

  private boolean chosen(Job job) {
    return parts.contains(job.part())
        && shapes.contains(job.shape())
        && (words.isEmpty() || !Collections.disjoint(words, List.of(job.subject().split("[ ,]+"))));
  }
}
