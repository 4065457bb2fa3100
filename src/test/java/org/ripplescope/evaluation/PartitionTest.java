package org.ripplescope.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;

class PartitionTest {
  private static List<Partition> split(String split, String... cells) {
    return Partition.of(
        Split.parse(split),
        Doubles.generate(cells.length, row -> 86_400.0 * row),
        Clock.UTC,
        name -> Optional.of(Texts.of(cells)).filter(_ -> name.equals("part")),
        1);
  }

  @Test
  void everyRowTestsOnceAndTheNextFoldValidates() {
    List<Partition> folds = Partition.random(23, 4, 1);
    assertThat(folds.stream().flatMapToInt(fold -> IntStream.of(fold.test())).sorted().toArray())
        .isEqualTo(IntStream.range(0, 23).toArray());
    assertThat(folds.get(3).valid()).isEqualTo(folds.get(0).test());
    assertThat(folds.get(0).train()).hasSize(11).doesNotContain(folds.get(0).test());
    assertThat(Partition.random(23, 4, 2).getFirst().test()).isNotEqualTo(folds.get(0).test());
  }

  @Test
  void aColumnNamesThePartsAndLeavesBlankRowsOut() {
    Partition fold = split("column:part", "Train", "", " validation", "TEST", "train").getFirst();
    assertThat(fold.train()).containsExactly(0, 4);
    assertThat(fold.valid()).containsExactly(2);
    assertThat(fold.test()).containsExactly(3);
    assertThat(fold.listed()).containsExactly(0, 2, 3, 4);
  }

  @Test
  void foldNumbersGoInNumericOrderHoweverTheyAreWritten() {
    List<Partition> folds = split("column:part", "10", "2", "2.0", "1", "");
    assertThat(folds)
        .extracting(Partition::test)
        .containsExactly(new int[] {3}, new int[] {1, 2}, new int[] {0});
    assertThat(split("column:part", "0", "1").getFirst().train()).containsExactly(1);
  }

  @Test
  void timesMayBeDates() {
    Partition fold = split("time:1970-01-03,1970-01-04", "", "", "", "", "").getFirst();
    assertThat(fold.train()).containsExactly(0, 1);
    assertThat(fold.valid()).containsExactly(2);
    assertThat(fold.test()).containsExactly(3, 4);
    assertThat(fold.cut()).isEqualTo(3 * 86_400);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "column:fold | train | no column \"fold\"",
        "column:part | tset | holds \"tset\"",
        "column:part | train | nothing to test",
        "time:0,0 | test | nothing to train on",
        "time:9,1 | test | must not be later",
        "folds:3 | test | only 2"
      })
  void aSplitThatCannotWorkSaysWhy(String split, String cell, String cause) {
    assertThatThrownBy(() -> split(split, "train", cell))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
