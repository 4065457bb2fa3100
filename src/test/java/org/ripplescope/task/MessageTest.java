package org.ripplescope.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Method;
import org.ripplescope.option.Option;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.workbench.Preparation;

class MessageTest {
  private static final Path BUNDLES = Path.of("src/main/resources/org/ripplescope/messages");

  @Test
  void formatsNestedMessagesAndLeavesUsersTextAlone() {
    Message message = Message.of("cli.pair", "it's {1}", Message.of("workbench.number", 12345));
    assertThat(message.format()).isEqualTo("it's {1}: 12,345");
  }

  @Test
  void everyKeyInTheSourceHasAPattern() throws IOException {
    String areas =
        String.join(
            "|",
            files(BUNDLES).stream()
                .map(f -> f.getFileName().toString().replace(".properties", ""))
                .toList());
    // A literal that is a whole argument; one that is joined to more is only the start of a key.
    Pattern key =
        Pattern.compile("(?<!\\+\\s{0,40})\"((?:" + areas + ")\\.[\\w.-]*\\w)\"(?!\\s*\\+)");
    List<String> keys = new ArrayList<>();
    for (Path file : files(Path.of("src/main/java"))) {
      Matcher call =
          Pattern.compile("(?:Message\\.of|Exception\\.of|say)\\([^;]*")
              .matcher(Files.readString(file));
      while (call.find()) {
        key.matcher(call.group()).results().forEach(found -> keys.add(found.group(1)));
      }
    }
    assertThat(keys).hasSizeGreaterThan(300);
    assertThat(keys.stream().filter(k -> !Message.of(k).translatable())).isEmpty();
  }

  @Test
  void everyPatternParsesAndIsInItsOwnBundle() throws IOException {
    for (Path file : files(BUNDLES)) {
      Properties bundle = new Properties();
      try (Reader in = Files.newBufferedReader(file)) {
        bundle.load(in);
      }
      for (String key : bundle.stringPropertyNames()) {
        assertThat(key).startsWith(file.getFileName().toString().replaceFirst("[_.].*", "."));
        assertThat(new MessageFormat(bundle.getProperty(key).replace("'", "''")).toPattern())
            .as(key)
            .isNotBlank();
      }
    }
  }

  @Test
  void everyAnalysisMethodOptionAndMetricIsExplained() {
    List<Message> messages = new ArrayList<>();
    List<Option<?>> options = new ArrayList<>(Preparation.OPTIONS);
    for (Analysis<?> analysis : Studies.analyses()) {
      Collections.addAll(messages, analysis.question(), analysis.summary());
      for (Method<?> method : analysis.methods()) {
        Collections.addAll(messages, analysis.titleOf(method), analysis.summaryOf(method));
        assertThat(analysis.optionsOf(method).stream().map(Option::name)).doesNotHaveDuplicates();
        options.addAll(analysis.optionsOf(method));
      }
      analysis
          .protocol()
          .metrics()
          .forEach(
              m -> Collections.addAll(messages, m.label(), m.help(), m.taskLabel(), m.taskHelp()));
    }
    for (Option<?> option : options) {
      Collections.addAll(messages, option.label(), option.help());
      assertThat(option.domain().parse(option.defaultText())).as(option.key()).isPresent();
    }
    assertThat(messages.stream().filter(message -> !message.translatable())).isEmpty();
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
