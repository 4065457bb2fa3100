package org.ripplescope.analysis.cascades.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

class PairMethodsTest {
  private static final int ANY = Ints.MISSING;
  private static final Dataset FOUR =
      Scripts.of(4, "a:0 b:1 c:3", "a:0 b:2", "b:0 a:1", "a:0 c:1", "b:9 d:10");

  @Test
  void countsAreSharesOfCascades() {
    CascadeModel bernoulli = Scripts.fit("ct-bernoulli:time-unit=1", FOUR);
    CascadeModel jaccard = Scripts.fit("ct-jaccard", FOUR);

    assertThat(bernoulli.rate(0, 1, ANY)).isEqualTo(2f / 4);
    assertThat(jaccard.rate(0, 1, ANY)).isEqualTo(2f / 5);
    assertThat(jaccard.rate(1, 0, ANY)).isEqualTo(1f / 5);
    assertThat(jaccard.rate(0, 3, ANY)).isZero();
    CascadeModel.CascadeState state = bernoulli.newCascade(ANY);
    state.observe(0, 0);
    state.observe(1, 1);
    double[] scores = new double[4];
    state.scoreNext(2, scores);
    assertThat(scores[2]).isCloseTo(1 - (1 - 0.5 / 3) * (1 - 0.25 / 2), within(1e-12));
  }

  @Test
  void theLikeliestTargetsAreThoseWithTheHighestRates() {
    SurvivalModel model = (SurvivalModel) Scripts.fit("ct-jaccard", Scripts.random(30, 40, 5));
    for (int user = 0; user < model.users().size(); user++) {
      int from = user;
      assertThat(Arrays.stream(model.likeliestTargets(from, ANY, 6)).boxed().toList())
          .isEqualTo(
              IntStream.range(0, model.users().size())
                  .boxed()
                  .filter(to -> model.rate(from, to, ANY) > 0)
                  .sorted(Comparator.comparingDouble(to -> -model.rate(from, to, ANY)))
                  .limit(6)
                  .toList());
    }
  }

  /** Only a comes before b: twice, after 1 and 2, and once b holds out for the window of 5. */
  @ParameterizedTest
  @CsvSource({"exponential, 8", "rayleigh, 15", "power-law, 3.583519"})
  void aLoneSourceHasTheClosedFormRate(String kernel, double exposure) {
    CascadeModel model = Scripts.fit("netrate:time-unit=1:window=5:kernel=" + kernel, FOUR);

    assertThat(model.rate(0, 1, ANY)).isCloseTo(2 / (1 + exposure), within(1e-6));
  }

  /** Two sources that share one repost make a tree, on which belief propagation is exact. */
  @Test
  void beliefsMatchEnumeration() {
    double[] exposures = {3, 7};
    float[] hazards = {1, 0.2f, 0.6f};
    IncomingEvidence inflow =
        new IncomingEvidence(
            2,
            2,
            new int[] {0, 1},
            new int[2],
            exposures,
            new int[] {0, 2, 3},
            new int[] {0, 1, 1},
            hazards);
    LinkPrior prior = LinkPrior.of(0.3, 0.2, 1);
    BeliefPropagation beliefs = new BeliefPropagation(inflow, 0.1);
    IntStream.range(0, 60).forEach(_ -> beliefs.sweep(new LinkPosterior(prior)));

    double total = 0;
    double linked = 0;
    for (int i = 0; i < LinkPrior.POINTS; i++) {
      for (int j = -1; j < LinkPrior.POINTS; j++) {
        double first = prior.rates()[i];
        double second = j < 0 ? 0 : prior.rates()[j];
        double weight = prior.weights()[i] * (j < 0 ? 1 : prior.odds() * prior.weights()[j]);
        weight *= first * (0.2 * first + 0.6 * second) * Math.exp(-3 * first - 7 * second);
        total += weight;
        linked += j < 0 ? 0 : weight;
      }
    }
    assertThat(beliefs.links().probabilities())
        .containsExactly(new float[] {1, (float) (linked / total)}, within(1e-5f));
  }

  @Test
  void aLinkUsedThousandsOfTimesKeepsItsRate() {
    LinkPrior prior = LinkPrior.of(0.01, 1, 1);
    LinkPosterior posterior = new LinkPosterior(prior);
    posterior.begin(5000 / prior.rates()[5]);
    IntStream.range(0, 5000).forEach(_ -> posterior.addRepost(1e9));
    posterior.finish();

    assertThat(posterior.mean()).isCloseTo(prior.rates()[5], withinPercentage(0.01));
    assertThat(posterior.probability()).isEqualTo(1);
  }

  @Test
  void muchUsedLinksGetTheirOwnRatesNotThoseOfTheGrid() {
    String[] cascades = new String[200];
    Arrays.setAll(cascades, c -> c % 2 == 0 ? "a:0 b:1" : "c:0 d:1.3");
    CascadeModel model =
        Scripts.fit("sparse-netrate:kernel=exponential:time-unit=1", Scripts.of(4, cascades));

    assertThat(model.rate(0, 1, ANY)).isCloseTo(1, withinPercentage(2));
    assertThat(model.rate(2, 3, ANY)).isCloseTo(1 / 1.3, withinPercentage(2));
  }

  @Test
  void theSparsePriorRecoversMoreOfAPlantedNetwork() {
    Dataset dataset = Kronecker.simulate(Kronecker.Shape.CORE_PERIPHERY, 8, 400, 0.3, 11);

    assertThat(precision("sparse-netrate", dataset))
        .isGreaterThan(0.8)
        .isGreaterThan(precision("netrate", dataset) + 0.03);
  }

  @Test
  void recoversTheKroneckerBenchmark() {
    Dataset dataset = Kronecker.benchmark(SharedData.path(Kronecker.BENCHMARK));

    assertThat(precision("netrate", dataset)).isGreaterThanOrEqualTo(0.77);
    assertThat(precision("sparse-netrate", dataset)).isGreaterThan(0.81);
  }

  private static double precision(String method, Dataset dataset) {
    CascadeModel model = Scripts.fit(method + Kronecker.SETTINGS, dataset);
    return Kronecker.precision(model.report(Inputs.of(dataset), Progress.NONE), dataset);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ct-jaccard", "netrate", "sparse-netrate"})
  void isTheSameAtAnyThreadCountAndAfterStoring(String method) {
    Dataset dataset = new SimulatedCascades(80, 60, 2, Progress.NONE).dataset();
    CascadeModel one = Parallel.withThreads(1, () -> Scripts.fit(method, dataset));
    ModelState three = Parallel.withThreads(3, () -> Scripts.fit(method, dataset).state());
    CascadeModel restored = new CascadeAnalysis().method(method).restore(three);

    assertThat(restored.report(Inputs.of(dataset), Progress.NONE))
        .isEqualTo(one.report(Inputs.of(dataset), Progress.NONE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sent-lis", "netrate:kernel=rayleigh", "sparse-netrate", "ct-jaccard"})
  void oneCascadeWithOneTimeStillGivesRatesAndAReport(String method) {
    Dataset dataset = Scripts.of(2, "a:5 b:5:a");
    CascadeModel model = Scripts.fit(method, dataset);

    assertThat(model.rate(0, 1, ANY)).isFinite().isGreaterThan(model.rate(1, 0, ANY));
    assertThat(model.report(Inputs.of(dataset), Progress.NONE).item("diffusion")).isPresent();
  }

  @Test
  void aGiantCascadePairsOnlyNeighboursAndTheRoot() {
    Dataset dataset = Scripts.random(6000, 1, 6000);
    Cascades cascade = Cascades.of(dataset);
    CascadeModel model = Scripts.fit("ct-bernoulli", dataset);

    int last = cascade.user(5999);
    assertThat(model.rate(cascade.user(0), last, ANY)).isEqualTo(1);
    assertThat(model.rate(cascade.user(1), last, ANY)).isZero();
    assertThat(model.rate(cascade.user(5000), last, ANY)).isEqualTo(1);
  }
}
