package org.ripplescope.analysis.cascades.pairs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.math.Streams;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/** Cascades with exponential delays on a random Kronecker graph, whose edges are the follows. */
public final class Kronecker {
  /** The folder of NetRate's own data below the shared data. */
  public static final String BENCHMARK = "cascades/kronecker";

  /** Appended to a method's id, these say how the cascades were made. */
  public static final String SETTINGS = ":kernel=exponential:window=10";

  private static final double WINDOW = 10;

  /** The usual initiator matrices, row by row. */
  public enum Shape {
    CORE_PERIPHERY(0.9, 0.5, 0.5, 0.3),
    HIERARCHICAL(0.9, 0.1, 0.1, 0.9),
    RANDOM(0.5, 0.5, 0.5, 0.5);

    @SuppressWarnings("ImmutableEnumChecker") // Only read.
    private final double[] cells;

    Shape(double... cells) {
      this.cells = cells;
    }
  }

  private record Arrival(int user, double time) {}

  private Kronecker() {}

  /** NetRate's own cascades, with the true edges as follows, which no pair method reads. */
  public static Dataset benchmark(Path folder) {
    String stem = "kronecker-core-periphery-n1024-h10-r0_01-0_25-";
    List<Path> files =
        List.of(
            folder.resolve(stem + "1000-cascades.txt.gz"), folder.resolve(stem + "network.txt.gz"));
    return Importer.read(files, ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  /** 2^levels users with two edges each on average, at rates from 0.01 up to {@code fastest}. */
  public static Dataset simulate(Shape shape, int levels, int cascades, double fastest, long seed) {
    UniformRandomProvider random = Streams.of(seed);
    int users = 1 << levels;
    List<Map<Integer, Double>> rates = new ArrayList<>();
    IntStream.range(0, users).forEach(_ -> rates.add(new TreeMap<>()));
    Ints.Builder followee = new Ints.Builder();
    Ints.Builder follower = new Ints.Builder();
    DiscreteSampler cells = AliasMethodDiscreteSampler.of(random, shape.cells);
    while (follower.size() < 2 * users) {
      int from = 0;
      int to = 0;
      for (int cell : cells.samples(levels).toArray()) {
        from = 2 * from + cell / 2;
        to = 2 * to + cell % 2;
      }
      if (from != to && rates.get(from).putIfAbsent(to, random.nextDouble(0.01, fastest)) == null) {
        followee.add(from);
        follower.add(to);
      }
    }
    Ints.Builder user = new Ints.Builder();
    Ints.Builder post = new Ints.Builder();
    Doubles.Builder time = new Doubles.Builder();
    int done = 0;
    while (done < cascades) {
      Map<Integer, Double> members = spread(rates, random);
      if (members.size() > 1) {
        for (Map.Entry<Integer, Double> member : members.entrySet()) {
          user.add(member.getKey());
          post.add(done);
          time.add(member.getValue());
        }
        done++;
      }
    }
    Dataset plain =
        Scripts.dataset(
            Texts.generate(users, Integer::toString),
            Ints.missing(cascades),
            Interactions.reposts(
                user.build(), post.build(), Ints.missing(user.size()), time.build()));
    Follows edges = Follows.of(follower.build(), followee.build());
    return new Dataset(
        plain.users(), plain.posts(), plain.interactions(), edges, Tokens.NONE, plain.clock());
  }

  private static Map<Integer, Double> spread(
      List<Map<Integer, Double>> rates, UniformRandomProvider random) {
    Map<Integer, Double> members = new LinkedHashMap<>();
    PriorityQueue<Arrival> queue = new PriorityQueue<>(Comparator.comparingDouble(Arrival::time));
    queue.add(new Arrival(random.nextInt(rates.size()), 0));
    while (!queue.isEmpty() && queue.peek().time() < WINDOW) {
      Arrival next = queue.remove();
      if (members.putIfAbsent(next.user(), next.time()) == null) {
        rates
            .get(next.user())
            .forEach(
                (to, rate) ->
                    queue.add(
                        new Arrival(to, next.time() - Math.log(1 - random.nextDouble()) / rate)));
      }
    }
    return members;
  }

  /** The share of true edges among as many of the first rows of {@code edges} as there are. */
  public static double precision(Report report, Dataset truth) {
    Texts ids = truth.users().id();
    Follows follows = truth.follows();
    Set<List<String>> edges =
        IntStream.range(0, follows.size())
            .mapToObj(
                e ->
                    List.of(ids.get(follows.followee().get(e)), ids.get(follows.follower().get(e))))
            .collect(Collectors.toSet());
    Table table = (Table) report.item("edges").orElseThrow();
    long found =
        IntStream.range(0, Math.min(edges.size(), table.rows()))
            .mapToObj(r -> List.of(table.column("source").text(r), table.column("target").text(r)))
            .filter(edges::contains)
            .count();
    return (double) found / edges.size();
  }
}
