package org.ripplescope.project.legacy;

import java.util.regex.Pattern;
import org.ripplescope.task.Message.Mark;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives the messages of formats 1 and 2 their marks, for which their keys then stood. */
final class OlderMessages {
  /** The areas in which a 12 is a quantity or a post, but never a user. */
  private static final Pattern IMPERSONAL =
      Pattern.compile(
          "(report|render|experiment|evaluation|imports|workbench|text|diffusion|forecast|panels)\\..*");

  private OlderMessages() {}

  static boolean isImpersonal(JsonNode message) {
    return IMPERSONAL.matcher(key(message)).matches();
  }

  static String key(JsonNode message) {
    return message.path("key").asString("");
  }

  /** Marks every message below a node. */
  static void upgrade(JsonNode node) {
    node.forEach(OlderMessages::upgrade);
    if (!(node instanceof ObjectNode message) || !node.path("args").isArray()) {
      return;
    }
    JsonNode args = message.path("args");
    if (key(message).equals("report.faint")) {
      message.setAll((ObjectNode) args.path(0)).put("mark", Mark.FAINT.name());
    } else if (key(message).equals("render.class")) {
      message.put("mark", Mark.GRADE.name());
    } else if (key(message).startsWith("ingest.row.")) {
      message.put("mark", Mark.QUOTATION.name());
    } else if (isImpersonal(message) && args.valueStream().anyMatch(JsonNode::isString)) {
      message.put("mark", Mark.IMPERSONAL.name());
    }
  }
}
