package org.ripplescope.analysis.cascades.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeLabels;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.PlantedCascades;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.analysis.cascades.TypicalSize;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.evaluation.Split;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Item;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

class CascadeProtocolTest {
  private static final CascadeProtocol PROTOCOL = new CascadeProtocol();
  private static final Inputs PLANTED = Inputs.of(PlantedCascades.small(60, 1));

  private static Dataset withColumn(Dataset dataset, String... cells) {
    Posts p = dataset.posts();
    Extras extras = new Extras(Map.of("part", Texts.of(cells)));
    return dataset.withPosts(
        new Posts(
            p.recorded(),
            p.id(),
            p.user(),
            p.time(),
            p.text(),
            p.sentiment(),
            p.location(),
            p.parentPost(),
            extras));
  }

  private static Assessment assess(String method, Fold<CascadeModel> fold) {
    CascadeModel model = Scripts.fit(method, fold.training().dataset());
    return fold.assess(model, new Options(Candidate.parse(method).settings()), 1, Progress.NONE);
  }

  private static Fold<CascadeModel> first(Inputs inputs, String split) {
    return PROTOCOL.folds(inputs, Holdout.of(Split.parse(split)), Options.DEFAULTS, 1).getFirst();
  }

  @Test
  void scoresMatchAWorkedExample() {
    Dataset data =
        withColumn(
            Scripts.of(8, "a:0 b:1 c:2", "a:0 b:1 d:2", "d:0 b:1:d e:2:b c:3:d", "g:0 h:1"),
            "train",
            "train",
            "test",
            "");
    // Popularity is a = b > c = d. Unseen e ranks last, and unlisted g and h are no candidates.
    // So b ties with a (rank 1.5 of 4), e is 3rd of 3, and c is 2nd of 2.
    Map<String, Double> scores =
        assess("popularity", first(Inputs.of(data), "column:part")).scores();
    assertThat(scores.get("mrr")).isCloseTo((1 / 1.5 + 1 / 3.0 + 1 / 2.0) / 3, within(1e-12));
    assertThat(scores.get("auc")).isCloseTo(2.5 / 3 / 3, within(1e-12));
    assertThat(scores.get("parent-mrr")).isCloseTo(2.5 / 3, within(1e-12));
    assertThat(scores)
        .containsEntry("parent-accuracy", 2 / 3.0)
        .containsEntry("parent-always-root", 2 / 3.0)
        .containsEntry("parent-beyond-root", 0.0)
        .doesNotContainKey("size-mape");
  }

  @Test
  void theConstantSizeHasTheLeastErrorOfAnyConstant() {
    int[] sizes = {3, 11, 12, 12, 20, 25, 40, 41, 90, 300};
    IntToDoubleFunction error =
        guess ->
            IntStream.of(sizes)
                .filter(size -> size > 10)
                .mapToDouble(size -> Math.abs(guess - size) / (double) size)
                .sum();
    assertThat(error.applyAsDouble((int) new TypicalSize(Ints.of(sizes)).after(10)))
        .isEqualTo(IntStream.range(1, 300).mapToDouble(error).min().orElseThrow());
  }

  @Test
  void theSimulationMatchesTheClosedFormForOneOutsider() {
    Dataset data =
        PlantedCascades.of(11, 1, IntStream.range(0, 30).map(c -> 2 + c % 10).toArray(), 1);
    SurvivalModel model = (SurvivalModel) Scripts.fit("fast-lis", data);
    Cascades ten =
        Cascades.unpack(
            new int[] {0, 10}, IntStream.range(0, 10).toArray(), new double[10], new int[10]);
    Replay replay = new Replay(model.newCascade(Ints.MISSING), ten, 0, Replay.match(model, data));
    // Only the five likeliest pairs are drawn, and their survival over the steps multiplies up.
    double logSurvival =
        IntStream.range(0, 10)
            .mapToDouble(u -> model.logSurvival(u, 10, Ints.MISSING, 200))
            .sorted()
            .limit(5)
            .sum();
    SizeSimulation simulation = new SizeSimulation(model);
    double mean =
        IntStream.range(0, 30)
            .mapToDouble(
                seed ->
                    simulation.meanSize(replay, Ints.MISSING, 200, Streams.of(seed), Progress.NONE))
            .average()
            .orElseThrow();
    assertThat(Math.exp(logSurvival)).isBetween(0.1, 0.9);
    assertThat(mean).isCloseTo(11 - Math.exp(logSurvival), within(0.03));
  }

  @Test
  void aSplitByTimeLeavesNoLaterEventOrFollow() {
    Dataset plain = Scripts.of(6, "a:0 b:4 c:10 d:11", "b:6 c:7", "a:10 e:12");
    Follows follows =
        new Follows(
            Ints.of(0, 5, 1),
            Ints.of(1, 0, 2),
            Doubles.missing(3),
            Extras.NONE,
            Ints.of(0, 0, 1),
            Doubles.of(20, 3, 15));
    Dataset data =
        new Dataset(
            plain.users(),
            plain.posts(),
            plain.interactions(),
            follows,
            Tokens.NONE,
            plain.clock());
    Inputs training = first(Inputs.of(data), "time:5,10").training();
    assertThat(training.dataset().interactions().time().toArray()).containsExactly(4, 7);
    assertThat(training.dataset().users().id().stream()).containsExactly("a", "b", "c");
    assertThat(training.dataset().follows().size()).isEqualTo(2);
    assertThat(training.validation().toArray()).containsExactly(1);
  }

  @Test
  void theCheckForecastsTheLatestCascadesUnlessItIsOffOrTheyAreFew() {
    Fold<CascadeModel> check = PROTOCOL.check(PLANTED, Options.DEFAULTS, 1).orElseThrow();
    assertThat(check.training().dataset().posts().id().stream()).hasSize(30).endsWith("p29");
    Report report = assess("fast-lis", check).report();
    assertThat(report.notes()).singleElement().asString().contains("true forecast of 30 cascades");
    assertThat(report.items()).extracting(Item::name).contains("trust", "roc");
    assertThat(PROTOCOL.check(PLANTED, Options.DEFAULTS.with(CascadeProtocol.CHECK, "off"), 1))
        .isEmpty();
    assertThat(PROTOCOL.check(Inputs.of(PlantedCascades.small(19, 1)), Options.DEFAULTS, 1))
        .isEmpty();
  }

  @Test
  void aCheckAmongAMillionUsersStillScoresAHundredCascades() {
    CascadeFold check =
        (CascadeFold)
            PROTOCOL
                .check(Inputs.of(Scripts.random(1_000_000, 300, 50)), Options.DEFAULTS, 1)
                .orElseThrow();
    assertThat(check.tested().size()).isEqualTo(100);
    assertThat(check.asked() * 100 * 50).isBetween(800.0, 1000.0);
  }

  @Test
  void laterRepostsMatchAWorkedExample() {
    // Ten users are in both parts, so one is chosen: a, with 9 reposts in one cascade. Later a
    // draws 2 and 1 known reposts.
    Dataset data =
        withColumn(
            Scripts.of(
                10,
                "a:0 b:1:a c:2:a d:3:a e:4:a f:5:a g:6:a h:7:a i:8:a j:9:a",
                "b:0 a:1:b c:2:a d:3:a e:4:b f:5:b g:6 h:7:b i:8:b",
                "a:0 j:1:a"),
            "train",
            "test",
            "test");
    assertThat(assess("popularity", first(Inputs.of(data), "column:part")).scores())
        .containsEntry("later-reposts", 1.5)
        .containsEntry("later-error", 9 / 1.5 - 1)
        .doesNotContainKeys("hits-10", "hits-100");
  }

  @Test
  void cascadesThatAllStartAtZeroAreCheckedAtRandom() {
    Fold<CascadeModel> check =
        PROTOCOL.check(Inputs.of(Scripts.random(30, 40, 5)), Options.DEFAULTS, 1).orElseThrow();
    assertThat(check.training().dataset().posts().size()).isEqualTo(20);
  }

  @Test
  void theOptionsOfScoringChangeWhatIsRanked() {
    Fold<CascadeModel> fold = first(PLANTED, "folds:3");
    Map<String, Double> hidden = assess("fast-lis", fold).scores();
    Map<String, Double> given = assess("fast-lis:next-time=given", fold).scores();
    Map<String, Double> density = assess("fast-lis:next-time=given:rank-by=density", fold).scores();
    assertThat(given.get("mrr"))
        .isEqualTo(hidden.get("timed-mrr"))
        .isNotEqualTo(hidden.get("mrr"))
        .isNotEqualTo(density.get("mrr"));
    assertThat(density.get("paper-auc")).isCloseTo(given.get("paper-auc"), within(1e-3));
  }

  @Test
  void controlsJoinOnlyWhereLabelsAreUsed() {
    List<Candidate> chosen =
        Stream.of("ranker", "ct-lis", "sent-lis:negatives=all").map(Candidate::parse).toList();
    assertThat(PROTOCOL.companions(chosen, PLANTED))
        .map(Candidate::toString)
        .containsExactly(
            "popularity",
            "sent-lis:negatives=all:sentiment=ignored",
            "sent-lis:negatives=all:sentiment=shuffled");
    assertThat(PROTOCOL.companions(chosen, Inputs.of(Scripts.random(9, 3, 3))))
        .map(Candidate::toString)
        .containsExactly("popularity");
  }

  @Test
  void labelsCanBeLimitedToThoseKnownAndShuffled() {
    Dataset data = withColumn(Scripts.of(2, "+ a:0 b:1", "- a:0 b:1"), "Post", "reposts");
    Function<String, CascadeData> known =
        rule ->
            CascadeData.of(Inputs.of(data), Options.DEFAULTS.with(CascadeLabels.KNOWN, rule), 1);
    assertThat(known.apply("part = post").sentiments().toArray()).containsExactly(0, Ints.MISSING);
    assertThatThrownBy(() -> known.apply("from=post")).hasMessageContaining("\"from\"");
    int[] own = CascadeData.of(PLANTED, Options.DEFAULTS, 1).sentiments().toArray();
    assertThat(
            CascadeData.of(PLANTED, Options.DEFAULTS.with(CascadeLabels.SENTIMENT, "shuffled"), 1)
                .sentiments()
                .toArray())
        .containsExactlyInAnyOrder(own)
        .isNotEqualTo(own);
  }

  @Test
  void aContrastOverlaysTheCurvesAndBinsEveryPair() {
    Fold<CascadeModel> fold = first(PLANTED, "folds:3");
    SequencedMap<Candidate, List<Assessment>> trials = new LinkedHashMap<>();
    Stream.of("ct-jaccard", "fast-lis", "popularity")
        .forEach(id -> trials.put(Candidate.parse(id), List.of(assess(id, fold))));
    trials.put(Candidate.parse("ranker"), List.of());
    Report report = PROTOCOL.contrast(trials);
    assertThat(report.items())
        .extracting(Item::name)
        .containsExactly(
            "roc", "rates-fast-lis-ct-jaccard-negative", "rates-fast-lis-ct-jaccard-positive");
    List<Plot> plots = report.items().stream().map(item -> ((Figure) item).plot()).toList();
    assertThat(((Chart) plots.getFirst()).series()).hasSize(4);
    double binned =
        plots.stream()
            .skip(1)
            .flatMapToDouble(plot -> ((Heatmap) plot).values().stream())
            .filter(Double::isFinite)
            .sum();
    Item sample =
        trials.firstEntry().getValue().getFirst().report().item("sampled-rates").orElseThrow();
    assertThat(binned).isEqualTo(((Table) sample).rows());
  }
}
