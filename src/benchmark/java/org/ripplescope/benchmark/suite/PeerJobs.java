package org.ripplescope.benchmark.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;

/** Runs each {@link Race}, if its peer is there. */
final class PeerJobs {
  private static final double TARGET = 2;
  private static final int WARMING_SECONDS = 3;
  private static final int CAPS = 8;

  private PeerJobs() {}

  static List<Job> all() {
    return Arrays.stream(Race.values())
        .map(
            race ->
                new Job(
                    Part.PEERS,
                    race.work,
                    Shape.PAPER,
                    Job.Urgency.FIRST,
                    CAPS,
                    bench -> Bench.java(PeerJobs.class, race, bench.peers(), bench.scratch())))
        .toList();
  }

  /** The process of a job: {@code RACE PEERS FOLDER}. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Race race = Race.valueOf(args[0]);
    Path program = Path.of(args[1], Names.of(race));
    Race.Track track = race.lay();
    Reading peer =
        Files.exists(program)
            ? Reading.of(race.peer, track.theirs().seconds(program, Path.of(args[2])))
            : Reading.of(race.peer, Double.NaN)
                .as(Reading.Outcome.SKIPPED, "the folder of peers has no " + Names.of(race));
    peer.tell();
    beside(peer, "ours, first call", Reading.time("", track.ours()).wall());
    long start = System.nanoTime();
    while (Reading.secondsSince(start) < WARMING_SECONDS) {
      track.ours().run();
    }
    beside(peer, "ours, compiled", Reading.time("", track.ours()).wall());
  }

  private static void beside(Reading peer, String step, double seconds) {
    Reading ours = Reading.of(step, seconds);
    double ratio = peer.wall() / seconds;
    if (peer.finished()) {
      Reading.Outcome outcome = ratio < TARGET ? Reading.Outcome.MISSED : Reading.Outcome.DONE;
      ours = ours.as(outcome, Tables.number(ratio) + " times the speed of " + peer.step());
    }
    ours.tell();
  }

  /** Runs a peer's program in a folder, and returns what it printed. */
  static String run(Path folder, Object... command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true);
    // The peers' own threads do the work; a threaded BLAS beside them only slows them down.
    builder.environment().put("OPENBLAS_NUM_THREADS", "1");
    Process process = builder.start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command[0] + " failed: " + said);
    }
    return said;
  }

  /** The sum of the numbers that a pattern's group finds, of which there must be some. */
  static double sum(String pattern, String said) throws IOException {
    List<MatchResult> found = Pattern.compile(pattern).matcher(said).results().toList();
    if (found.isEmpty()) {
      throw new IOException("The peer told no time: " + said);
    }
    return found.stream().mapToDouble(match -> Double.parseDouble(match.group(1))).sum();
  }

  /** Runs one of our small programs that call a peer's library and print the seconds it took. */
  static double script(String name, Path folder, Object... interpreter)
      throws IOException, InterruptedException {
    try (InputStream in = PeerJobs.class.getResourceAsStream(name)) {
      Files.copy(in, folder.resolve(name));
    }
    Object[] command =
        Stream.concat(Arrays.stream(interpreter), Stream.of(name, Parallel.threads())).toArray();
    return sum("seconds (\\S+)", run(folder, command));
  }
}
