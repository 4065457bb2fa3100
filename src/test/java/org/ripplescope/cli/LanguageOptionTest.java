package org.ripplescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.task.Language;

/** The command line in both languages. */
class LanguageOptionTest {
  private static final String REPOSTS =
      """
      post,user,parent_user,time,text,sentiment
      p1,ann,bob,2023-05-06 09:00,篮球 good,positive
      p1,cy,bob,2023-05-06 09:05,篮球 bad,negative
      p2,bob,ann,2023-05-06 10:00,篮球 good,positive
      p2,,ann,2023-05-06 10:05,no author,neutral
      """;

  @TempDir private Path folder;

  @Test
  void everyCommandAndArgumentHasHelpInBothLanguages() {
    List<String> commands =
        run("--language=en", "--help")
            .lines()
            .dropWhile(line -> !line.equals("Commands:"))
            .filter(line -> line.matches("  [a-z].*"))
            .map(line -> line.strip().split("[ ,]", 2)[0])
            .toList();
    assertThat(commands).contains("import", "compare", "clear-history");
    for (String command : Stream.concat(Stream.of("--version"), commands.stream()).toList()) {
      // A key without a pattern is printed as it is.
      assertThat(run(command, "--language=en", "--help"))
          .startsWith("Usage: ripplescope")
          .doesNotContainPattern("help\\.[a-z]");
      String chinese = run(command, "--language=zh", "--help");
      assertThat(chinese).startsWith("用法：ripplescope").doesNotContainPattern("help\\.[a-z]");
      // Each argument starts a line, and its text is indented further.
      String[] entries = chinese.split("\\R(?= {2,6}[-A-Za-z\\[])");
      assertThat(entries).hasSizeGreaterThan(2).allMatch(e -> e.matches("(?s).*\\p{IsHan}.*"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run P                         | 缺少：ANALYSIS
          run P drivers --seed          | 缺少：--seed N
          run P drivers --seed x        | --seed 的取值应为：整数，而不是“x”
          run P drivers --set k         | --set 的取值应为：KEY=VALUE，而不是“k”
          run P drivers --seed 1 --seed 2 | --seed 只能指定一次
          info P --jason                | 未知选项：--jason
          undo P more                   | 多余的参数：more
          """)
  void tellsMistakesInTheChosenLanguage(String command, String cause) {
    assertThat(run(("--language zh " + command).split(" "))).startsWith(cause + "（参见：");
  }

  @Test
  void refusesAnUnknownLanguage() {
    assertThat(run("methods", "--language", "fr")).contains("--language", "en|zh", "fr");
  }

  @Test
  void remembersALanguageInAHomeFolder() {
    assertThat(Language.remembered(folder)).isEmpty();
    Language.CHINESE.remember(folder);
    assertThat(Language.remembered(folder)).contains(Language.CHINESE);
  }

  @Test
  void whatIsStoredAndWhatProgramsReadIsTheSameInBothLanguages() throws IOException {
    Path file = Files.writeString(folder.resolve("reposts.csv"), REPOSTS);
    List<List<String>> outputs = new ArrayList<>();
    for (Language language : Language.values()) {
      String project = folder.resolve(language.code()).toString();
      String flag = "--language=" + language.code();
      run("import", project, file.toString(), "--as", "interactions", flag);
      run("run", project, "opinion", "--method", "cp", "--name", "r", flag);
      outputs.add(
          List.of(
              run("info", project, "reposts", "--json", flag),
              run("export", project, "reposts", "import-files", flag),
              run("export", project, "reposts", "import-skipped", flag),
              run("export", project, "r", "ranking", flag),
              run("export", project, "r", "components", flag)));
    }
    assertThat(outputs.getFirst()).isEqualTo(outputs.getLast());
    assertThat(String.join("", outputs.getLast())).contains("Text table", "rank,user", "commenter");
    // A report that was made in English reads in Chinese.
    assertThat(run("info", folder.resolve("en").toString(), "r", "--language=zh"))
        .contains("全部评论", "随机种子");
  }

  @Test
  void alignsColumnsOfDoubleWidthCharacters() {
    StringWriter out = new StringWriter();
    Terminal terminal = Terminal.of(out, out);
    terminal.printAligned(
        List.of(List.of("用户（甲）", "1"), List.of("e\u0301", "2"), List.of("✅", "3")));
    terminal.out().flush();
    assertThat(out.toString().lines())
        .containsExactly("用户（甲）  1", "e\u0301" + " ".repeat(11) + "2", "✅" + " ".repeat(10) + "3");
  }

  private static String run(String... args) {
    StringWriter out = new StringWriter();
    new Cli(out, out, _ -> {}).execute(args);
    return out.toString();
  }
}
