package org.ripplescope.project.legacy;

import java.util.List;
import java.util.regex.Pattern;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.task.Message;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Brings a stored report, trial or figure of format 1 or 2 up to date as it is read. Their columns
 * did not say what they hold, but no further ones will be written, so their names tell.
 */
public final class OlderReports {
  private static final Pattern KEYWORDS =
      Pattern.compile(
          "sentiment|polarity|kind|verdict|link|role|list|task|cause|metric|signal|table");
  private static final Pattern NAMES = Pattern.compile("(\\w+_)?name|a|b|by_\\w+|alpha_.*");
  private static final Pattern COUNTS =
      Pattern.compile(
          "rank|k|n|line|rows|kept|duplicates|skipped|size|observed|cases|judges|component|topic"
              + "|(\\w+_)?(users|cascades|comments|followers|place)|reposts_\\w+|posts_on_topic");
  private static final Pattern SHARES =
      Pattern.compile("confidence|probability|share|precision|recall|coverage|\\w+_chance");

  private OlderReports() {}

  /** Leaves one of the present format as it is. */
  public static void upgrade(JsonNode stored) {
    JsonNode report = stored.has("assessment") ? stored.path("assessment").path("report") : stored;
    if (report.has("answer") || report.has("listsWords")) {
      return;
    }
    OlderMessages.upgrade(stored);
    if (report.has("plot")) {
      figure((ObjectNode) report);
      return;
    }
    ObjectNode answer = ((ObjectNode) report).putObject("answer");
    answer.set("finding", node(Message.NONE)).putArray("doubts");
    answer.putArray("headlines");
    // The finding counts an alignment's matches now, under the decisions made since.
    ((ArrayNode) report.path("facts"))
        .removeIf(fact -> OlderMessages.key(fact.path("label")).equals("alignment.fact.matches"));
    for (JsonNode item : report.path("items")) {
      if (item.has("plot")) {
        figure((ObjectNode) item);
      } else {
        List<JsonNode> columns = item.path("columns").valueStream().toList();
        List<ObjectNode> headers = columns.stream().map(column -> header(column, columns)).toList();
        for (int c = 0; c < columns.size(); c++) {
          ((ObjectNode) columns.get(c))
              .remove(List.of("name", "help", "role"))
              .set("header", headers.get(c));
        }
      }
    }
  }

  private static void figure(ObjectNode figure) {
    figure.put("listsWords", OlderMessages.key(figure.path("title")).startsWith("text.topics"));
    if (!figure.hasNonNull("style")) {
      figure.putObject("style");
    }
    JsonNode plot = figure.path("plot");
    if (plot.path("edges") instanceof ObjectNode edges && !edges.hasNonNull("label")) {
      edges
          .putObject("label")
          .put("utf8", new byte[0])
          .put("ends", new byte[0])
          .set("size", edges.path("source").path("size"));
    }
    plot.path("figures").forEach(panel -> figure((ObjectNode) panel));
  }

  private static ObjectNode header(JsonNode column, List<JsonNode> all) {
    String name = name(column);
    Role role = role(column, all);
    String owners = "";
    if (role == Role.NAME && name.endsWith("name")) {
      List<String> ids =
          all.stream()
              .filter(
                  other ->
                      name.equals("name")
                          ? linked(other) == Role.USER
                          : name.equals(name(other) + "_name"))
              .map(OlderReports::name)
              .toList();
      owners = ids.size() == 1 ? ids.getFirst() : "";
    }
    return JsonNodeFactory.instance
        .objectNode()
        .put("name", name)
        .put("role", role.name())
        .put("owners", owners)
        .set("title", node(Column.Header.of(name, Message.NONE, role).title()))
        .set("help", column.path("help"));
  }

  private static Role role(JsonNode column, List<JsonNode> all) {
    String name = name(column);
    if (!column.has("codes")) {
      return column.has("clock")
          ? Role.TIME
          : COUNTS.matcher(name).matches()
              ? Role.COUNT
              : SHARES.matcher(name).matches() ? Role.SHARE : Role.MEASURE;
    }
    return switch (OlderMessages.key(column.path("help"))) {
      case "report.column.further" -> Role.FURTHER;
      case "imports.column.detail" -> Role.QUOTATION;
      case "alignment.matches.b" -> Role.COUNTERPART;
      default -> linked(column) == Role.TEXT ? plainRole(column, all) : linked(column);
    };
  }

  private static Role plainRole(JsonNode column, List<JsonNode> all) {
    String name = name(column);
    if (KEYWORDS.matcher(name).matches()) {
      return Role.KEYWORD;
    }
    // Beside a signal, the name is that of its source: a user, a post or a word.
    if (NAMES.matcher(name).matches() && all.stream().noneMatch(c -> name(c).equals("signal"))) {
      return Role.NAME;
    }
    return switch (name) {
      case "post" -> Role.POST;
      case "word", "words" -> Role.WORD;
      case "text", "topic", "method" -> Role.TEXT;
      default -> OlderMessages.isImpersonal(column.path("help")) ? Role.TEXT : Role.LABEL;
    };
  }

  /** A column did declare whether the window could link it to users or posts. */
  private static Role linked(JsonNode column) {
    String role = column.path("role").asString("PLAIN");
    return role.equals("PLAIN") ? Role.TEXT : Role.valueOf(role);
  }

  private static String name(JsonNode column) {
    return column.path("name").asString();
  }

  /** A message whose arguments are all text. */
  private static ObjectNode node(Message message) {
    ObjectNode node = JsonNodeFactory.instance.objectNode().put("key", message.key());
    ArrayNode args = node.putArray("args");
    message.args().forEach(arg -> args.add(arg.toString()));
    return node;
  }
}
