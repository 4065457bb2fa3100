package org.ripplescope.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

class LdaTest {
  /** Each document draws 20 words from one of three lists of ten. */
  private static Corpus planted(int documents, long seed) {
    return Corpus.of(
        documents,
        d -> {
          UniformRandomProvider random = Streams.of(seed, d);
          return IntStream.range(0, 20)
              .mapToObj(_ -> "abc".charAt(d % 3) + "x" + random.nextInt(10))
              .toList();
        },
        Progress.NONE);
  }

  private static float[] mix(Topics topics, String text) {
    return topics.mixes(Corpus.of(Texts.of(text), Progress.NONE), Progress.NONE);
  }

  @Test
  void recoversPlantedTopicsAndInfersUnseenText() {
    Topics topics = Lda.fit(planted(150, 1), 3, 7, Progress.NONE);
    for (int k = 0; k < 3; k++) {
      int[] top = topics.topWords(k, 10);
      assertThat(Arrays.stream(top).map(w -> topics.vocabulary().get(w).charAt(0)).distinct())
          .hasSize(1);
      String word = topics.vocabulary().get(top[0]) + " ";
      assertThat(mix(topics, word.repeat(5))[k]).isGreaterThan(0.9f);
    }
    assertThat(topics.perplexity(planted(60, 2))).isBetween(9.5, 10.6);
    assertThat(mix(topics, "unknown")).containsOnly(0);
  }

  @Test
  void partsThatAreSweptSideBySideFindTheSameTopicsOnAnyThreads() {
    Supplier<Topics> fit = () -> Lda.fit(planted(150, 1), 3, 4, 7, Progress.NONE);
    Topics topics = Parallel.withThreads(3, fit);
    assertThat(topics.perplexity(planted(60, 2))).isBetween(9.5, 10.6);
    assertThat(Parallel.withThreads(1, fit).chances()).isEqualTo(topics.chances());
  }

  @Test
  void aSampleLeadsTheWholeCorpusToThePlantedTopicsOnAnyThreads() {
    // The last word is in one document, which the sample is unlikely to have.
    Corpus corpus =
        planted(900, 1)
            .plus(Corpus.of(900, d -> d == 0 ? List.of("rare") : List.of(), Progress.NONE));
    Supplier<Topics> fit = () -> Lda.fitBySample(corpus, 3, 0.05, 7, Progress.NONE);
    Topics topics = Parallel.withThreads(3, fit);
    assertThat(topics.perplexity(planted(60, 2))).isBetween(9.5, 10.6);
    assertThat(mix(topics, "rare rare rare rare rare"))
        .containsExactly(mix(topics, "ax1 ".repeat(5)), within(0.1f));
    assertThat(Parallel.withThreads(1, fit).chances()).isEqualTo(topics.chances());
  }

  @Test
  void theSeedAloneDecides() {
    Corpus corpus = planted(90, 1);
    assertThat(Parallel.withThreads(1, () -> Lda.fit(corpus, 11, 7, Progress.NONE)).chances())
        .isEqualTo(Parallel.withThreads(3, () -> Lda.fit(corpus, 11, 7, Progress.NONE)).chances())
        .isNotEqualTo(Lda.fit(corpus, 11, 8, Progress.NONE).chances());
  }
}
