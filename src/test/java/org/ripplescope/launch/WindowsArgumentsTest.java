package org.ripplescope.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsArgumentsTest {
  /** Microsoft's examples in "Parsing C command-line arguments". */
  @Test
  void splitsAsTheCRuntimeDoes() {
    assertThat(split("'a b c' d e")).containsExactly("a b c", "d", "e");
    assertThat(split("'ab~'c' '~~' d")).containsExactly("ab'c", "~", "d");
    assertThat(split("a~~~b d'e f'g h")).containsExactly("a~~~b", "de fg", "h");
    assertThat(split("a~~~'b c d")).containsExactly("a~'b", "c", "d");
    assertThat(split("a~~~~'b c' d e")).containsExactly("a~~b c", "d", "e");
    assertThat(split("a'b'' c d")).containsExactly("ab' c d");
    assertThat(split("  '' 刘䶮🔥\t'x ''y'' z' ")).containsExactly("", "刘䶮🔥", "x 'y' z");
    assertThat(split("")).isEmpty();
  }

  @Test
  void onlyWildcardsOutsideQuotesNameFiles(@TempDir Path folder) throws IOException {
    for (String name : List.of("b.CSV", "a.csv", "c.txt")) {
      Files.createFile(folder.resolve(name));
    }
    assertThat(WindowsArguments.split("\"%1$s\"/*.csv \"%1$s/*.csv\" why?".formatted(folder)))
        .containsExactly(folder + "/a.csv", folder + "/b.CSV", folder + "/*.csv", "why?");
  }

  /** With ' for a quote and ~ for a backslash. */
  private static List<String> split(String line) {
    return WindowsArguments.split(line.replace('\'', '"').replace('~', '\\')).stream()
        .map(argument -> argument.replace('"', '\'').replace('\\', '~'))
        .toList();
  }
}
