package org.ripplescope.study.coding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

class SharesTest {
  /** Four words each. With the given chance a word is one of its category's, and else anybody's. */
  private static Texts texts(int[] truth, double telling) {
    UniformRandomProvider random = Streams.of(7);
    return Texts.generate(
        truth.length,
        row ->
            IntStream.range(0, 4)
                .mapToObj(
                    _ ->
                        Character.toString(
                            '丁'
                                + random.nextInt(8)
                                + 8
                                    * (random.nextDouble() < telling
                                        ? truth[row]
                                        : random.nextInt(3))))
                .collect(Collectors.joining()));
  }

  private static int[] truth(int size) {
    return IntStream.range(0, size).map(row -> row % 10 < 6 ? 0 : row % 10 < 9 ? 1 : 2).toArray();
  }

  @Test
  void intervalsFrom200LabelsCoverTheTrueSharesAndAreNarrowerThanTheSamplesAlone() {
    int[] truth = truth(1500);
    Coverage found = Coverage.of(texts(truth, 0.6), truth, 200, 400);
    assertThat(found.covered()).allSatisfy(share -> assertThat(share).isBetween(0.92, 0.98));
    assertThat(found.width()).isLessThan(0.85 * found.plainWidth());
    assertThat(found.accuracy()).isCloseTo(found.trueAccuracy(), within(0.01));
  }

  @Test
  void aUselessClassifierCostsNothing() {
    int[] truth = truth(1500);
    Coverage found = Coverage.of(texts(truth, 0), truth, 200, 40);
    assertThat(found.width()).isCloseTo(found.plainWidth(), within(0.002));
  }

  @Test
  void labellingEveryTextGivesTheExactShares() {
    int[] truth = truth(100);
    Sample sample =
        Sample.draw(Coverage.posts(texts(truth, 0.6)), Documents.Scope.ALL, 3, Progress.NONE);
    Codes codes =
        Codes.NONE.with(
            Coder.FIRST,
            IntStream.range(0, 100).boxed().collect(Collectors.toMap(d -> d, d -> truth[d])));
    Table shares =
        CodingReport.of(new Coding(sample, Categories.parse("a, b"), codes), 200, Progress.NONE)
            .mainTable()
            .orElseThrow();
    assertThat(IntStream.range(0, 3).mapToObj(shares.column("share")::display))
        .containsExactly("0.6 (0.6 to 0.6)", "0.3 (0.3 to 0.3)", "0.1 (0.1 to 0.1)");
  }

  @Test
  void theOrderIsRandomAndLeavesOutTextsWithoutOwnWords() {
    Dataset data = Coverage.posts(Texts.of("一", "转发微博", "二", "//@甲:好", "三", "", "四"));
    Map<Integer, Long> firsts =
        IntStream.range(0, 800)
            .mapToObj(
                seed -> Sample.draw(data, Documents.Scope.ALL, seed, Progress.NONE).document(0))
            .collect(Collectors.groupingBy(d -> d, Collectors.counting()));
    assertThat(firsts).containsOnlyKeys(0, 2, 4, 6);
    assertThat(firsts.values()).allSatisfy(count -> assertThat(count).isBetween(160L, 240L));
  }

  @Test
  void kappaIsCohens() {
    // 20 and 15 agree, 5 and 10 differ: 0.7 agree where chance gives 0.5.
    Map<Integer, Integer> first =
        IntStream.range(0, 50).boxed().collect(Collectors.toMap(d -> d, d -> d < 25 ? 0 : 1));
    Map<Integer, Integer> second =
        IntStream.range(0, 50)
            .boxed()
            .collect(Collectors.toMap(d -> d, d -> d < 20 || d >= 40 ? 0 : 1));
    Interval kappa =
        Agreement.of(Codes.NONE.with(Coder.FIRST, first).with(Coder.SECOND, second), 2)
            .orElseThrow()
            .kappa();
    assertThat(kappa.value()).isCloseTo(0.4, within(1e-12));
    // The usual large-sample interval is 0.15 to 0.65.
    assertThat(kappa.low()).isCloseTo(0.15, within(0.05));
    assertThat(kappa.high()).isCloseTo(0.65, within(0.05));
  }

  @Test
  void categoriesAreReadAsTyped() {
    assertThat(Categories.parse("支持，否认、 质疑；").names()).containsExactly("支持", "否认", "质疑", "其他");
    assertThat(Categories.parse("Other, yes").names()).containsExactly("Other", "yes");
    assertThat(Categories.parse("负面, 正面, 中性")).isEqualTo(Categories.SENTIMENT);
    assertThatThrownBy(() -> Categories.parse("yes, YES")).hasMessageContaining("twice");
    assertThatThrownBy(() -> Categories.parse("a,b,c,d,e,f,g,h,i,j")).hasMessageContaining("9");
  }
}
