package org.ripplescope.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the Chinese bundles to the English ones. */
class TranslationTest {
  private static final Path BUNDLES = Path.of("src/main/resources/org/ripplescope/messages");
  private static final String CHINESE = "_zh_CN.properties";
  private static final Pattern HAN = Pattern.compile("\\p{IsHan}");

  /** Names of programs, methods, formats and metrics that Chinese analysts write as they are. */
  private static final Set<String> NAMES =
      Set.of(
          "Ripplescope",
          "Fast",
          "Sent",
          "Jaccard",
          "Bernoulli",
          "Top",
          "Trust",
          "Hits",
          "Precision",
          "Pajek",
          "Zeeschuimer",
          "weibo",
          "crawler",
          "search",
          "nghuyong",
          "twarc",
          "csv",
          "Markdown",
          "Excel",
          "xlsx",
          "booktabs",
          "dpi");

  private static final Map<String, String> english = new TreeMap<>();
  private static final Map<String, String> chinese = new TreeMap<>();

  @BeforeAll
  static void readBundles() throws IOException {
    try (Stream<Path> files = Files.list(BUNDLES)) {
      for (Path file : files.toList()) {
        Map<String, String> language = file.toString().endsWith(CHINESE) ? chinese : english;
        try (Reader in = Files.newBufferedReader(file)) {
          new Properties() {
            @Override
            public synchronized Object put(Object key, Object value) {
              assertThat(language).as("a key twice").doesNotContainKey((String) key);
              return language.put((String) key, (String) value);
            }
          }.load(in);
        }
      }
    }
  }

  @Test
  void noKeyIsMissingInEitherLanguage() {
    assertThat(english).hasSizeGreaterThan(1800);
    assertThat(english.keySet().stream().filter(key -> !chinese.containsKey(key))).isEmpty();
    assertThat(chinese.keySet().stream().filter(key -> !english.containsKey(key))).isEmpty();
  }

  @Test
  void placeholdersAndTheirNumberFormatsAgree() {
    assertThat(keysThatDifferIn("\\{\\d+")).isEmpty();
    assertThat(keysThatDifferIn("\\{\\d+,number[^}]*")).isEmpty();
  }

  @Test
  void flagsAreLeftAsTyped() {
    assertThat(keysThatDifferIn("--[a-z][a-z-]*")).isEmpty();
  }

  @Test
  void onlyNamesAreLeftInEnglish() {
    // An acronym or a name with a capital inside, such as AUC or PageRank, is no such word.
    Pattern word = Pattern.compile("\\b[A-Za-z][a-z]{2,}\\b");
    assertThat(
            keysWhere(
                (_, zh) ->
                    !HAN.matcher(zh).find()
                        && !NAMES.containsAll(found(word, zh.replaceAll("\\{[^}]*}", "")))))
        .isEmpty();
  }

  @Test
  void chineseSentencesHaveFullWidthPunctuation() {
    Pattern narrow = Pattern.compile("\\p{IsHan}([,;?!()\"]|[.:](?!\\S))|[,;?!()\"]\\p{IsHan}");
    // Examples of what to type keep the punctuation that is typed.
    Pattern typed = Pattern.compile("\"[^\"]*\" OR |=\\p{IsHan}+;");
    assertThat(keysWhere((_, zh) -> narrow.matcher(typed.matcher(zh).replaceAll("")).find()))
        .isEmpty();
  }

  @Test
  void englishStaysEnglishOnAChineseSystem() {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.SIMPLIFIED_CHINESE);
      ResourceBundle.clearCache();
      Message message = Message.of("cli.pair", Message.of("window.cancel"), 12345.5);
      assertThat(message.format(Language.ENGLISH)).isEqualTo("Cancel: 12,345.5");
      assertThat(message.format(Language.CHINESE)).isEqualTo("取消：12,345.5");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void findsALanguageByAnyUsualTag() {
    assertThat(Stream.of("zh", "ZH-cn", "zh_CN.UTF-8", "zh-Hans").map(Language::find))
        .allSatisfy(found -> assertThat(found).contains(Language.CHINESE));
    assertThat(Language.find("en_GB")).contains(Language.ENGLISH);
    assertThat(Stream.of("", "fr", "zhx").flatMap(tag -> Language.find(tag).stream())).isEmpty();
  }

  private static List<String> keysThatDifferIn(String regex) {
    Pattern pattern = Pattern.compile(regex);
    return keysWhere((en, zh) -> !found(pattern, en).equals(found(pattern, zh)));
  }

  private static List<String> keysWhere(BiPredicate<String, String> fault) {
    return english.keySet().stream()
        .filter(key -> chinese.containsKey(key) && fault.test(english.get(key), chinese.get(key)))
        .toList();
  }

  private static Set<String> found(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(r -> r.group()).collect(Collectors.toSet());
  }
}
