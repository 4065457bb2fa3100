package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.ripplescope.analysis.drivers.TypedList;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Kind;
import org.ripplescope.math.Streams;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.Names;
import org.ripplescope.workbench.AlignmentSample;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Request;

/** A generated input of one analysis, such as {@code drivers-hub}. It is the same on every run. */
public record Workload(String analysis, Shape shape) {
  /** The name of the dataset in the project of an analysis that takes one. */
  static final String DATASET = "generated";

  private static final long SEED = 1;
  private static final Crowd.Counts SMALL = new Crowd.Counts(500, 4_000, 600, 400, 5_000, 20);

  /** What the papers state; docs/benchmarks.md says which counts are our own. */
  private static final Map<String, Crowd.Counts> PAPERS =
      Map.of(
          "cascades", new Crowd.Counts(6_219, 60_000, 737, 737, 43_284, 20),
          "opinion", new Crowd.Counts(66_754, 400_000, 282_748, 200_000, 850_000, 16),
          "drivers", new Crowd.Counts(29_514, 421_140, 2_472_093, 250_000, 776_641, 0),
          "recommend", new Crowd.Counts(2_000, 25_000, 18_000, 18_000, 93_000, 20));

  /** People in two networks of about 5,200 accounts, of whom 2,858 are in both. */
  private static final int PEOPLE = 7_549;

  public String name() {
    return analysis + "-" + Names.of(shape);
  }

  /** The default request of the analysis, with what it cannot do without. */
  public Request request() {
    return switch (analysis) {
      case "opinion" -> Request.of(analysis, Map.of("query", Prose.QUERY));
      case "alignment" -> Request.of(analysis, Map.of("anchors", "known-pairs"));
      // Only a query makes it read the texts.
      case "drivers" ->
          Request.of(analysis, shape == Shape.LONG_TEXTS ? Map.of("query", Prose.QUERY) : Map.of());
      default -> Request.of(analysis, Map.of());
    };
  }

  /** The request for one method, of which only the typed list of drivers needs more. */
  Request request(String method) {
    return method.equals(TypedList.ID)
        ? Request.of(analysis, Map.of("users", Crowd.id(0) + " " + Crowd.id(1)))
        : request();
  }

  /** A project in {@code folder} that holds the input and no run. It is made only once. */
  public Path project(Path folder) {
    Path project = folder.resolve(name());
    if (!Files.exists(project)) {
      try {
        Path draft = Files.createTempDirectory(Files.createDirectories(folder), "draft");
        fill(Project.at(draft));
        Files.move(draft, project);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return project;
  }

  private void fill(Project project) {
    if (!analysis.equals("alignment")) {
      Datasets.add(project, DATASET, dataset(), List.of());
      return;
    }
    int people = shape == Shape.TENFOLD ? 10 * PEOPLE : shape == Shape.PAPER ? PEOPLE : 700;
    SimulatedAccounts pair =
        SimulatedAccounts.of(new SimulatedAccounts.Settings(people, 0.379, 30, 0.6, 8, 0.5), SEED);
    AlignmentSample.add(
        project,
        new SimulatedAccounts(
            shaped(pair.a(), 0), shaped(pair.b(), 1), pair.anchors(), pair.test()));
  }

  private Dataset shaped(Dataset network, int side) {
    if (shape.isSize()) {
      return network;
    }
    Crowd crowd = Crowd.from(network, Streams.of(SEED, side));
    shape.addTo(crowd);
    return crowd.dataset();
  }

  /** The input of an analysis that takes one dataset. */
  public Dataset dataset() {
    Crowd.Counts counts =
        switch (shape) {
          case PAPER -> PAPERS.get(analysis);
          case TENFOLD -> PAPERS.get(analysis).times(10);
          default -> SMALL;
        };
    Kind kind = analysis.equals("opinion") ? Kind.COMMENT : Kind.REPOST;
    Crowd crowd = Crowd.of(counts, kind, Streams.of(SEED));
    shape.addTo(crowd);
    return crowd.dataset();
  }
}
