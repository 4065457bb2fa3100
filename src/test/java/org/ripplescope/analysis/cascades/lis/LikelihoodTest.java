package org.ripplescope.analysis.cascades.lis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

class LikelihoodTest {
  private static final float[] WORKED = {1, .5f, .2f, .3f, .1f, .4f, .6f, .2f};

  @Test
  void matchesTheWorkedExample() {
    Episode episode = new Episode();
    episode.addSource(0, 0, 1, Ints.MISSING);
    episode.addSource(1, 1, 1, Ints.MISSING);
    episode.addSource(2, 3, 1, Ints.MISSING);
    episode.addAbsent(3, 1);
    episode.end = 7;
    Likelihood likelihood = new Likelihood(episode, WORKED, 1);

    assertThat(likelihood.loss(true, Progress.NONE)).isCloseTo(5.180232, within(2e-6));
    assertThat(gradient(likelihood, 8, 1))
        .containsExactly(
            new double[] {-0.243737, 0.096643, 0.309266, 0, 0, -1.568614, -0.140906, 2.892135},
            within(2e-6));
  }

  @Test
  void watchGivesTheWorkedHazardAndSurvival() {
    LisFactors factors =
        new LisFactors(1, Arrays.copyOf(WORKED, 4), Arrays.copyOfRange(WORKED, 4, 8));
    LisState state = new LisState(factors, LisState.byDimension(factors), 60);
    state.observe(0, 0);
    state.observe(1, 60);
    double[] scores = new double[4];

    state.scoreNext(180, scores);
    assertThat(scores[2]).isCloseTo(0.199191, within(1e-6));
    state.scoreParents(2, 180, scores);
    assertThat(scores[0] + scores[1]).isCloseTo(0.199191, within(1e-6));
    state.logSurvival(180, scores);
    assertThat(scores[3])
        .isCloseTo(Math.expm1(-0.2) * Math.log(4) + Math.expm1(-0.1) * Math.log(3), within(1e-6));
  }

  /** Several tiles, an odd dimension, tied times, a weighted past and some known parents. */
  @ParameterizedTest
  @ValueSource(ints = {0, 9})
  void gradientMatchesFiniteDifferences(int firstOwn) {
    int users = 120;
    int dimensions = 3;
    UniformRandomProvider random = Streams.of(5);
    Episode episode = new Episode();
    for (int user = 0; user < 70; user++) {
      int parent = user % 4 == 1 ? random.nextInt(user) : Ints.MISSING;
      episode.addSource(user, Math.pow(user - user % 2, 1.3), user < firstOwn ? 3 : 1, parent);
    }
    for (int draw = 0; draw < 45; draw++) {
      episode.addAbsent(random.nextInt(70, users), 1 + random.nextFloat());
    }
    episode.firstOwn = firstOwn;
    episode.end = 400;
    float[] parameters = new float[2 * users * dimensions];
    double[] exact = new double[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = random.nextFloat(0.01f, 0.7f);
      exact[i] = parameters[i];
    }
    Likelihood likelihood = new Likelihood(episode, parameters, dimensions);

    assertThat(likelihood.loss(true, Progress.NONE))
        .isCloseTo(plainLoss(episode, exact, dimensions), withinPercentage(1e-4));
    double[] gradient = gradient(likelihood, parameters.length, dimensions);
    for (int i = 0; i < parameters.length; i++) {
      exact[i] = parameters[i] + 1e-5;
      double above = plainLoss(episode, exact, dimensions);
      exact[i] = parameters[i] - 1e-5;
      double slope = (above - plainLoss(episode, exact, dimensions)) / 2e-5;
      exact[i] = parameters[i];
      assertThat(gradient[i]).isCloseTo(slope, within(1e-5 * (1 + Math.abs(slope))));
    }
  }

  @Test
  void sampledStretchesOfALongCascadeAverageToItsExactLoss() {
    int users = 3000;
    CascadeData data =
        CascadeData.of(Inputs.of(Scripts.random(users, 1, 1500)), Options.DEFAULTS, 0);
    UniformRandomProvider random = Streams.of(2);
    float[] parameters = new float[2 * users];
    double[] exact = new double[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = random.nextFloat(0.01f, 0.05f);
      exact[i] = parameters[i];
    }
    Episode whole = new Episode();
    for (int event = 0; event < 1500; event++) {
      whole.addSource(data.cascades().user(event), data.cascades().time(event), 1, Ints.MISSING);
    }
    int[] appearances = data.appearances();
    IntStream.range(0, users).filter(u -> appearances[u] == 0).forEach(u -> whole.addAbsent(u, 1));
    whole.end = (float) data.lastTime();
    Episodes episodes =
        new Episodes(data, 0, new TimeScale(1, 0, 1), new Negatives(data, Options.DEFAULTS), true);
    Episode stretch = new Episode();
    Likelihood likelihood = new Likelihood(stretch, parameters, 1);
    double sampled = 0;
    for (int draw = 0; draw < 100 * episodes.count(); draw++) {
      episodes.fill(stretch, draw % episodes.count(), random);
      sampled += likelihood.loss(false, Progress.NONE) / 100;
    }

    assertThat(episodes.count()).isGreaterThan(5);
    assertThat(sampled).isCloseTo(plainLoss(whole, exact, 1), withinPercentage(1.5));
  }

  private static double[] gradient(Likelihood likelihood, int size, int dimensions) {
    double[] gradient = new double[size];
    likelihood.gradient(
        (row, values, from) -> {
          for (int d = 0; d < dimensions; d++) {
            gradient[row * dimensions + d] += values[from + d];
          }
        });
    return gradient;
  }

  /** The paper's formula, pair by pair. */
  private static double plainLoss(Episode episode, double[] parameters, int dimensions) {
    double loss = 0;
    for (int v = episode.firstOwn; v < episode.sources.size(); v++) {
      int user = episode.sources.getInt(v);
      int parent = episode.parents.getInt(v);
      double hazard = 0;
      for (int u = 0; u < v; u++) {
        double rate = rate(parameters, dimensions, episode.sources.getInt(u), user);
        double weighted = episode.sourceWeights.getFloat(u) * rate;
        double delay = episode.times.getFloat(v) - episode.times.getFloat(u);
        hazard += parent == Ints.MISSING || parent == u ? weighted / (delay + 1) : 0;
        loss += weighted * Math.log1p(delay);
      }
      loss -= v == 0 ? 0 : Math.log(hazard);
      double exposure = Math.log1p(episode.end - episode.times.getFloat(v));
      for (int w = 0; w < episode.absent.size(); w++) {
        double rate = rate(parameters, dimensions, user, episode.absent.getInt(w));
        loss += episode.absentWeights.getFloat(w) * rate * exposure;
      }
    }
    return loss;
  }

  private static double rate(double[] parameters, int dimensions, int from, int to) {
    double dot = 0;
    for (int d = 0; d < dimensions; d++) {
      dot +=
          parameters[from * dimensions + d]
              * parameters[parameters.length / 2 + to * dimensions + d];
    }
    return 1 - Math.exp(-dot);
  }
}
