package org.ripplescope.study.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Toy;
import org.ripplescope.data.Users;
import org.ripplescope.export.Exports;
import org.ripplescope.export.pseudonym.PseudonymOptions;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.graph.Communities;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Item;
import org.ripplescope.report.Network;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Preparation;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Workbench;

class NetworkStudyTest {
  @TempDir Path folder;

  private Workbench villages() throws IOException {
    Workbench bench = Workbench.at(folder.resolve("project"));
    bench.importFiles("villages", Villages.gexf(folder, Villages.ties()));
    return bench;
  }

  private static Dataset read(Path file) {
    return Importer.read(List.of(file), ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  private Dataset data() throws IOException {
    return read(Villages.gexf(folder, Villages.ties()));
  }

  private static Report run(Dataset data, String... settings) {
    Map<String, String> given = new HashMap<>(Map.of("random-networks", "2"));
    Stream.of(settings).forEach(each -> given.put(each.split("=", 2)[0], each.split("=", 2)[1]));
    NetworkStudy study = new NetworkStudy();
    return study.run(Inputs.of(data), Options.resolve(study.options(), given), 1, Progress.NONE);
  }

  private static double cell(Report report, String table, String key, String column) {
    Table rows = report.table(table).orElseThrow();
    Column keys = rows.columns().getFirst();
    return rows.numbers(column)
        .get(
            IntStream.range(0, rows.rows())
                .filter(r -> keys.text(r).equals(key))
                .findFirst()
                .orElseThrow());
  }

  private static List<String> texts(Table table, String column) {
    return IntStream.range(0, table.rows()).mapToObj(table.column(column)::text).toList();
  }

  private static Network picture(Report report) {
    return (Network) report.figures().getFirst().plot();
  }

  private static String csv(Table table) {
    return table.columns().stream().map(c -> texts(table, c.name()).toString()).toList().toString();
  }

  @Test
  void findsTheFerrymanAndTheVillages() throws IOException {
    Report report = run(data(), "by=village");
    assertThat(report.mainTable().orElseThrow().columns().stream().map(Column::name))
        .startsWith(
            "user",
            "in_degree",
            "out_degree",
            "pagerank",
            "betweenness",
            "closeness",
            "eigenvector",
            "core",
            "clustering",
            "community");
    // Each of 30 users reaches the 20 of the other villages by the ferry.
    assertThat(cell(report, "nodes", "id-Ferryman", "betweenness")).isEqualTo(600);
    assertThat(cell(run(data(), "undirected=true"), "nodes", "id-Ferryman", "betweenness"))
        .isEqualTo(300);
    assertThat(cell(report, "nodes", "id-east_elder", "in_strength")).isEqualTo(7 * 3 + 3);
    assertThat(report.table("leaders").orElseThrow().column("betweenness").text(0))
        .isEqualTo("Ferryman");
    assertThat(report.answer().doubts()).isEmpty();
    Table communities = report.table("communities").orElseThrow();
    assertThat(communities.numbers("size").toArray()).containsExactly(11, 10, 10);
    assertThat(texts(communities, "leader_1"))
        .containsExactlyInAnyOrder("north_elder", "east_elder", "west_elder");
    assertThat(cell(report, "groups", "east", "inside")).isCloseTo(60.0 / 61, within(1e-12));
    assertThat(cell(report, "summary", "ties", "value")).isEqualTo(93);
    assertThat(cell(report, "summary", "diameter", "value")).isEqualTo(4);
    assertThat(cell(report, "summary", "transitivity", "value"))
        .isGreaterThan(3 * cell(report, "summary", "transitivity", "random"));
    Heatmap flow = (Heatmap) ((Figure) report.item("group-flow").orElseThrow()).plot();
    assertThat(flow.values().get(3)).isCloseTo(100.0 / 61, within(1e-9));
  }

  @Test
  void weightsCountOnlyWhereAskedAndASelectionKeepsItsUsers() throws IOException {
    assertThat(cell(run(data(), "weighted=true"), "nodes", "id-Ferryman", "pagerank"))
        .isLessThan(0.7 * cell(run(data()), "nodes", "id-Ferryman", "pagerank"));
    assertThat(cell(run(data(), "where=village = east"), "summary", "users", "value"))
        .isEqualTo(10);
    assertThatThrownBy(() -> run(data(), "ties=comments")).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> run(data(), "by=name")).hasMessageContaining("makes no groups");
  }

  @Test
  void neitherRowOrderNorThreadsChangeAnything() throws IOException {
    Communities planted = Communities.plant(300, 700, 4, 3);
    List<List<String>> ties =
        new ArrayList<>(
            IntStream.range(0, 700)
                .mapToObj(e -> List.of("a" + planted.source()[e], "a" + planted.target()[e]))
                .toList());
    Dataset ordered = read(Villages.gexf(folder, ties));
    Collections.shuffle(ties, new Random(1));
    Dataset shuffled = read(Villages.gexf(folder, ties));
    Report first = Parallel.withThreads(1, () -> run(ordered, "weighted=true"));
    Report second = Parallel.withThreads(3, () -> run(shuffled, "weighted=true"));
    assertThat(second.tables().stream().map(NetworkStudyTest::csv).toList())
        .isEqualTo(first.tables().stream().map(NetworkStudyTest::csv).toList());
    assertThat(picture(second).nodes()).isEqualTo(picture(first).nodes());
  }

  @Test
  void aRandomNetworkIsSaidToHaveNoClearCommunities() {
    Random random = new Random(1);
    int[][] follows =
        Stream.generate(() -> List.of(random.nextInt(200), random.nextInt(200)))
            .distinct()
            .limit(900)
            .map(pair -> new int[] {pair.getFirst(), pair.getLast()})
            .toArray(int[][]::new);
    assertThat(run(Toy.of(200, new int[0][], new int[0][], follows)).answer().doubts())
        .extracting(Message::key)
        .containsExactly("network.doubt.chance");
  }

  @Test
  void repostsTieToTheirParentsAndAppearInTime() {
    int[][] acts = {{1, 0, -1, 10}, {2, 0, 1, 20}, {1, 0, 0, 25}, {2, 0, 0, 40}, {3, 0, 2, 50}};
    Report report = run(Toy.of(5, new int[][] {{0, 0}}, acts, new int[0][]));
    assertThat(texts(report.mainTable().orElseThrow(), "user"))
        .startsWith("u0")
        .doesNotContain("u4");
    assertThat(cell(report, "nodes", "u0", "in_strength")).isEqualTo(3);
    assertThat(cell(report, "nodes", "u2", "betweenness")).isEqualTo(2);
    assertThat(report.notes())
        .extracting(Message::key)
        .contains("network.note.no-eigenvector", "network.note.no-parent");
    Styling styling = new Styling(List.of());
    Network then =
        (Network)
            styling
                .settled(styling.with(report.figures().getFirst(), Map.of("moment", "15")))
                .plot();
    // u2 is there by then, but not yet its tie to u0.
    assertThat(then.edges().count()).isEqualTo(2);
  }

  @Test
  void aPartOfANetworkKeepsItsHubsTiedAndSaysWhatItLeavesOut() throws IOException {
    // Two stars whose centres share only one follower.
    int[][] follows =
        IntStream.range(2, 203)
            .mapToObj(u -> new int[] {Math.min(u, 201), u % 2})
            .toArray(int[][]::new);
    Network part = picture(run(Toy.of(202, new int[0][], new int[0][], follows), "drawn=60"));
    assertThat(part.nodes().user().stream()).hasSize(60).contains("u0", "u1", "u201");
    assertThat(part.edges().count()).isEqualTo(59);
    assertThat(List.of(part.details().users(), part.details().ties())).containsExactly(202, 201);
    assertThat(picture(run(data(), "surroundings=Ferryman")).nodes().label().stream())
        .containsExactlyInAnyOrder("Ferryman", "north_elder", "east_elder", "west_elder");
  }

  @Test
  void filtersLeaveWhatTheySay() throws IOException {
    Figure figure = NetworkPicture.of(data(), 1, Progress.NONE).orElseThrow();
    Styling styling = new Styling(List.of());
    ToLongFunction<Map<String, String>> left =
        filters ->
            ((Network) styling.dressed(styling.with(figure, filters)).plot())
                .nodes().x().stream().filter(Double::isFinite).count();
    assertThat(left.applyAsLong(Map.of("min-degree", "3"))).isEqualTo(25);
    assertThat(left.applyAsLong(Map.of("min-core", "7"))).isEqualTo(24);
    assertThat(left.applyAsLong(Map.of("min-weight", "2", "largest-component", "true")))
        .isEqualTo(8);
    assertThatThrownBy(() -> left.applyAsLong(Map.of("min-core", "8")))
        .hasMessageContaining("no user");
    assertThatThrownBy(() -> left.applyAsLong(Map.of("named", "Nobody")))
        .hasMessageContaining("Nobody");
  }

  @Test
  void graphFilesCarryMeasuresColoursAndPlaces() throws IOException {
    Workbench.Result run =
        villages().run(Request.of("network", Map.of("random-networks", "2")), null);
    for (String format : List.of("gexf", "graphml")) {
      Dataset back = read(run.export("network", folder.resolve("out." + format)));
      assertThat(back.follows().size()).isEqualTo(2 * 93);
      assertThat(
              back.users()
                  .extras()
                  .find("betweenness")
                  .orElseThrow()
                  .get(back.users().name().indexOf("Ferryman")))
          .isEqualTo("600");
    }
    String gexf = Files.readString(folder.resolve("out.gexf"));
    assertThat(
            Pattern.compile("<viz:color [^>]*>")
                .matcher(gexf)
                .results()
                .map(MatchResult::group)
                .distinct())
        .hasSize(3);
    assertThat(
            Pattern.compile("<viz:position [^>]*>")
                .matcher(gexf)
                .results()
                .map(MatchResult::group)
                .distinct())
        .hasSize(31);
    assertThat(Files.readString(folder.resolve("out.graphml")))
        .contains("attr.name=\"r\"", "attr.name=\"x\"");
  }

  @Test
  void measuresBecomeColumnsThatASelectionUses() throws IOException {
    Workbench bench = villages();
    bench.run(Request.of("network", Map.of("random-networks", "2")), null);
    Project project = bench.project();
    Entry measured =
        Preparation.prepare(
            project,
            bench.named("villages").entry(),
            "measured",
            Map.of("measures", "network"),
            Progress.NONE);
    Entry brokers =
        Preparation.prepare(
            project,
            measured,
            "brokers",
            Map.of("where", "betweenness > 100", "measures", "network"),
            Progress.NONE);
    Users users = Datasets.load(project, brokers).users();
    assertThat(users.name().stream())
        .containsExactlyInAnyOrder("Ferryman", "north_elder", "east_elder", "west_elder");
    assertThat(users.extras().columns()).containsKeys("village", "pagerank", "pagerank_2");
  }

  @Test
  void pseudonymsCoverEveryItem() throws IOException {
    Workbench bench = villages();
    Workbench.Result run =
        bench.run(Request.of("network", Map.of("random-networks", "2", "by", "village")), null);
    Figures.store(bench.project(), run.entry(), Map.of("network", Map.of("named", "Ferryman")));
    Report hidden =
        Pseudonymiser.of(PseudonymOptions.ON, bench.project(), List.of(run.entry()), Progress.NONE)
            .report(bench.named("network").report());
    StringBuilder written = new StringBuilder(hidden.answer().finding().format());
    for (Item item : hidden.items()) {
      for (String format : item instanceof Figure ? List.of("svg", "csv") : List.of("csv")) {
        written.append(Files.readString(Exports.item(item, folder.resolve("item." + format))));
      }
    }
    assertThat(written).contains("u-").doesNotContain("Ferryman", "elder", "guest");
  }

  @Test
  void ranksStandBesideThoseOfAModel() throws IOException {
    Table nodes = run(data()).mainTable().orElseThrow();
    int[] byBetweenness =
        Sorted.descending(IntStream.range(0, nodes.rows()), nodes.numbers("betweenness")::get);
    Table model = nodes.select(byBetweenness).head(12);
    Report report =
        RankComparison.of(
            nodes,
            List.of(new RankComparison.Run("opinion", "mine", Report.of(model))),
            Progress.NONE);
    assertThat(cell(report, "ranks", "id-Ferryman", "opinion_rank")).isEqualTo(1);
    assertThat(cell(report, "ranks", "id-Ferryman", "in_degree_rank")).isEqualTo(25);
    double[] order = IntStream.range(0, 12).mapToDouble(place -> -place).toArray();
    assertThat(cell(report, "rank-correlations", "opinion", "spearman"))
        .isCloseTo(
            new SpearmansCorrelation().correlation(order, model.numbers("in_degree").toArray()),
            within(1e-12));
    assertThat(report.answer().finding().format()).contains("closest to");
  }

  @Test
  void agreesWithIgraphOnNetHept() throws IOException {
    int[][] follows;
    try (Stream<String> lines = Files.lines(SharedData.path("drivers/nethept/graph_ic.inf"))) {
      follows =
          lines
              .map(
                  line ->
                      Stream.of(line.split("\\s+")).limit(2).mapToInt(Integer::parseInt).toArray())
              .toArray(int[][]::new);
    }
    Report report = run(Toy.of(15_229, new int[0][], new int[0][], follows));
    assertThat(cell(report, "nodes", "u639", "betweenness")).isCloseTo(1_652_909.38, within(0.005));
    assertThat(cell(report, "nodes", "u639", "pagerank")).isCloseTo(0.000521, within(5e-7));
    assertThat(cell(report, "summary", "transitivity", "value")).isCloseTo(0.3137, within(5e-5));
    assertThat(cell(report, "summary", "components", "value")).isEqualTo(1777);
    assertThat(cell(report, "summary", "largest_core", "value")).isEqualTo(31);
    assertThat(cell(report, "summary", "modularity", "value")).isGreaterThan(0.99 * 0.852);
  }
}
