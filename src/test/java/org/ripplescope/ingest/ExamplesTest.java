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
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.SharedData;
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
  private static final JsonNode EXPECTED =
      new JsonMapper().readTree(EXAMPLES.resolve("expected.json"));

  static Stream<String> files() {
    return EXPECTED.propertyNames().stream().filter(name -> !EXPECTED.get(name).has("refusal"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void givesTheExpectedResult(String name) {
    JsonNode expected = EXPECTED.get(name);
    Imported imported =
        Reading.read(
            name.startsWith("public/")
                ? SharedData.path("formats/" + name)
                : EXAMPLES.resolve(name));
    Dataset dataset = imported.dataset();
    assertCounts(dataset, expected);
    assertThat(imported.report().duplicates()).isEqualTo(expected.get("duplicateRows").asInt());
    Map<String, String> skipped = new LinkedHashMap<>();
    imported
        .report()
        .skipped()
        .forEach((cause, rows) -> skipped.put(Names.of(cause), rows.toString()));
    assertThat(skipped).isEqualTo(map(expected.get("skippedRows")));
    assertThat(Reading.parents(dataset)).isEqualTo(map(expected.path("parentUser")));
    if (expected.has("followerToFollowed")) {
      assertThat(Reading.follows(dataset))
          .hasSameElementsAs(list(expected.get("followerToFollowed")));
    }
    if (expected.has("postIds")) {
      assertThat(dataset.posts().id().stream()).hasSameElementsAs(list(expected.get("postIds")));
    }
    if (expected.has("headerRow")) {
      ImportReport.Table first = imported.report().tables().getFirst();
      assertThat(first.headerLine()).isEqualTo(expected.get("headerRow").asInt());
      assertThat(first.name()).contains(expected.get("sheet").asString());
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
    assertThat(Reading.sizes(dataset))
        .isEqualTo(
            Stream.of("users", "posts", "missingPosts", "interactions", "follows")
                .map(key -> expected.get(key).asInt())
                .toList());
    Counts counts = Counts.of(dataset);
    assertThat(dataset.clock().format(counts.firstTime()))
        .isEqualTo(text(expected.get("firstTime")));
    assertThat(dataset.clock().format(counts.lastTime())).isEqualTo(text(expected.get("lastTime")));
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
