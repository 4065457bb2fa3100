package org.ripplescope.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Message;

class ColumnTest {
  @Test
  void aMeanIsShownToTheDigitsThatItsDeviationSupportsAndExportedInFull() {
    Column column =
        new Column.Numbers(
            "x",
            Message.NONE,
            Doubles.of(0.0217534, 29095.4, 0.5, 0.123456),
            Doubles.of(0.001314, 312, 0, Double.NaN),
            Ints.of());
    assertThat(IntStream.range(0, 4).mapToObj(column::display))
        .containsExactly("0.0218 ± 0.0013", "29,095 ± 312", "0.5 ± 0", "0.1235");
    assertThat(column.text(0)).isEqualTo("0.0217534");
  }
}
