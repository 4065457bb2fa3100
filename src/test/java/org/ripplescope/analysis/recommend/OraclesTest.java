package org.ripplescope.analysis.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.scoring.Hits;
import org.ripplescope.analysis.recommend.signals.PostSignals;
import org.ripplescope.analysis.recommend.signals.SignalSum;
import org.ripplescope.analysis.recommend.signals.Solving;
import org.ripplescope.data.Dataset;
import org.ripplescope.synthetic.SimulatedMicroblog;
import org.ripplescope.task.Progress;

/** Signals and baselines against worked examples and dense formulas. */
class OraclesTest {
  private static final Dataset SMALL = Tiny.of(3, 3, "00 01 11 12 20", "01 02 10 21");

  @Test
  void theTasteRidgeMatchesItsWorkedExample() {
    Feed feed = Tiny.fit("popularity", SMALL).feed();
    SignalSum taste =
        SignalSum.of(
            feed, feed.posts(), PostSignals.all(feed, Solving.LONG, Progress.NONE).getFirst());
    Suggestions list = taste.suggest(new int[] {feed.user("u2")}, _ -> 5, Progress.NONE).getFirst();
    assertThat(list.items()).containsExactly(feed.post("p1"), feed.post("p2"));
    assertThat(list.scores()).containsExactly(new double[] {0.1108, -0.0557}, within(1e-4));
  }

  @Test
  void neighbourhoodsMatchHandCounts() {
    Dataset data = Tiny.of(4, 4, "00 01 10 11 12 20 22 23 33", "");
    assertThat(Tiny.scores(Tiny.fit("ucf", data), "u0").get("p2"))
        .isCloseTo(2.0 / 3 + 1.0 / 4, within(1e-6));
    assertThat(Tiny.scores(Tiny.fit("ucf:neighbours=1", data), "u0").get("p3")).isZero();
    RecommendModel icf = Tiny.fit("icf", data);
    assertThat(Tiny.scores(icf, "u0").get("p2")).isCloseTo(2 / Math.sqrt(6) + 0.5, within(1e-6));
    Feed feed = icf.feed();
    Reason reason =
        icf.posts().explain(feed.user("u0"), new int[] {feed.post("p2")}).getFirst().getFirst();
    assertThat(reason.shares())
        .extracting(Reason.Share::source)
        .containsExactly(feed.user("u1"), feed.user("u2"));
    assertThat(reason.shares().getLast().amount()).isCloseTo(1 / Math.sqrt(6), within(1e-6));
  }

  private static RealMatrix dense(Feed feed) {
    RealMatrix matrix = MatrixUtils.createRealMatrix(feed.users(), feed.posts().size());
    for (int user = 0; user < feed.users(); user++) {
      for (int post : feed.history().row(user).indices()) {
        matrix.setEntry(user, post, 1);
      }
    }
    return matrix;
  }

  private static RealMatrix ridgeInverse(RealMatrix gram, double penalty) {
    RealMatrix identity = MatrixUtils.createRealIdentityMatrix(gram.getRowDimension());
    return new LUDecomposition(gram.add(identity.scalarMultiply(penalty))).getSolver().getInverse();
  }

  private static void assertScores(RecommendModel model, IntToDoubleFunction expected) {
    assertThat(Tiny.scores(model, "u2"))
        .isNotEmpty()
        .allSatisfy(
            (post, score) ->
                assertThat(score)
                    .isCloseTo(expected.applyAsDouble(model.feed().post(post)), within(2e-4)));
  }

  @ParameterizedTest
  @CsvSource({"40, 90", "90, 40"})
  void easeMatchesItsClosedFormFromEitherSide(int users, int posts) {
    RecommendModel model =
        Tiny.fit("ease:penalty=5", SimulatedMicroblog.of(users, posts, 500, 1).dataset());
    RealMatrix all = dense(model.feed());
    RealMatrix inverse = ridgeInverse(all.transpose().multiply(all), 5);
    double[] products = inverse.preMultiply(all.getRow(model.feed().user("u2")));
    assertScores(model, post -> -products[post] / inverse.getEntry(post, post));
  }

  @Test
  void alsConvergesToFactorsThatSolveBothNormalEquations() {
    RecommendModel model =
        Tiny.fit(
            "mf:factors=3:penalty=2:sweeps=400", SimulatedMicroblog.of(40, 50, 400, 1).dataset());
    RealMatrix all = dense(model.feed());
    float[] packed = model.state().part("learned").floats("posts");
    RealMatrix posts = MatrixUtils.createRealMatrix(50, 3);
    IntStream.range(0, 150).forEach(i -> posts.setEntry(i / 3, i % 3, packed[i]));
    RealMatrix users = leastSquares(all, posts);
    assertThat(posts.getFrobeniusNorm()).isGreaterThan(1);
    assertThat(leastSquares(all.transpose(), users).subtract(posts).getFrobeniusNorm())
        .isLessThan(0.01);
    double[] scores = posts.operate(users.getRow(model.feed().user("u2")));
    assertScores(model, post -> scores[post]);
  }

  private static RealMatrix leastSquares(RealMatrix links, RealMatrix fixed) {
    RealMatrix free = MatrixUtils.createRealMatrix(links.getRowDimension(), 3);
    for (int row = 0; row < links.getRowDimension(); row++) {
      double[] confidence = Arrays.stream(links.getRow(row)).map(r -> 1 + 9 * r).toArray();
      RealMatrix weighted =
          fixed.transpose().multiply(MatrixUtils.createRealDiagonalMatrix(confidence));
      free.setRow(
          row,
          ridgeInverse(weighted.multiply(fixed), 2).operate(weighted.operate(links.getRow(row))));
    }
    return free;
  }

  @Test
  void measuresAListByHand() {
    Hits hits = Hits.of(new int[] {5, 6, 7, 8}, item -> item == 6 || item == 8, 3);
    assertThat(hits.precision(2)).isEqualTo(0.5);
    assertThat(hits.recall(10)).isEqualTo(2.0 / 3);
    assertThat(hits.ndcg(10)).isCloseTo((0.63093 + 0.43068) / (1 + 0.63093 + 0.5), within(1e-5));
  }
}
