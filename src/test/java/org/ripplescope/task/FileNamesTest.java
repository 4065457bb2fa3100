package org.ripplescope.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FileNamesTest {
  @Test
  void aDeviceStaysOneWhateverFollowsItsDot() {
    assertThat(
            Stream.of("NUL.json", "com1 .a.b", "aux", "auxiliary", "a.con")
                .map(FileNames::isDevice))
        .containsExactly(true, true, true, false, false);
  }

  @Test
  void leavesNothingThatWindowsRefuses() {
    assertThat(
            Stream.of("数据 ", "a:b?.", "con", "LPT1", " ", "a\tb", "刘䶮🔥", "console")
                .map(FileNames::portable))
        .containsExactly("数据", "a_b__", "con_", "LPT1_", "_", "a_b", "刘䶮🔥", "console");
    assertThat(FileNames.portable("🔥".repeat(49) + " and more")).isEqualTo("🔥".repeat(49));
  }
}
