package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Clock;

class TypedTimeTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2023",
        "20230101",
        " 2023-01-01 ",
        "2023/1/1",
        "1672531200",
        "2023-01-01T08:00+08:00"
      })
  void everySpellingOfNewYearIsTheSameMoment(String text) {
    assertThat(Times.parse(text, Clock.UTC))
        .isEqualTo((double) Instant.parse("2023-01-01T00:00:00Z").getEpochSecond());
  }

  @Test
  void aTimeMustSuitTheClock() {
    assertThat(Times.parse("2023", Clock.RELATIVE)).isEqualTo(2023);
    assertThatThrownBy(() -> Times.parse("30", Clock.UTC)).hasMessageContaining("give a date");
    assertThatThrownBy(() -> Times.parse("2023-01-01", Clock.RELATIVE))
        .hasMessageContaining("give a number");
  }
}
