package org.ripplescope.ingest.cell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
  @ParameterizedTest
  @ValueSource(strings = {"mark", "maria7", "janet", "margin", "may", "decoder-2"})
  void wordsThatOnlyStartLikeAMonthAreWrittenAsTheyAre(String word) {
    assertThat(Guards.add(word)).isEqualTo(word);
  }

  @ParameterizedTest
  @ValueSource(strings = {"MARCH1", "sept2", "1-Mar", "3 June 2024", "dec-25"})
  void whatASpreadsheetTakesForADateIsGuarded(String word) {
    assertThat(Guards.add(word)).isEqualTo(word + "\t");
  }
}
