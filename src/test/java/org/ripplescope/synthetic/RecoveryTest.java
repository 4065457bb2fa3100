package org.ripplescope.synthetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Users;
import org.ripplescope.option.Options;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.alignment.AlignmentAnalysis;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.study.drivers.DriverAnalysis;
import org.ripplescope.study.opinion.OpinionAnalysis;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Every generator's truth is found by the default method, less so when hidden, and never read. */
class RecoveryTest {
  private static final Map<String, Map<String, String>> SMALL =
      Map.of(
          "cascades", Map.of("users", "80", "posts", "500"),
          "opinion", Map.of("users", "100", "posts", "600"),
          "drivers", Map.of("users", "300", "posts", "1500"),
          "recommend", Map.of("users", "160", "posts", "300", "reposts", "2500"),
          "alignment", Map.of("users", "200", "overlap", "0.8"));

  private static Generated make(String kind, String missing, String noise) {
    Generator generator = Studies.generator(kind);
    Map<String, String> settings = new HashMap<>(SMALL.getOrDefault(kind, Map.of()));
    settings.putAll(Map.of("missing", missing, "noise", noise));
    return generator.make(Options.resolve(generator.options(), settings), 2, Progress.NONE);
  }

  private static Inputs inputs(Generated made) {
    return new Inputs(
        Stream.concat(Stream.of(made.dataset()), made.second().stream()).toList(),
        made.anchors().map(table -> Map.of("known", table)).orElse(Map.of()),
        Ints.of());
  }

  private static Model fit(String analysis, Generated made) {
    Options options =
        new Options(
            Map.of("anchors", "known", "query", made.query(), "k", "5", "objective", "spread"));
    return Studies.analysis(analysis)
        .methods()
        .getFirst()
        .fit(inputs(made), options, 1, Progress.NONE);
  }

  private static Assessment assess(Model model, Inputs inputs) {
    return switch (model) {
      case CascadeModel m -> new CascadeAnalysis().recovery().assess(m, inputs, Progress.NONE);
      case OpinionModel m -> new OpinionAnalysis().recovery().assess(m, inputs, Progress.NONE);
      case DriverModel m -> new DriverAnalysis().recovery().assess(m, inputs, Progress.NONE);
      case RecommendModel m -> new RecommendAnalysis().recovery().assess(m, inputs, Progress.NONE);
      default ->
          new AlignmentAnalysis().recovery().assess((AlignmentModel) model, inputs, Progress.NONE);
    };
  }

  private static double score(Model model, Generated made) {
    return assess(model, inputs(made)).scores().values().iterator().next();
  }

  private static Dataset withoutTruth(Dataset data) {
    Follows follows = data.follows();
    return new Dataset(
        new Users(data.users().id(), data.users().name(), Extras.NONE),
        data.posts().with(data.posts().user(), Extras.NONE),
        data.interactions(),
        Follows.of(follows.follower(), follows.followee()),
        data.tokens(),
        data.clock());
  }

  /**
   * Recommend's score is the share of offers on a user's main topic, of eight. Users also read side
   * topics, and have only 16 reposts each here, so its bound is the lowest; chance is 0.125.
   */
  @ParameterizedTest
  @CsvSource({
    "cascades, 0.85",
    "opinion, 0.9",
    "drivers, 0.95",
    "recommend, 0.4",
    "alignment, 0.8"
  })
  void theTruthIsFoundWithoutBeingReadAndDifficultyHidesIt(String kind, double least) {
    Generated easy = make(kind, "0", "0");
    Generated bare = easy.map(RecoveryTest::withoutTruth);
    Model blind = fit(kind, bare);
    assertThat(assess(blind, inputs(bare))).isEqualTo(Assessment.NONE);
    double found = score(blind, easy);
    assertThat(found).isBetween(least, 1.03).isEqualTo(score(fit(kind, easy), easy));

    // Drivers are chosen mostly by the follows, which no difficulty touches.
    if (!kind.equals("drivers")) {
      Generated hard = make(kind, "0.8", "0.9");
      assertThat(score(fit(kind, hard), hard)).isLessThan(found - 0.1);
    }
  }

  @Test
  void driversWhoKnowTheTruthScoreOneAndThoseWhomNobodyRepostsLittle() {
    Generated made = make("drivers", "0", "0");
    ToDoubleBiFunction<String, Map<String, String>> scored =
        (method, settings) -> {
          Options options = new Options(settings).with(DriverOptions.OBJECTIVE, "spread");
          return score(
              Studies.analysis("drivers")
                  .method(method)
                  .fit(inputs(made), options, 5, Progress.NONE),
              made);
        };
    assertThat(scored.applyAsDouble("reverse-sampling", Map.of("probability", Truth.PROBABILITY)))
        .isCloseTo(1, within(0.03));
    assertThat(scored.applyAsDouble("list", Map.of("users", "weather_0, weather_1, weather_2")))
        .isLessThan(0.4);
  }

  @ParameterizedTest
  @CsvSource({
    "cascades, ct-bernoulli",
    "opinion, topic-evidence",
    "drivers, followers",
    "recommend, popularity",
    "alignment, shared-neighbours"
  })
  void theTruthSurvivesASplit(String id, String method) {
    Generated made = make("community", "0", "0");
    Analysis<?> analysis = Studies.analysis(id);
    Options options = new Options(Map.of("anchors", "known", "query", made.query()));
    Inputs all = inputs(made);
    Inputs own =
        new Inputs(all.datasets().subList(0, analysis.datasetCount()), all.references(), Ints.of());
    Inputs training =
        analysis.protocol().folds(own, Holdout.NONE, options, 1).getFirst().training();
    Model model = analysis.method(method).fit(training, options, 1, Progress.NONE);
    assertThat(assess(model, training).scores()).hasSize(1);
  }

  @Test
  void theSameSeedGivesTheSameData() {
    assertThat(make("community", "0.2", "0.1")).isEqualTo(make("community", "0.2", "0.1"));
  }

  @Test
  void theCommunityRepostsAtItsTrueChances() {
    Dataset data = make("community", "0", "0").dataset();
    Doubles influence =
        NumberColumn.of(
            data.users().extras().find(Truth.INFLUENCE).orElseThrow(), _ -> Message.NONE);
    double expected = data.posts().user().stream().mapToDouble(influence::get).sum();
    Interactions acts = data.interactions();
    long direct =
        IntStream.range(0, acts.size())
            .filter(row -> Kind.of(acts.kind().get(row)) == Kind.REPOST)
            .filter(
                row -> acts.parentUser().get(row) == data.posts().user().get(acts.post().get(row)))
            .count();
    assertThat((double) direct).isCloseTo(expected, within(4 * Math.sqrt(expected)));
    assertThat(data.users().name().stream()).doesNotHaveDuplicates();
  }

  @Test
  void aColumnThatOnlyLooksLikeTruthDoesNotCostTheRun() {
    Generated made =
        make("cascades", "0", "0").map(data -> Truth.ofUsers(data, Truth.INFLUENCE, _ -> "high"));
    Model model =
        Studies.analysis("cascades")
            .method("popularity")
            .fit(inputs(made), Options.DEFAULTS, 1, Progress.NONE);
    assertThat(assess(model, inputs(made)).report().notes())
        .singleElement()
        .asString()
        .contains("true_influence", "high");
  }

  @Test
  void everyGeneratorOptionAndMetricIsExplained() {
    Stream<Message> ofGenerators =
        Studies.generators().stream()
            .flatMap(
                generator ->
                    Stream.concat(
                        Stream.of(generator.title(), generator.summary()),
                        generator.options().stream()
                            .flatMap(option -> Stream.of(option.label(), option.help()))));
    Stream<Message> ofMetrics =
        Studies.analyses().stream()
            .flatMap(analysis -> analysis.recovery().metrics().stream())
            .flatMap(m -> Stream.of(m.label(), m.help(), m.taskLabel(), m.taskHelp()));
    assertThat(Stream.concat(ofGenerators, ofMetrics)).allMatch(Message::translatable);
  }
}
