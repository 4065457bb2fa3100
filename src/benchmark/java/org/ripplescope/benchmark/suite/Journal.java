package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** The readings so far, a line for each job, so that a run can go on where the last one ended. */
final class Journal {
  static final JsonMapper JSON = new JsonMapper();

  private record Line(String job, List<Reading> readings) {}

  private final Path file;
  private final Map<String, List<Reading>> readings = new HashMap<>();

  Journal(Path file) throws IOException {
    this.file = file;
    for (String text : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      Line line = JSON.readValue(text, Line.class);
      readings.put(line.job(), line.readings());
    }
  }

  /** The latest readings of a job; none if it has not run. */
  List<Reading> of(Job job) {
    return readings.getOrDefault(job.name(), List.of());
  }

  /** Whether a job is ten times one that has passed the cap, so that it is bound to pass it too. */
  boolean hopeless(Job job, double cap) {
    return job.shape() == Shape.TENFOLD
        && readings.getOrDefault(job.nameOn(Shape.PAPER), List.of()).stream()
            .anyMatch(paper -> paper.outcome() == Reading.Outcome.CAPPED && paper.wall() >= cap);
  }

  void add(Job job, List<Reading> taken) throws IOException {
    Files.writeString(
        file,
        JSON.writeValueAsString(new Line(job.name(), taken)) + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    readings.put(job.name(), taken);
  }
}
