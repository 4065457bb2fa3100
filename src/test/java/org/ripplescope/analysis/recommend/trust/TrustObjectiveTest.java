package org.ripplescope.analysis.recommend.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.recommend.Tiny;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.synthetic.SimulatedMicroblog;
import org.ripplescope.task.Progress;

class TrustObjectiveTest {
  private static final String TIES = "01 02 10 21";

  private final Feed feed = Tiny.fit("popularity", Tiny.of(3, 3, "00 01 11 12 20", TIES)).feed();
  private final int[] users = IntStream.range(0, 3).map(u -> feed.user("u" + u)).toArray();
  private final int[] posts = IntStream.range(0, 3).map(p -> feed.post("p" + p)).toArray();

  private static DenseMatrix placed(int[] rows, double... values) {
    DenseMatrix matrix = new DenseMatrix(3, values.length / 3);
    for (int i = 0; i < values.length; i++) {
      matrix.set(rows[i / matrix.columns()], i % matrix.columns(), values[i]);
    }
    return matrix;
  }

  private double[] byTie(float[] values) {
    SparseMatrix ties = feed.facts().ties();
    SparseMatrix matrix = new SparseMatrix(3, ties.starts(), ties.indices(), values);
    return IntStream.range(0, 4)
        .mapToDouble(
            t -> matrix.get(users[Tiny.digits(TIES, 0).get(t)], users[Tiny.digits(TIES, 1).get(t)]))
        .toArray();
  }

  @Test
  void matchesTheWorkedExample() {
    TrustObjective objective =
        new TrustObjective(
            feed,
            placed(posts, 1, 0, 0.5, 0.5, 0, 1),
            1,
            new TrustObjective.Settings(1, 1, 1, 0.1, 0.5));
    assertThat(byTie(objective.familiarity())).containsExactly(0.5, 1, 0.5, 0);
    DenseMatrix interests = objective.interests();
    assertThat(interests.dot(users[1], interests.row(users[0]))).isCloseTo(0.6f, within(1e-6f));
    assertThat(interests.dot(users[2], interests.row(users[0])))
        .isCloseTo(0.948683f, within(1e-6f));
    TrustParameters at =
        new TrustParameters(
            new float[] {0.5f, 0.5f, 0.5f, 0.5f},
            placed(users, 1, 0.5, 0.25),
            placed(posts, 0.5, 1, 0.25));
    TrustParameters slope = at.zeros();
    assertThat(objective.evaluate(at, slope, Progress.NONE)).isCloseTo(8.726894, within(1e-5));
    assertThat(byTie(slope.trust()))
        .containsExactly(new double[] {-0.8375, -1.65, -0.5875, 1.166406}, within(1e-5));
    assertThat(slope.users().pack())
        .containsExactly(placed(users, -1.542433, -2.678728, -3.931876).pack(), within(1e-5f));
    assertThat(slope.posts().pack())
        .containsExactly(placed(posts, -3.751714, -1.829410, -2.918901).pack(), within(1e-5f));
  }

  /** With few factors most senders are busy, and with many none is. */
  @ParameterizedTest
  @ValueSource(ints = {2, 40, 400})
  void theFirstTermIsTheSumOverAllCells(int factors) {
    Feed larger = Tiny.fit("popularity", SimulatedMicroblog.of(200, 400, 9000, 1).dataset()).feed();
    SparseMatrix ties = larger.facts().ties();
    int size = larger.posts().size();
    UniformRandomProvider random = Streams.of(1);
    TrustObjective objective =
        new TrustObjective(
            larger, new DenseMatrix(size, 1), factors, new TrustObjective.Settings(0, 0, 0, 0, 0));
    TrustParameters at =
        new TrustParameters(
            DenseMatrix.random(ties.entries(), 1, 1, random).pack(),
            DenseMatrix.random(larger.users(), factors, 1, random),
            DenseMatrix.random(size, factors, 1.0 / factors, random));
    double sum = 0;
    for (int user = 0; user < larger.users(); user++) {
      float[] x = new float[size];
      for (int tie = ties.start(user); tie < ties.end(user); tie++) {
        larger.facts().sent().addRow(ties.column(tie), at.trust()[tie], x);
      }
      for (int post = 0; post < size; post++) {
        double y = at.posts().dot(post, at.users().row(user));
        sum += Math.pow(larger.history().get(user, post) - x[post] * y, 2);
      }
    }
    double first = objective.evaluate(at, at.zeros(), Progress.NONE);
    assertThat(first).isCloseTo(sum, within(1e-5 * sum));
    assertThat(objective.evaluate(at, at.zeros(), Progress.NONE)).isEqualTo(first);
  }

  @Test
  void theGradientMatchesCentralDifferences() {
    Feed larger = Tiny.fit("popularity", SimulatedMicroblog.of(32, 32, 150, 1).dataset()).feed();
    UniformRandomProvider random = Streams.of(1);
    TrustObjective objective =
        new TrustObjective(
            larger,
            DenseMatrix.random(32, 4, 1, random),
            3,
            new TrustObjective.Settings(0.3, 0.2, 2, 0.1, 0.4));
    TrustParameters at =
        new TrustParameters(
            DenseMatrix.random(larger.facts().ties().entries(), 1, 1, random).pack(),
            DenseMatrix.random(32, 3, 0.7, random),
            DenseMatrix.random(32, 3, 0.7, random));
    TrustParameters slope = at.zeros();
    objective.evaluate(at, slope, Progress.NONE);
    for (int n = 0; n < 60; n++) {
      float[] array = at.arrays().get(n % 3);
      int i =
          n % 3 == 0
              ? random.nextInt(array.length)
              : at.users().at(random.nextInt(32)) + random.nextInt(3);
      array[i] += 0.02f;
      double above = objective.evaluate(at, at.zeros(), Progress.NONE);
      array[i] -= 0.04f;
      double below = objective.evaluate(at, at.zeros(), Progress.NONE);
      array[i] += 0.02f;
      assertThat((double) slope.arrays().get(n % 3)[i])
          .isCloseTo((above - below) / 0.04, within(0.01));
    }
  }
}
