package org.ripplescope.project.legacy;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Brings a manifest up to date as it is read. The file itself changes with the next commit. */
public final class OlderManifests {
  private OlderManifests() {}

  public static void upgrade(JsonNode manifest, int format) {
    for (JsonNode entry : manifest.path("entries")) {
      if (format < 2 && entry instanceof ObjectNode fields) {
        fields.putObject("styles");
      }
      for (JsonNode panel : entry.path("content").path("panels")) {
        if (!panel.hasNonNull("datasets")) {
          ((ObjectNode) panel).putArray("datasets");
        }
      }
      if (format < 3 && entry.path("content") instanceof ObjectNode content && isDataset(entry)) {
        addLineage(content, manifest.path("entries").valueStream().toList());
      }
    }
    if (format < 3) {
      OlderMessages.upgrade(manifest);
    }
  }

  /** Before format 3 a dataset had only its steps, which are sentences with arguments. */
  private static void addLineage(ObjectNode dataset, List<JsonNode> entries) {
    List<JsonNode> steps = steps(dataset);
    ObjectNode lineage = dataset.putObject("lineage");
    lineage.put("labelled", said(steps, "text.step.labelled").findAny().isPresent());
    said(steps, "workbench.step.imported")
        .flatMap(names -> Stream.of(names.split(", ")))
        .forEach(lineage.putArray("originals")::add);
    if (said(steps, "generate.step").findAny().isPresent()) {
      Function<String, Stream<String>> ids =
          key ->
              said(steps, "generate.step." + key)
                  .flatMap(name -> named(entries, name))
                  .map(entry -> entry.path("id").asString());
      ObjectNode generated =
          lineage
              .putObject("generated")
              .put("query", said(steps, "generate.step.topic").findFirst().orElse(""))
              .put("second", ids.apply("second").findFirst().orElse(null))
              .put("anchors", ids.apply("anchors").findFirst().orElse(null));
      ids.apply("answers").forEach(generated.putArray("answers")::add);
    }
    addPreparation(lineage, steps, entries);
  }

  private static void addPreparation(
      ObjectNode lineage, List<JsonNode> steps, List<JsonNode> entries) {
    int derived =
        steps.stream().map(OlderManifests::key).toList().lastIndexOf("workbench.step.derived");
    ObjectNode settings = lineage.objectNode();
    if (derived < 0 || !steps.stream().skip(derived + 1L).allMatch(step -> read(step, settings))) {
      return;
    }
    List<JsonNode> sources =
        entries.stream()
            .filter(OlderManifests::isDataset)
            .filter(entry -> steps(entry.path("content")).equals(steps.subList(0, derived)))
            .toList();
    named(sources, argument(steps.get(derived), 0))
        .findFirst()
        .or(() -> sources.stream().findFirst().filter(_ -> sources.size() == 1))
        .ifPresent(
            source ->
                lineage
                    .putObject("prepared")
                    .set("settings", settings)
                    .putObject("source")
                    .put("id", source.path("id").asString())
                    .put("name", source.path("name").asString())
                    .put("file", source.path("content").path("file").asString()));
  }

  /** Adds the settings behind a step; false for one that no setting gives, such as an import. */
  private static boolean read(JsonNode step, ObjectNode settings) {
    String name = key(step).substring(key(step).lastIndexOf('.') + 1);
    JsonNode args = step.path("args");
    switch (name) {
      case "left" -> {
        return read(args.path(0), settings);
      }
      case "labelled" -> read(args.path(2), settings.put("sentiment", "lexicon"));
      case "word-count", "emoticon-count" -> read(args.path(0), settings.put("sentiment", name));
      case "classifier" -> settings.put("sentiment", name).put("labelled", argument(step, 0));
      case "window" -> {
        for (int end = 0; end < 2; end++) {
          if (args.path(end).isString()) {
            settings.put(end == 0 ? "from" : "to", argument(step, end));
          }
        }
      }
      case "sample" -> settings.put(name, argument(step, 0)).put("seed", argument(step, 1));
      case "gap", "gap-days" -> settings.put("gap", argument(step, 0));
      case "k-core", "min-activity", "min-cascade-size", "lexicon" ->
          settings.put(name, argument(step, 0));
      default -> {
        return false;
      }
    }
    return true;
  }

  private static boolean isDataset(JsonNode entry) {
    return entry.path("content").path("is").asString("").equals("StoredDataset");
  }

  private static List<JsonNode> steps(JsonNode dataset) {
    return dataset.path("steps").valueStream().toList();
  }

  private static Stream<JsonNode> named(List<JsonNode> entries, String name) {
    return entries.stream().filter(entry -> entry.path("name").asString().equalsIgnoreCase(name));
  }

  /** The first argument of each step with this key. */
  private static Stream<String> said(List<JsonNode> steps, String key) {
    return steps.stream().filter(step -> key(step).equals(key)).map(step -> argument(step, 0));
  }

  private static String key(JsonNode step) {
    return step.path("key").asString("");
  }

  private static String argument(JsonNode step, int place) {
    return step.path("args").path(place).asString("");
  }
}
