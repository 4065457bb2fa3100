package org.ripplescope.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Kind;

class OptionsTest {
  private static final Option<Integer> RANK = Option.whole("x.rank", 8, 1, 64);
  private static final Option<Optional<Double>> UNIT =
      Option.auto("x.unit", new Domain.Real(0, 1e9));
  private static final Option<Kind> KIND = Option.choice("x.kind", Kind.REPOST);
  private static final List<Option<?>> ALL = List.of(RANK, UNIT, KIND);

  @Test
  void fillsInDefaultsAndStoresOneSpelling() {
    Options options = Options.resolve(ALL, Map.of("unit", " 3.6e3 ", "kind", "Comment"));
    assertThat(options.values()).isEqualTo(Map.of("rank", "8", "unit", "3600", "kind", "comment"));
    assertThat(options.get(UNIT)).contains(3600.0);
    assertThat(Options.DEFAULTS.get(UNIT)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "65", "2.5", "NaN", "8d", "", "1e999"})
  void saysWhatIsAccepted(String text) {
    assertThatThrownBy(() -> Options.resolve(ALL, Map.of("rank", text)))
        .hasMessage("rank must be a whole number from 1 to 64, not \"" + text + "\".");
  }

  @Test
  void listsTheOptionsWhenOneIsUnknown() {
    assertThatThrownBy(() -> Options.resolve(ALL, Map.of("rnak", "2")))
        .hasMessageContainingAll("rnak", "rank, unit, kind");
  }
}
