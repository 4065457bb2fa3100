package org.ripplescope.workbench.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Programs;

class ShellQuotingTest {
  private static final List<String> AWKWARD =
      List.of(
          "plain",
          "",
          "two words",
          "it's",
          "say \"a & b\"",
          "\"",
          "$(echo x) `echo y` $HOME",
          "%OS% 100% !OS!",
          "a|b>c<d^e;f",
          "back\\slash\\",
          "\\\"%",
          "* ? ~ #x {a,b}",
          "篮球 😀",
          "--name=-a b");

  /** The arguments with which a real shell would start Ripplescope, for each line of a script. */
  static List<List<String>> throughSh(String script, Path folder)
      throws IOException, InterruptedException {
    Files.writeString(
        folder.resolve("script.sh"),
        "ripplescope() { printf '%s\\0' \"$@\"; echo; }\n" + script + "\n");
    return Programs.run(folder, "sh", "script.sh")
        .lines()
        .map(line -> List.of(line.substring(0, line.length() - 1).split("\0", -1)))
        .toList();
  }

  @Test
  void aPosixShellPassesEveryArgumentOn(@TempDir Path folder)
      throws IOException, InterruptedException {
    assertThat(throughSh(ShellQuoting.POSIX.line(AWKWARD), folder)).containsExactly(AWKWARD);
  }

  /** By Microsoft's documented rules: the prompt, then the batch file, then the C runtime. */
  @Test
  void theCommandPromptPassesEveryArgumentOn() {
    String typed = ShellQuoting.WINDOWS.line(AWKWARD).substring("ripplescope ".length());
    assertThat(typed).doesNotContain("%OS%", "!OS!");
    assertThat(runtimeArguments(readByCmd(readByCmd(typed)))).isEqualTo(AWKWARD);
  }

  private static String readByCmd(String line) {
    StringBuilder passed = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      quoted ^= c == '"';
      assertThat(quoted || "&|<>()".indexOf(c) < 0).as("%s outside quotes", c).isTrue();
      passed.append(c == '^' && !quoted ? line.charAt(++i) : c);
    }
    return passed.toString();
  }

  private static List<String> runtimeArguments(String line) {
    List<String> arguments = new ArrayList<>();
    List<String> tokens =
        Pattern.compile("\\\\*\"|.").matcher(line).results().map(token -> token.group()).toList();
    StringBuilder argument = new StringBuilder();
    boolean quoted = false;
    for (int t = 0; t < tokens.size(); t++) {
      String token = tokens.get(t);
      if (token.endsWith("\"")) {
        int backslashes = token.length() - 1;
        argument.repeat('\\', backslashes / 2);
        if (backslashes % 2 == 1) {
          argument.append('"');
        } else if (quoted && t + 1 < tokens.size() && tokens.get(t + 1).equals("\"")) {
          argument.append(tokens.get(++t));
        } else {
          quoted = !quoted;
        }
      } else if (token.equals(" ") && !quoted) {
        arguments.add(argument.toString());
        argument.setLength(0);
      } else {
        argument.append(token);
      }
    }
    arguments.add(argument.toString());
    return arguments;
  }
}
