package org.ripplescope.workbench.dossier;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;

/** The {@code prepare} command that made a dataset, read back from the steps that it recorded. */
record Derivation(String source, Map<String, String> settings) {
  /** Empty for an imported dataset, and where the source has since been changed or deleted. */
  static Optional<Derivation> of(Manifest manifest, Content.StoredDataset dataset) {
    List<Message> steps = dataset.steps();
    int derived = steps.stream().map(Message::key).toList().lastIndexOf("workbench.step.derived");
    Map<String, String> settings = new LinkedHashMap<>();
    if (derived < 0 || !steps.stream().skip(derived + 1L).allMatch(step -> read(step, settings))) {
      return Optional.empty();
    }
    List<Entry> sources =
        manifest.ofKind(Content.StoredDataset.class).stream()
            .filter(
                entry ->
                    entry.as(Content.StoredDataset.class).steps().equals(steps.subList(0, derived)))
            .toList();
    return manifest
        .find(argument(steps.get(derived), 0))
        .filter(sources::contains)
        .or(() -> sources.stream().findFirst().filter(_ -> sources.size() == 1))
        .map(source -> new Derivation(source.name(), settings));
  }

  /** Adds the settings behind a step; false for one that no setting gives, such as an import. */
  private static boolean read(Message step, Map<String, String> settings) {
    String name = step.key().substring(step.key().lastIndexOf('.') + 1);
    switch (name) {
      case "left" -> {
        return read((Message) step.args().getFirst(), settings);
      }
      case "labelled" -> {
        settings.put("sentiment", "lexicon");
        read((Message) step.args().get(2), settings);
      }
      case "word-count", "emoticon-count" -> {
        settings.put("sentiment", name);
        read((Message) step.args().getFirst(), settings);
      }
      case "classifier" -> {
        settings.put("sentiment", name);
        settings.put("labelled", argument(step, 0));
      }
      case "window" -> {
        for (int end = 0; end < 2; end++) {
          if (step.args().get(end) instanceof String time) {
            settings.put(end == 0 ? "from" : "to", time);
          }
        }
      }
      case "sample" -> {
        settings.put(name, argument(step, 0));
        settings.put("seed", argument(step, 1));
      }
      case "gap", "gap-days" -> settings.put("gap", argument(step, 0));
      case "k-core", "min-activity", "min-cascade-size", "lexicon" ->
          settings.put(name, argument(step, 0));
      default -> {
        return false;
      }
    }
    return true;
  }

  private static String argument(Message step, int place) {
    Object value = step.args().get(place);
    return value instanceof Double real ? Column.Numbers.exact(real) : value.toString();
  }
}
