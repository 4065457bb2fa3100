package org.ripplescope.analysis.alignment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Toy;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.study.alignment.AlignmentAnalysis;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.Progress;

/** Two networks with training and test pairs, and a short way to fit and score on them. */
public record Problem(Dataset a, Dataset b, Reference anchors, Reference test) {
  public static final AlignmentAnalysis ANALYSIS = new AlignmentAnalysis();

  /** A fitted model with its scores on the test pairs. */
  public record Result(AlignmentModel model, Map<String, Double> scores) {
    public double score(String metric) {
      return scores.getOrDefault(metric, Double.NaN);
    }
  }

  public static Problem simulated(SimulatedAccounts.Settings settings, long seed) {
    SimulatedAccounts simulation = SimulatedAccounts.of(settings, seed);
    return new Problem(simulation.a(), simulation.b(), simulation.anchors(), simulation.test());
  }

  /** 150 people with times, texts and names. */
  public static Problem small() {
    return simulated(new SimulatedAccounts.Settings(150, 0.8, 12, 0.7, 10, 0.4), 1);
  }

  /** One network twice, with two in three of its accounts as anchors. */
  public static Problem copied(Dataset data) {
    AnchorTable all = AnchorTable.of(data.users().id(), data.users().id());
    return new Problem(
        data,
        data,
        all.select(x -> x % 3 > 0).reference(),
        all.select(x -> x % 3 == 0).reference());
  }

  /**
   * One of the public pairs. Attributes are read for douban only: those of acm-dblp give the answer
   * away.
   */
  public static Problem real(String name) {
    Path folder = SharedData.path("alignment/" + name);
    ImportOptions options =
        name.equals("douban") || name.equals("acm-dblp")
            ? ImportOptions.DEFAULTS.with(Setting.DIRECTION, "undirected")
            : ImportOptions.DEFAULTS;
    Function<String, Dataset> network =
        side ->
            Importer.read(
                    Stream.of("_edges.csv.gz", "_attrs.csv.gz")
                        .limit(name.equals("douban") ? 2 : 1)
                        .map(file -> folder.resolve(side + file))
                        .toList(),
                    options,
                    Progress.NONE)
                .dataset();
    Function<String, Reference> pairs =
        file ->
            Importer.read(List.of(folder.resolve(file)), ImportOptions.DEFAULTS, Progress.NONE)
                .references()
                .values()
                .iterator()
                .next();
    return new Problem(
        network.apply("a"),
        network.apply("b"),
        pairs.apply("anchors_train.csv"),
        pairs.apply("anchors_test.csv"));
  }

  /**
   * The same people twice, with a fifth of them as anchors. In A they have about 70 ties, nearly
   * all inside groups of a hundred; B keeps one tie of A in nine.
   */
  public static Problem denseAndSparse(int people, long seed) {
    UniformRandomProvider random = Streams.of(seed);
    int[] twin = ArraySampler.shuffle(random, IntStream.range(0, people).toArray());
    double[] reach = random.doubles(people, 0.4, 1.6).toArray();
    List<int[]> dense = new ArrayList<>();
    List<int[]> sparse = new ArrayList<>();
    for (int x = 0; x < people; x++) {
      for (int y = 0; y < x; y++) {
        if (random.nextDouble() < reach[x] * reach[y] * (x / 100 == y / 100 ? 0.75 : 0.005)) {
          Collections.addAll(dense, new int[] {x, y}, new int[] {y, x});
          if (random.nextInt(9) == 0) {
            Collections.addAll(sparse, new int[] {twin[x], twin[y]}, new int[] {twin[y], twin[x]});
          }
        }
      }
    }
    Function<Integer, Reference> pairs =
        test ->
            AnchorTable.of(
                    Texts.generate(people, x -> "u" + x),
                    Texts.generate(people, x -> "u" + twin[x]))
                .select(x -> Math.min(1, x % 5) == test)
                .reference();
    return new Problem(
        follows(people, dense), follows(people, sparse), pairs.apply(0), pairs.apply(1));
  }

  public static Dataset follows(int users, List<int[]> pairs) {
    return Toy.of(users, new int[0][], new int[0][], pairs.toArray(int[][]::new));
  }

  public Problem withAnchors(AnchorTable table) {
    return new Problem(a, b, table.reference(), test);
  }

  public Inputs inputs() {
    return new Inputs(List.of(a, b), Map.of("known", anchors), Ints.of());
  }

  /** The options of a candidate such as {@code deep-dsa:steps=10}. */
  public static Options options(String candidate) {
    Candidate parsed = Candidate.parse(candidate + ":anchors=known");
    return Options.resolve(ANALYSIS.optionsOf(ANALYSIS.method(parsed.method())), parsed.settings());
  }

  public Fold<AlignmentModel> fold(String candidate) {
    return ANALYSIS
        .protocol()
        .folds(inputs(), new Holdout(null, List.of(test)), options(candidate), 1)
        .getFirst();
  }

  public AlignmentModel fit(String candidate, Progress progress) {
    return ANALYSIS
        .method(Candidate.parse(candidate).method())
        .fit(fold(candidate).training(), options(candidate), 1, progress);
  }

  public Result score(String candidate, AlignmentModel model) {
    return new Result(
        model, fold(candidate).assess(model, options(candidate), 1, Progress.NONE).scores());
  }

  public Result run(String candidate) {
    return score(candidate, fit(candidate, Progress.NONE));
  }
}
