package org.ripplescope.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Message;

class ColumnTest {
  @Test
  void aMeanIsShownToTheDigitsThatItsDeviationSupportsAndExportedInFull() {
    Column column =
        new Column.Numbers(
            Column.Header.of("x", Message.NONE, Column.Role.MEASURE),
            Doubles.of(0.0217534, 29095.4, 0.5, 0.123456),
            Doubles.of(0.001314, 312, 0, Double.NaN),
            Ints.of(),
            null);
    assertThat(IntStream.range(0, 4).mapToObj(column::display))
        .containsExactly("0.0218 ± 0.0013", "29,095 ± 312", "0.5 ± 0", "0.1235");
    assertThat(column.text(0)).isEqualTo("0.0217534");
  }

  @ParameterizedTest
  @ValueSource(
      doubles = {
        0,
        7,
        -7,
        999,
        -999,
        1000,
        1000.5,
        -1000.5,
        999_999.5,
        -123_456.4,
        9.9e14,
        1e15,
        -3e22
      })
  void largeAndWholeNumbersAreGrouped(double value) {
    assertThat(Column.Numbers.readable(value))
        .isEqualTo(String.format(Locale.ROOT, "%,.0f", value));
  }
}
