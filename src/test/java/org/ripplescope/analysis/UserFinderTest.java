package org.ripplescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;

class UserFinderTest {
  private final UserFinder finder =
      new UserFinder(
          new Users(
              Texts.of("1", "2", "3", "4", "5", "6"),
              Texts.of("Ann", "ann", "小明", "Bo", "Bo", "1"),
              Extras.NONE));

  @Test
  void anIdComesBeforeANameAndAnExactNameBeforeAnotherCase() {
    assertThat(Stream.of("1", " @2 ", "Ann", "ann", "@小明").map(finder::row))
        .containsExactly(0, 1, 0, 1, 2);
    assertThat(finder.matches("ANN")).containsExactly(0, 1);
  }

  @Test
  void aSharedNameIsToldFromAnUnknownOne() {
    assertThatThrownBy(() -> finder.row("bo")).hasMessageContaining("4 and 5");
    assertThatThrownBy(() -> finder.row("Cy")).hasMessageContaining("No user");
  }
}
