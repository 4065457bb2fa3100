package org.ripplescope.analysis.alignment.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Streams;

class TopKTest {
  @Test
  void keepsWhatSelectingFromAllScoresKeeps() {
    UniformRandomProvider random = Streams.of(1);
    for (int count : new int[] {0, 7, 150, 5000}) {
      SparseVector all =
          new SparseVector(IntStream.range(0, count).toArray(), new float[count])
              .map((_, _) -> random.nextInt(-300, 100) / 8.0);
      TopK podium = new TopK();
      float floor = Float.NEGATIVE_INFINITY;
      for (int account = 0; account < count; account++) {
        float score = all.values()[account];
        floor = score > floor ? podium.offer(account, score) : floor;
      }
      assertThat(podium.drain())
          .usingRecursiveComparison()
          .isEqualTo(all.top(CandidateRanking.DEPTH, (_, score) -> score));
    }
  }
}
