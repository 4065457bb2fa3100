package org.ripplescope.analysis.cascades.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.cascades.SparseScores;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Streams;

class NextUsersTest {
  private static final int USERS = 200;

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 1})
  void sparseScoresRankAsTheyDoWrittenOut(double factor) {
    UniformRandomProvider random = Streams.of(1);
    double[] usual = random.ints(USERS, 0, 8).asDoubleStream().toArray();
    int[] listed = random.ints(0, USERS).distinct().limit(60).toArray();
    double[] own =
        random.ints(listed.length, -2, 8).mapToDouble(s -> s < 0 ? Double.NaN : s).toArray();
    BitSet barred = Bits.of(random.ints(30, 0, USERS));
    double[] all = IntStream.range(0, USERS).mapToDouble(u -> factor * usual[u]).toArray();
    IntStream.range(0, listed.length).forEach(i -> all[listed[i]] = own[i]);
    barred.stream().forEach(user -> all[user] = Double.NaN);

    SparseScores scores = new SparseScores(user -> usual[user], factor, listed, own);
    NextUsers sparse =
        new NextUsers.Sparse(scores, NextUsers.Sparse.ascending(scores, USERS, barred), barred);
    NextUsers dense = new NextUsers.Dense(all);
    assertThat(sparse.of(IntStream.range(0, USERS).toArray())).isEqualTo(all);
    assertThat(IntStream.range(0, USERS).mapToDouble(sparse::of).toArray()).isEqualTo(all);
    for (double score = -0.5; score < 9; score += 0.25) {
      assertThat(sparse.among(score)).isEqualTo(dense.among(score));
    }
  }
}
