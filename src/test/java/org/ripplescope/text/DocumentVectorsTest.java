package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

class DocumentVectorsTest {
  @Test
  void aDocumentIsNearestToOneWithItsTopicAndItsPlace() {
    UniformRandomProvider random = Streams.of(1);
    List<List<String>> texts =
        IntStream.range(0, 401)
            .mapToObj(
                d ->
                    random
                        .ints(d == 400 ? 0 : 6, 0, 12)
                        .mapToObj(word -> d % 5 + ":" + word)
                        .toList())
            .toList();
    Corpus places =
        Corpus.of(401, d -> d == 400 ? List.of() : List.of("place" + d % 4), Progress.NONE);
    DenseMatrix vectors =
        DocumentVectors.fit(Corpus.of(401, texts::get, Progress.NONE), places, 32, 1, Progress.NONE)
            .unitRows();
    long right =
        IntStream.range(0, 400)
            .filter(
                d -> {
                  float[] own = vectors.row(d);
                  double[] cosines =
                      IntStream.range(0, 400)
                          .mapToDouble(other -> other == d ? -1 : vectors.dot(other, own))
                          .toArray();
                  return Sorted.top(cosines, 400, 1)[0] % 20 == d % 20;
                })
            .count();
    assertThat(right).isGreaterThan(360);
    assertThat(vectors.row(400)).containsOnly(0);
  }
}
