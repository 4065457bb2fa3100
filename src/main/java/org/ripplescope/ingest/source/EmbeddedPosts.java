package org.ripplescope.ingest.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The posts that platforms put inside a repost, a quote or a reply, or beside a page of them. */
final class EmbeddedPosts {
  private static final List<JsonPointer> SOURCES =
      Stream.of(
              "/retweeted_status",
              "/quoted_status",
              "/retweet",
              "/reblog",
              "/quote/quoted_status",
              "/retweetedTweet",
              "/quotedTweet",
              "/legacy/retweeted_status_result/result",
              "/quoted_status_result/result",
              "/referenced_tweets/retweeted",
              "/referenced_tweets/quoted",
              "/referenced_tweets/replied_to")
          .map(JsonPointer::compile)
          .toList();
  private static final List<String> IDS = List.of("id", "id_str", "idstr", "rest_id", "bid");
  private static final String REFERENCES = "referenced_tweets";

  private EmbeddedPosts() {}

  /** Puts what a page of X's API 2 includes into its tweets, as flattened files have it. */
  static void expandPage(ObjectNode page) {
    if (!page.has("data") || !page.path("includes").isObject()) {
      return;
    }
    JsonNode includes = page.remove("includes");
    Map<String, JsonNode> users = byId(includes.path("users"));
    Map<String, JsonNode> tweets = byId(includes.path("tweets"));
    JsonNode data = page.get("data");
    tweets.values().forEach(tweet -> name(tweet, users));
    for (JsonNode tweet : data.isArray() ? data : List.of(data)) {
      name(tweet, users);
      for (JsonNode reference : tweet.path(REFERENCES)) {
        if (reference instanceof ObjectNode stub
            && tweets.get(stub.path("id").asString("")) instanceof ObjectNode whole) {
          stub.setAll(whole.deepCopy());
        }
      }
    }
  }

  /** Hands over the posts inside a record, innermost first, and returns it with only their ids. */
  static ObjectNode split(ObjectNode record, Consumer<ObjectNode> sources) {
    keyByType(record);
    if (record.path("author_user").isObject()) {
      // 4CAT's name for the author of a tweet.
      record.set("author", record.remove("author_user"));
    }
    for (JsonPointer path : SOURCES) {
      if (record.at(path) instanceof ObjectNode holder && !holder.isEmpty()) {
        // A tweet with limited visibility lies a level deeper.
        ObjectNode source = holder.get("tweet") instanceof ObjectNode inner ? inner : holder;
        ObjectNode ids = record.objectNode();
        IDS.stream().filter(source::has).forEach(id -> ids.set(id, source.get(id)));
        if (!ids.isEmpty()) {
          ((ObjectNode) record.at(path.head())).set(path.last().getMatchingProperty(), ids);
          if (source.size() > ids.size()) {
            sources.accept(split(source, sources));
          }
        }
      }
    }
    return record.at("/reason/by").has("did") ? repost(record, sources) : record;
  }

  /** A feed of Bluesky shows a repost as the post itself, with a reason. */
  private static ObjectNode repost(ObjectNode post, Consumer<ObjectNode> sources) {
    JsonNode reason = post.remove("reason");
    sources.accept(post);
    String uri = post.path("uri").asString("");
    ObjectNode repost = post.objectNode().put("uri", uri + "#" + reason.at("/by/did").asString(""));
    repost.set("author", reason.get("by"));
    repost
        .putObject("record")
        .put("createdAt", reason.path("indexedAt").asString(reason.path("indexed_at").asString("")))
        .putObject("subject")
        .put("uri", uri);
    return repost;
  }

  /** The list of references becomes {@code referenced_tweets.quoted} and so on, as in twarc-csv. */
  private static void keyByType(ObjectNode tweet) {
    if (tweet.get(REFERENCES) instanceof ArrayNode list) {
      ObjectNode byType = tweet.putObject(REFERENCES);
      for (JsonNode reference : list) {
        if (reference instanceof ObjectNode each && each.path("type").isString()) {
          byType.set(each.remove("type").asString(), each);
        }
      }
    }
  }

  private static void name(JsonNode node, Map<String, JsonNode> users) {
    if (node instanceof ObjectNode tweet) {
      for (String field : List.of("author", "in_reply_to_user")) {
        Optional.ofNullable(users.get(tweet.path(field + "_id").asString("")))
            .ifPresent(user -> tweet.set(field, user));
      }
    }
  }

  private static Map<String, JsonNode> byId(JsonNode list) {
    Map<String, JsonNode> byId = new HashMap<>();
    list.forEach(item -> byId.put(item.path("id").asString("?"), item));
    return byId;
  }
}
