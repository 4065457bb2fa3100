package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.SharedData;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Sentiment;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Names;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Each example file gives its entry of expected.json, with no option. */
class ExamplesTest {
  static final Path EXAMPLES = Path.of("src/test/resources/org/ripplescope/ingest/examples");
  static final Path IMPORTS = EXAMPLES.resolveSibling("imports");
  private static final JsonNode EXPECTED = expectations(EXAMPLES);

  private static JsonNode expectations(Path folder) {
    return new JsonMapper().readTree(folder.resolve("expected.json"));
  }

  static Stream<Arguments> files() {
    return Stream.of(EXAMPLES, IMPORTS)
        .flatMap(
            folder ->
                expectations(folder).properties().stream()
                    .filter(entry -> folder.equals(IMPORTS) || !entry.getValue().has("refusal"))
                    .map(entry -> Arguments.of(entry.getKey(), folder, entry.getValue())));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void givesTheExpectedResult(String name, Path folder, JsonNode expected) {

    Path file =
        name.startsWith("public/") ? SharedData.path("formats/" + name) : folder.resolve(name);
    if (expected.has("refusal")) {
      assertThatThrownBy(() -> Reading.read(file))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll(list(expected.get("messageNames")).toArray(String[]::new));
      assertCounts(
          Reading.read("author:me", file).dataset(), expected.get("afterAuthorIsSupplied"));
    } else if (name.endsWith(".parquet")) {
      assertThatThrownBy(() -> Reading.read(file))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll("Parquet", "CSV");
    } else if (expected.has("mayAsk")) {
      assertResult(readOrAnswer(file), expected);
    } else {
      assertResult(Reading.read(file), expected);
    }
  }

  /** Where a question is right too, its first answer must give the result. */
  private static Imported readOrAnswer(Path file) {
    try {
      return Reading.read(file);
    } catch (Question.Unanswered open) {
      Question question = open.question();
      return Reading.read(Names.of(question.setting()) + ":" + question.choices().getFirst(), file);
    }
  }

  /** Only what the entry gives is meant. */
  private static void assertResult(Imported imported, JsonNode expected) {
    Dataset dataset = imported.dataset();
    assertCounts(dataset, expected);
    Map<String, String> skipped = new LinkedHashMap<>();
    imported
        .report()
        .skipped()
        .forEach((cause, rows) -> skipped.put(Names.of(cause), rows.toString()));
    for (Map.Entry<String, JsonNode> entry : expected.properties()) {
      JsonNode value = entry.getValue();
      switch (entry.getKey()) {
        case "duplicateRows" -> assertThat(imported.report().duplicates()).isEqualTo(value.asInt());
        case "skippedRows" -> assertThat(skipped).isEqualTo(map(value));
        case "parentUser" -> assertThat(Reading.parents(dataset)).isEqualTo(map(value));
        case "userToParent" ->
            assertThat(Reading.paths(dataset).stream().map(path -> path.replaceFirst(".*:", "")))
                .containsExactlyInAnyOrderElementsOf(list(value));
        case "postUserToParent" ->
            assertThat(Reading.paths(dataset)).containsExactlyInAnyOrderElementsOf(list(value));
        case "followerToFollowed" ->
            assertThat(Reading.follows(dataset)).hasSameElementsAs(list(value));
        case "weights" ->
            assertThat(Reading.weights(dataset))
                .hasSize(value.size())
                .allSatisfy(
                    (pair, weight) -> assertThat(weight).isEqualTo(value.get(pair).asDouble()));
        case "postIds" -> assertThat(dataset.posts().id().stream()).hasSameElementsAs(list(value));
        case "headerRow" -> {
          ImportReport.Table first = imported.report().tables().getFirst();
          assertThat(first.headerLine()).isEqualTo(value.asInt());
          assertThat(first.name()).contains(expected.get("sheet").asString());
        }
        default -> {}
      }
    }
  }

  @Test
  void readsChineseCountsAndSentiments() {
    JsonNode expected = EXPECTED.get("comments-gb18030.csv");
    Interactions comments =
        Reading.read(EXAMPLES.resolve("comments-gb18030.csv")).dataset().interactions();
    assertThat(comments.extras().find("点赞数").orElseThrow().stream())
        .containsExactlyElementsOf(map(expected.get("likeCounts")).values());
    assertThat(
            comments.sentiment().stream()
                .mapToObj(code -> Names.of(Sentiment.values()[code]))
                .collect(
                    Collectors.groupingBy(
                        name -> name,
                        Collectors.collectingAndThen(Collectors.counting(), String::valueOf))))
        .isEqualTo(map(expected.get("sentiment")));
  }

  @Test
  void refusesRoundedIds() {
    assertThatThrownBy(() -> Reading.read(EXAMPLES.resolve("refuse-excel-ids.csv")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "column id", "line 2", "1.654E+18", "spreadsheet rounded", "original export");
  }

  @Test
  void asksForThePostOfCommentsThatNameNone() {
    String name = "refuse-nghuyong-comment.jsonl";
    assertThatThrownBy(() -> Reading.read(EXAMPLES.resolve(name)))
        .isInstanceOf(Question.Unanswered.class)
        .hasMessageContainingAll("which post was commented on", "supply the post id", "--post");
    assertCounts(
        Reading.read("post:77", EXAMPLES.resolve(name)).dataset(),
        EXPECTED.get(name).get("afterPostIdIsSupplied"));
  }

  private static void assertCounts(Dataset dataset, JsonNode expected) {
    List<String> keys = List.of("users", "posts", "missingPosts", "interactions", "follows");
    Map<String, String> found = new LinkedHashMap<>();
    keys.forEach(key -> found.put(key, Reading.sizes(dataset).get(keys.indexOf(key)).toString()));
    Counts counts = Counts.of(dataset);
    Clock clock = dataset.clock().dated() ? Clock.UTC : Clock.RELATIVE;
    found.put("firstTime", clock.format(counts.firstTime()));
    found.put("lastTime", clock.format(counts.lastTime()));
    found.keySet().retainAll(expected.propertyNames());
    assertThat(found)
        .isNotEmpty()
        .allSatisfy((key, value) -> assertThat(value).as(key).isEqualTo(text(expected.get(key))));
  }

  private static Map<String, String> map(JsonNode node) {
    Map<String, String> map = new LinkedHashMap<>();
    node.properties().forEach(entry -> map.put(entry.getKey(), text(entry.getValue())));
    return map;
  }

  private static List<String> list(JsonNode node) {
    Collection<JsonNode> items = node.values();
    return items.stream().map(ExamplesTest::text).toList();
  }

  private static String text(JsonNode node) {
    return node.isNull() ? "" : node.asString();
  }
}
