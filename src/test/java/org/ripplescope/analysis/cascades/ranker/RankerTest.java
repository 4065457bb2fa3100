package org.ripplescope.analysis.cascades.ranker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.BranchingCascades;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.PlantedCascades;
import org.ripplescope.analysis.cascades.RealCascades;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Split;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.task.Progress;

class RankerTest {
  private static final Dataset PLANTED = PlantedCascades.small(200, 1);

  private static double[] afterRoot(CascadeModel model, int root, int sentiment) {
    CascadeModel.CascadeState state = model.newCascade(sentiment);
    state.observe(root, 1.7e9);
    double[] scores = new double[model.users().size()];
    state.scoreNext(Double.NaN, scores);
    return scores;
  }

  @Test
  void forecastsUseALabelOnlyWhenItIsVouchedFor() {
    int positive = Sentiment.POSITIVE.ordinal();
    int negative = Sentiment.NEGATIVE.ordinal();
    CascadeModel usual = Scripts.fit("ranker", PLANTED);
    assertThat(afterRoot(usual, 0, positive))
        .isEqualTo(afterRoot(usual, 0, negative))
        .isEqualTo(afterRoot(Scripts.fit("ranker:sentiment=shuffled", PLANTED), 0, positive));
    CascadeModel told = Scripts.fit("ranker:known-labels=all", PLANTED);
    assertThat(afterRoot(told, 0, positive)[4]).isGreaterThan(afterRoot(told, 0, negative)[4]);
  }

  @Test
  void scoresAreChancesThatFavourTheRootsCommunity() {
    double[] chances = afterRoot(Scripts.fit("ranker", PLANTED), 1, Ints.MISSING);
    assertThat(Arrays.stream(chances).sum()).isCloseTo(1, within(0.01));
    assertThat(IntStream.range(0, 30).mapToDouble(member -> chances[4 * member + 1]).sum())
        .isBetween(0.6, 0.97);
  }

  @Test
  void parentsAreTheRootOrTheUserBefore() {
    CascadeModel.CascadeState state = Scripts.fit("ranker", PLANTED).newCascade(Ints.MISSING);
    IntStream.range(0, 6).forEach(i -> state.observe(4 * i, 1.7e9 + 60 * i));
    double[] chances = new double[6];
    state.scoreParents(40, 1.7e9 + 360, chances);
    double total = Arrays.stream(chances).sum();
    assertThat(Arrays.stream(chances).map(score -> score / total).toArray())
        .containsExactly(new double[] {0.5, 0, 0, 0, 0, 0.5}, within(0.2));
  }

  @Test
  void forgettingACascadeDropsWhatOnlyItSaid() {
    CascadeModel model = Scripts.fit("ranker", Scripts.of(6, "a:0 b:1", "c:0 d:1 e:2", "e:0 d:1"));
    assertThat(Sorted.top(afterRoot(model, 0, Ints.MISSING), 6, 1)).containsExactly(1);
    assertThat(Sorted.top(afterRoot(model.forgetting(0), 0, Ints.MISSING), 6, 1))
        .containsExactly(3);
  }

  @Test
  void aLearnedCascadeIsNoPrecedentOfItself() {
    RankerModel model =
        (RankerModel) Scripts.fit("ranker", Scripts.of(4, "a:0 b:1 c:2", "a:0 b:1 d:2"));
    Members members = new Members();
    members.add(0, 0);
    members.add(1, 1);
    assertThat(model.history().recordOf(members)).isEqualTo(Ints.MISSING);
    members.add(3, 2);
    Affinities affinities = new Affinities(model.history(), members, Hub.TIES);
    affinities.catchUp();
    assertThat(affinities.similarity[0]).isPositive();
    assertThat(affinities.similarity[1]).isZero();
  }

  private static Map<String, Double> scores(Fold<CascadeModel> fold) {
    CascadeModel model = new Ranker().fit(fold.training(), Options.DEFAULTS, 1, Progress.NONE);
    return fold.assess(model, Options.DEFAULTS, 1, Progress.NONE).scores();
  }

  /** Each grows at its own steady pace until the data ends, so the old ones are the large ones. */
  private static Dataset endless(int count) {
    UniformRandomProvider random = Streams.of(1);
    Ints.Builder user = new Ints.Builder();
    Ints.Builder post = new Ints.Builder();
    Doubles.Builder time = new Doubles.Builder();
    for (int c = 0; c < count; c++) {
      double gap = count * random.nextDouble(0.004, 0.02);
      for (double at = c; at < count; at -= gap * Math.log(1 - random.nextDouble())) {
        user.add(random.nextInt(5000));
        post.add(c);
        time.add(at);
      }
    }
    Ints users = user.build();
    return Scripts.dataset(
        Texts.generate(5000, u -> "u" + u),
        Ints.missing(count),
        Interactions.reposts(users, post.build(), Ints.missing(users.size()), time.build()));
  }

  @Test
  void aCascadeThatIsWatchedBrieflyIsNotForecastToGrowLikeTheOldOnes() {
    Inputs inputs = Inputs.of(endless(300));
    Map<String, Double> scores =
        scores(new CascadeAnalysis().protocol().check(inputs, Options.DEFAULTS, 1).orElseThrow());
    assertThat(scores.get("size-mape")).isLessThan(0.8 * scores.get("size-constant"));
  }

  @Test
  void withoutParentsTimingFindsTheTrueOnesMoreOftenThanTheRootDoes() {
    BranchingCascades process = new BranchingCascades(300, 0.8, 2, 1);
    Fold<CascadeModel> fold =
        new CascadeAnalysis()
            .protocol()
            .folds(
                Inputs.of(process.dataset(400)),
                Holdout.of(new Split.Folds(3)),
                Options.DEFAULTS,
                1)
            .getFirst();
    CascadeModel blind = Scripts.fit("ranker", Scripts.hidingParents(fold.training().dataset(), 1));
    Map<String, Double> scores = fold.assess(blind, Options.DEFAULTS, 1, Progress.NONE).scores();
    assertThat(scores.get("parent-accuracy")).isGreaterThan(scores.get("parent-always-root"));
  }

  @ParameterizedTest
  @CsvSource({"TWITTER, 0.38, 0.655", "CHRISTIANITY, 0.2, 0.62", "ANDROID, 0.09, 0.295"})
  void keepsItsAccuracyOnThePublicBenchmarks(RealCascades set, double hits10, double hits100) {
    Map<String, Double> scores = scores(set.folds().getFirst());
    assertThat(scores.get("hits-10")).isGreaterThan(hits10);
    assertThat(scores.get("hits-100")).isGreaterThan(hits100);
  }

  @Test
  void beatsTheTrivialRulesOnWeibo() {
    Map<String, Double> scores = scores(RealCascades.WEIBO.folds().getFirst());
    assertThat(scores.get("timed-mrr")).isGreaterThan(0.015);
    assertThat(scores.get("parent-accuracy")).isGreaterThan(scores.get("parent-always-root"));
    assertThat(scores.get("size-mape")).isLessThan(scores.get("size-constant"));
  }
}
