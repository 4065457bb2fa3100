package org.ripplescope.analysis.drivers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ripplescope.SharedData;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.SimulatedMean;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** The public networks, with the probabilities that the reference driver sets were found for. */
public final class RealNetworks {
  private final Map<String, Dataset> datasets = new HashMap<>();

  /** A good driver set with its simulated figures. */
  public record Row(
      String dataset,
      String probabilities,
      Objective objective,
      SimulatedMean value,
      List<String> drivers) {
    @Override
    public String toString() {
      return "%s %s %s k=%d".formatted(dataset, probabilities, Names.of(objective), drivers.size());
    }
  }

  public static List<Row> reference() throws IOException {
    return Files.readAllLines(file("reference-drivers.tsv")).stream()
        .skip(1)
        .map(line -> row(line.split("\t", -1)))
        .toList();
  }

  private static Row row(String[] cells) {
    Objective objective = Names.find(Objective.class, cells[2]).orElseThrow();
    int at = objective == Objective.SPREAD ? 4 : 6;
    SimulatedMean value =
        new SimulatedMean(Double.parseDouble(cells[at]), Double.parseDouble(cells[at + 1]));
    return new Row(cells[0], cells[1], objective, value, List.of(cells[8].split(" ")));
  }

  public Dataset dataset(String name) {
    return datasets.computeIfAbsent(name, key -> IdOrder.of(load(key)));
  }

  public Goal goal(Row row) throws IOException {
    Dataset data = dataset(row.dataset());
    String rule = row.probabilities().startsWith("0.") ? row.probabilities() : "weighted-cascade";
    Campaign campaign =
        Campaign.of(data, Networks.options("probability=" + rule), 1, Progress.NONE);
    Graph followees = campaign.channels().followees();
    Graph counts = campaign.reposts().counts();
    Graph sources =
        switch (row.probabilities()) {
          case "counts" ->
              counts.reweighted((user, edge) -> 0.24 * counts.weight(edge) / counts.strength(user));
          case "topic0" -> {
            double[] interest = firstTopic(data.users());
            yield followees.reweighted((user, _) -> interest[user] / followees.degree(user));
          }
          default -> campaign.channels().sources();
        };
    return new Goal(
        new SpreadNetwork(followees, sources, SpreadModel.INDEPENDENT_CASCADE),
        row.objective(),
        null);
  }

  private static double[] firstTopic(Users users) throws IOException {
    List<String> lines = Files.readAllLines(file("sinanet/content.txt"));
    return users.id().stream()
        .map(id -> lines.get(Integer.parseInt(id) - 1))
        .mapToDouble(line -> Double.parseDouble(line.split(" ", 2)[0]))
        .toArray();
  }

  private static Dataset load(String name) {
    ImportOptions plain = ImportOptions.DEFAULTS;
    ImportOptions flipped = plain.with(Setting.DIRECTION, "flipped");
    return switch (name) {
      case "twitter-politicians" ->
          read(plain, name + "/friend_list.csv.gz", name + "/retweet_list.csv.gz");
      case "sinanet" -> read(plain, "sinanet/edge.txt");
      case "nethept" -> read(flipped, "nethept/graph_ic.inf");
      case "slashdot" -> read(flipped, "slashdot/soc-Slashdot0902.txt.gz");
      case "synthetic-1M" -> Networks.heavyTailed(1_000_000, 10_000_000);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static Dataset read(ImportOptions options, String... files) {
    List<Path> paths = Stream.of(files).map(RealNetworks::file).toList();
    return Importer.read(paths, options, Progress.NONE).dataset();
  }

  private static Path file(String name) {
    return SharedData.path("drivers/" + name);
  }
}
