package org.ripplescope.cli;

import java.util.List;
import java.util.function.BiConsumer;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Counts;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.task.Names;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** Entries as scripts read them. */
final class Json {
  private Json() {}

  static void print(Terminal terminal, ObjectNode node) {
    terminal
        .out()
        .println(JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(node));
  }

  /** Every entry by kind. A project with one dataset also has that dataset's counts at the top. */
  static ObjectNode of(Manifest manifest) {
    List<Entry> datasets = manifest.ofKind(Content.StoredDataset.class);
    ObjectNode node =
        datasets.size() == 1 ? of(datasets.getFirst()) : JsonNodeFactory.instance.objectNode();
    BiConsumer<String, Class<? extends Content>> list =
        (key, kind) ->
            node.putArray(key).addAll(manifest.ofKind(kind).stream().map(Json::of).toList());
    list.accept("datasets", Content.StoredDataset.class);
    list.accept("tables", Content.StoredReference.class);
    list.accept("runs", Content.StoredRun.class);
    list.accept("comparisons", Content.StoredComparison.class);
    list.accept("figures", Content.StoredFigure.class);
    list.accept("reports", Content.StoredPins.class);
    return node;
  }

  static ObjectNode of(Entry entry) {
    ObjectNode node = JsonNodeFactory.instance.objectNode().put("name", entry.name());
    switch (entry.content()) {
      case Content.StoredDataset dataset -> counts(node, dataset.counts());
      case Content.StoredReference table ->
          node.put("type", Names.of(table.type())).put("rows", table.rows());
      case Content.StoredRun run ->
          origin(node, run.origin())
              .put("method", run.method())
              .put("seconds", run.seconds())
              .putPOJO("options", run.options().values())
              .putPOJO("scores", run.scores());
      case Content.StoredComparison comparison ->
          origin(node, comparison.origin()).put("trials", comparison.plan().trials().size());
      case Content.StoredPins pins -> node.put("pins", pins.pins().size());
      case Content.StoredFigure figure ->
          node.putPOJO(
                  "panels", figure.panels().stream().map(Content.StoredFigure.Part::name).toList())
              .putPOJO("chart", figure.chart() == null ? null : figure.chart().settings());
    }
    return node;
  }

  private static void counts(ObjectNode node, Counts counts) {
    node.put("users", counts.users())
        .put("posts", counts.posts())
        .put("missingPosts", counts.missingPosts())
        .put("interactions", counts.interactions())
        .put("follows", counts.follows())
        .put("tokens", counts.tokens());
    time(node, "firstTime", counts.firstTime(), counts.clock());
    time(node, "lastTime", counts.lastTime(), counts.clock());
    node.put("zone", counts.clock().dated() ? counts.clock().zoneName() : null);
  }

  private static void time(ObjectNode node, String key, double time, Clock clock) {
    if (Double.isNaN(time)) {
      node.putNull(key);
    } else if (!clock.dated()) {
      node.putRawValue(key, new RawValue(clock.format(time)));
    } else {
      // Scripts compare these as text, which one zone for all allows.
      node.put(key, Clock.UTC.format(time));
    }
  }

  private static ObjectNode origin(ObjectNode node, Origin origin) {
    return node.put("analysis", origin.analysis())
        .putPOJO("datasets", origin.datasets().stream().map(Origin.Input::name).toList())
        .put("split", origin.split())
        .put("seed", origin.seed());
  }
}
