package org.ripplescope.analysis.cascades.fast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.PlantedCascades;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

class FastLisTest {
  private static final Dataset DATA = PlantedCascades.small(150, 1);

  /** The negative log-likelihood per repost, summed over every pair of users. */
  private static double quadraticLoss(LinearLis lis, CascadeData data) {
    Cascades cascades = data.cascades();
    double loss = 0;
    for (int c = 0; c < cascades.count(); c++) {
      double[] joined = new double[data.userCount()];
      Arrays.fill(joined, data.lastTime() + 1 / lis.kernel().rates().get(0));
      for (int v = cascades.start(c); v < cascades.end(c); v++) {
        joined[cascades.user(v)] = cascades.time(v);
        double hazard = 0;
        for (int u = cascades.start(c); u < v; u++) {
          if (cascades.parent(v) != Ints.MISSING && cascades.parent(v) != u - cascades.start(c)) {
            continue;
          }
          hazard +=
              lis.rate(cascades.user(u), cascades.user(v))
                  * lis.kernel().density(cascades.time(v) - cascades.time(u));
        }
        loss -= v > cascades.start(c) ? Math.log(hazard) : 0;
      }
      for (int u = cascades.start(c); u < cascades.end(c); u++) {
        for (int user = 0; user < joined.length; user++) {
          loss +=
              lis.rate(cascades.user(u), user)
                  * lis.kernel().spent(Math.max(0, joined[user] - cascades.time(u)));
        }
      }
    }
    return loss / (cascades.events() - cascades.count());
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 20})
  void theLinearPassGivesTheQuadraticLikelihoodAndImprovesIt(int dimensions) {
    CascadeData data =
        CascadeData.of(Inputs.of(Scripts.hidingParents(DATA, 0.5)), Options.DEFAULTS, 1);
    LisFit fit = LisFit.start(data, dimensions, 1);
    fit.run(data.cascades(), data.lastTime(), 12, Progress.NONE);
    double expected = quadraticLoss(fit.model(), data);
    fit.run(data.cascades(), data.lastTime(), 1, Progress.NONE);
    assertThat(fit.loss()[12]).isCloseTo(expected, within(1e-3)).isLessThan(fit.loss()[0] - 1);
  }

  @Test
  void passersByShareARowAndTheLikelihoodStaysExact() {
    CascadeData data =
        CascadeData.of(
            Inputs.of(PlantedCascades.of(4000, 1, new int[] {90, 80, 70, 9}, 1)),
            Options.DEFAULTS,
            1);
    UserRows rows = UserRows.of(data);
    assertThat(rows.count()).isLessThan(data.cascades().events());
    int[] appearances = data.appearances();
    assertThat(IntStream.range(0, rows.users()).filter(user -> appearances[user] > 1))
        .isNotEmpty()
        .allMatch(user -> rows.sizes()[rows.ofUser()[user]] == 1);
    LisFit fit = LisFit.start(data, 4, 1);
    fit.run(data.cascades(), data.lastTime(), 8, Progress.NONE);
    LinearLis stored = LinearLis.restore(fit.model().state());
    fit.run(data.cascades(), data.lastTime(), 1, Progress.NONE);
    assertThat(fit.loss()[8]).isCloseTo(quadraticLoss(stored, data), within(2e-3));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.02})
  void longCascadesGoInFewStepsAtNearlyTheSameLikelihood(double hidden) {
    Dataset dataset = PlantedCascades.of(3000, 1, new int[] {500, 400, 300, 300, 200, 9}, 1);
    CascadeData data =
        CascadeData.of(Inputs.of(Scripts.hidingParents(dataset, hidden)), Options.DEFAULTS, 1);
    LisSteps steps = LisSteps.of(data.cascades(), UserRows.of(data));
    assertThat(steps.times().length).isLessThan(data.cascades().events() * 2 / 3);
    LisFit fit = LisFit.start(data, 4, 1);
    fit.run(data.cascades(), data.lastTime(), 8, Progress.NONE);
    double expected = quadraticLoss(fit.model(), data);
    fit.run(data.cascades(), data.lastTime(), 1, Progress.NONE);
    assertThat(fit.loss()[8]).isCloseTo(expected, within(0.01));
  }

  @Test
  void aWatchAddsUpThePairs() {
    FastLisModel model = (FastLisModel) Scripts.fit("fast-lis", DATA);
    SurvivalModel.SurvivalState state = model.newCascade(Ints.MISSING);
    state.observe(0, 100);
    state.observe(4, 130);
    double[] scores = new double[DATA.users().size()];
    double[] parents = new double[2];
    state.scoreNext(200, scores);
    state.scoreParents(8, 200, parents);
    assertThat(scores[8]).isCloseTo(parents[0] + parents[1], withinPercentage(0.01));
    state.logSurvival(200, scores);
    assertThat(scores[8])
        .isCloseTo(
            model.logSurvival(0, 8, Ints.MISSING, 100) + model.logSurvival(4, 8, Ints.MISSING, 70),
            withinPercentage(0.01));
  }

  private static double meanRate(
      CascadeModel model, int fromCommunity, int toCommunity, Sentiment sentiment) {
    return IntStream.range(0, 100)
        .mapToDouble(
            pair ->
                model.rate(
                    pair / 10 * 4 + fromCommunity,
                    pair % 10 * 4 + toCommunity,
                    sentiment.ordinal()))
        .average()
        .orElseThrow();
  }

  @Test
  void findsTheCommunitiesAndTheirSentiments() {
    CascadeModel model = Scripts.fit("fast-lis:per-sentiment=true", DATA);
    double within = meanRate(model, 0, 0, Sentiment.POSITIVE);
    assertThat(within).isGreaterThan(4 * meanRate(model, 0, 2, Sentiment.POSITIVE));
    assertThat(within).isGreaterThan(1.5 * meanRate(model, 0, 0, Sentiment.NEGATIVE));
  }

  @Test
  void staysFiniteWhenMostUsersNeverAppear() {
    CascadeModel model =
        Scripts.fit("fast-lis:passes=200", PlantedCascades.of(3000, 1, new int[] {5, 6, 7}, 1));
    assertThat(model.rate(0, 1, Ints.MISSING)).isFinite().isPositive();
  }
}
