package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Finds the records in a JSON value: in pages and envelopes, and inside other records. */
final class JsonShapes {
  /** Starts the name of a cell that has only a position. */
  static final String UNNAMED = "\0";

  /** The lists that are a file's main table. Any other is a table under its own name. */
  private static final Set<String> MAIN =
      Set.of(
          "data",
          "items",
          "records",
          "rows",
          "results",
          "statuses",
          "weibo",
          "feed",
          "list",
          "orderedItems");

  private static final Set<String> NO_ROWS = Set.of("errors", "matching_rules", "@context");
  private static final List<String> ENVELOPES =
      List.of("data", "tweet", "post", "mblog", "thread", "_source");
  private static final List<String> ANSWERS =
      List.of(
          "comments",
          "replies",
          "sub_comments",
          "subComments",
          "children",
          "reposts",
          "retweets",
          "评论");
  private static final List<String> POST_IDS =
      List.of("post_id", "video_id", "note_id", "aweme_id", "weibo_id");
  private static final List<String> IDS =
      List.of("comment_id", "id_str", "id", "_id", "cid", "mid", "tweet_id", "post");
  private static final Set<String> CONTENT =
      Set.of("rest_id", "uri", "text", "full_text", "content", "body");

  /** Headers that a page has as readily as a record. */
  private static final Set<String> OF_PAGES =
      Set.of(
          "count",
          "type",
          "kind",
          "query",
          "topic",
          "name",
          "date",
          "timestamp",
          "source",
          "user",
          "user_id",
          "author",
          "parent");

  private static final Pattern SOMEONE =
      Pattern.compile("(?i).*(user|author|nick|name|uid|用户|昵称|评论[人者]).*|post|snippet|from|owner");

  /**
   * One row.
   *
   * @param part its table; empty for the file's main one
   * @param origin the element of the file that it is in
   * @param embedded whether another record merely carries it along, as a repost does its source
   */
  record Found(String part, ObjectNode record, JsonNode origin, boolean embedded) {}

  private final Predicate<String> known;

  /**
   * @param known whether a header means something
   */
  JsonShapes(Predicate<String> known) {
    Map<String, Boolean> answers = new HashMap<>();
    this.known =
        name ->
            answers.size() > Limits.COLUMNS
                ? known.test(name)
                : answers.computeIfAbsent(name, known::test);
  }

  /**
   * The records of a value, which is changed on the way.
   *
   * @param outermost whether it is a whole file or line, and so may be a data frame
   */
  List<Found> records(JsonNode value, boolean outermost) {
    List<Found> found = new ArrayList<>();
    List<? extends JsonNode> frame = outermost ? DataFrames.rows(value, known) : List.of();
    for (JsonNode each : frame.isEmpty() ? List.of(value) : frame) {
      find("", each, value, found);
    }
    return found;
  }

  /** Whether the object is there for its lists of records, and is none itself. */
  boolean isPage(JsonNode object) {
    return object.properties().stream().anyMatch(JsonShapes::isList)
        && (object.has("orderedItems") || (!isRecord(object) && envelope(object).isEmpty()));
  }

  /** Whether the field holds no record, and makes its object no page. */
  static boolean isPlain(String name, JsonNode value) {
    return value.isValueNode()
        || (value.isArray() && (value.isEmpty() ? !MAIN.contains(name) : !holdsObjects(value)));
  }

  static boolean holdsObjects(JsonNode value) {
    return value.isArray() && value.path(0).isObject();
  }

  private static boolean isList(Map.Entry<String, JsonNode> field) {
    JsonNode value = field.getValue();
    return !NO_ROWS.contains(field.getKey())
        && (holdsObjects(value)
            || (value.isArray() && value.isEmpty() && MAIN.contains(field.getKey())));
  }

  private boolean isRecord(JsonNode object) {
    return object.properties().stream()
        .filter(field -> field.getValue().isValueNode())
        .map(Map.Entry::getKey)
        .anyMatch(
            name ->
                IDS.contains(name)
                    || CONTENT.contains(name)
                    || (!OF_PAGES.contains(name) && known.test(name)));
  }

  /** The field that holds the record, if the others say nothing that we read. */
  private Optional<String> envelope(JsonNode object) {
    return ENVELOPES.stream()
        .filter(name -> object.path(name).isObject())
        .findFirst()
        .filter(
            name ->
                object.has("source_platform")
                    || object.propertyNames().stream()
                        .noneMatch(
                            other ->
                                !other.equals(name)
                                    && !other.matches(
                                        "kind|[_$]?type|_id|_score|parent|replies|comments")
                                    && known.test(other)));
  }

  private void find(String part, JsonNode value, JsonNode origin, List<Found> found) {
    if (holdsObjects(value)) {
      // A script that appends each page's results makes a list of lists.
      value.forEach(item -> find(part, item, origin, found));
      return;
    }
    if (!(value instanceof ObjectNode object)) {
      ObjectNode cells = JsonNodeFactory.instance.objectNode();
      IntStream.range(0, value.size()).forEach(c -> cells.set(UNNAMED + c, value.get(c)));
      found.add(new Found(part, cells, origin, false));
      return;
    }
    if (object.has("card_type")
        && (part.equals("cards") || object.has("mblog") || object.has("card_group"))) {
      // Weibo's mobile pages mix posts with headings and links, all as cards.
      object.findValues("mblog").forEach(post -> find("", post, origin, found));
      return;
    }
    if (part.equals("thread") && object.has("depth") && object.path("value").isObject()) {
      // Bluesky's flat thread also has items for posts that are gone or blocked.
      object.get("value").optional("post").ifPresent(post -> find("", post, origin, found));
      return;
    }
    EmbeddedPosts.expandPage(object);
    Optional<String> envelope = envelope(object);
    if (envelope.isPresent()) {
      ObjectNode inner = (ObjectNode) object.remove(envelope.get());
      object.properties().forEach(field -> inner.putIfAbsent(field.getKey(), field.getValue()));
      find(part, inner, origin, found);
    } else if (isPage(object)) {
      object.properties().stream()
          .filter(JsonShapes::isList)
          .forEach(list -> page(part, object, list, found));
    } else {
      List<Found> answers = answers(part, object, origin);
      ObjectNode own =
          EmbeddedPosts.split(object, post -> found.add(new Found(part, post, origin, true)));
      found.add(new Found(part, own, origin, false));
      found.addAll(answers);
    }
  }

  /** A page of one user's posts names that user once. */
  private void page(
      String part, ObjectNode page, Map.Entry<String, JsonNode> list, List<Found> found) {
    for (JsonNode item : list.getValue()) {
      for (String name : List.of("user", "user_id", "author")) {
        if (page.has(name) && !page.get(name).isArray() && item instanceof ObjectNode record) {
          record.putIfAbsent(name, page.get(name));
        }
      }
      find(MAIN.contains(list.getKey()) ? part : list.getKey(), item, item, found);
    }
  }

  /** Takes the comments out of a record, and tells each its post and what it answers. */
  private List<Found> answers(String part, ObjectNode record, JsonNode origin) {
    List<Found> found = new ArrayList<>();
    for (String name : ANSWERS) {
      JsonNode list =
          record.path(name).has("comments")
              ? record.path(name).path("comments")
              : record.path(name);
      // A capture of a page has a few comments of each post as a preview, and nothing like a
      // thread.
      boolean preview =
          name.equals("comments") && (record.has("source_platform") || record.has("__import_meta"));
      if (preview
          || !holdsObjects(list)
          || list.get(0).propertyNames().stream().noneMatch(SOMEONE.asMatchPredicate())) {
        continue;
      }
      String id = first(record, IDS);
      String post = first(record, POST_IDS);
      record.remove(name);
      for (JsonNode item : list) {
        if (item instanceof ObjectNode answer && !answer.path("post").isObject()) {
          if (first(answer, POST_IDS).isEmpty()) {
            answer.put(
                "post_id", post.isEmpty() ? record.at("/snippet/videoId").asString(id) : post);
          }
          answer.putIfAbsent(
              "parent_id", answer.stringNode(ANSWERS.contains(part) || !post.isEmpty() ? id : ""));
        }
        find(ANSWERS.contains(part) ? part : name, item, origin, found);
      }
    }
    return found;
  }

  private static String first(JsonNode record, List<String> names) {
    return names.stream()
        .map(record::path)
        .filter(value -> value.isString() || value.isNumber())
        .map(JsonNode::asString)
        .findFirst()
        .orElse("");
  }
}
