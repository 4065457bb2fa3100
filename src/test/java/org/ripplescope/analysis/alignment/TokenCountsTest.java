package org.ripplescope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TokenCountsTest {
  @Test
  void aNameIsCutBetweenWholeCharacters() {
    assertThat(TokenCounts.pieces("𠮷田")).containsExactly("^𠮷", "𠮷田", "田$", "^𠮷田", "𠮷田$");
  }
}
